"""Making a character, and going up a level. Each has a stage to itself."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.ouroboros import plaques
from osrad_desktop.art.ouroboros.cards import colour_of
from osrad_desktop.art.ouroboros.hero import paint_hero, paint_stage
from osrad_desktop.art.theme import BONE, SUN, Face
from osrad_desktop.engine.ouroboros import creation
from osrad_desktop.engine.ouroboros.character import Advantage, Character, Stat
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.play.ouroboros.flavour import ADVANTAGES, NAMES, STATS
from osrad_desktop.play.ouroboros.words import stat_words
from osrad_desktop.ui.kit.commands import Catch, Command
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.layout import Block, Rect, centred, column, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.picked import Picked
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.ouroboros.desk import Desk, Host
from osrad_desktop.ui.referee.places import DESK, MAIN, SCENE, UNDER_MAIN

_SPOTLIGHT = 380
_MIDDLE = 960
_PLAQUES: Rect = (760, 266, 1136, 364)
_UNDER_PLAQUES: Rect = (760, 644, 1136, 72)
# How far each of those who wait in the wings stands from the middle, by how many faces away they are.
_WINGS = {-2: -760, -1: -440, 1: 440, 2: 760}
# A step of this size changes both the folk and the outfit.
_FACE_STEP = 7
_FACES = 9600
# Clear of the figure and the stats, which it announces.
_STAMP: Rect = (978, 36, 700, 300)
_FIELD = (Face.BOLD, 30, BONE)


def _standing_at(x: float, height: float = 450) -> Rect:
    return x - height * 0.42, 706 - height, height * 0.84, height


class Naming(Desk):
    owns_action = True
    owns_scene = True
    stamp = _STAMP

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        taken = {one.name for one in self.state.party}
        first = self.state.next_id * 5 + len(self.state.title)
        self.offered = next(name for at in range(len(NAMES)) if (name := NAMES[(first + at) % len(NAMES)]) not in taken)
        self.name = self.draft("recruit/name")
        self.face = self.draft("recruit/face", str(first * 7))
        self._tint = creation.free_tint(self.state)
        self._id = self.state.next_id

    def _candidate(self, faces_on: int = 0) -> Character:
        name = self.name.text.strip() or self.offered
        face = (int(self.face.text) + faces_on * _FACE_STEP) % _FACES
        return Character(id=self._id, name=name, tint=self._tint, face=face)

    def compose_action(self) -> None:
        if newcomer := next(
            (one for one in (self.state.recruit, *self.state.party) if one and one.id == self._id), None
        ):
            _present(self, newcomer)
        else:
            one = self._candidate()
            self.ui.picture(SCENE, paint_stage, _MIDDLE, colour_of(one), solid=True)
            self.ui.picture(_standing_at(_MIDDLE), paint_hero, one, says="Their portrait")

    def compose(self) -> None:
        ui = self.ui
        parts = Parts(ui)
        self.heading("Who steps up?", "Roll low, travel light, and mind the snake.")
        for number, (faces_on, distance) in enumerate(_WINGS.items(), start=1):
            swap = Command(f"Face {number}", partial(self._turn_faces, faces_on))
            ui.press(_standing_at(_MIDDLE + distance, 330), swap, plaques.paint_candidate, self._candidate(faces_on))

        def field(rect: Rect) -> None:
            prompt = f"Type a name, or be {self.offered}"
            style = (Face.MARKER, 40, SUN)
            ui.draft_field(rect, prompt, self.name, NAME_LIMIT, self._go, style, catch=Catch.EVERYTHING)

        another = Command("Another face", partial(self._turn_faces, 1), "F")
        quick = Command("Roll me one", self._roll_one, "O", hint="One throw settles stats, advantages and wealth.")
        row(
            column(Block(field), parts.card(another, controls.under_button, eager=True).tall(76)).filling(2),
            parts.card(quick, plaques.paint_offer, "All in one throw", SUN, 5),
        ).put(DESK)
        self.main("Make them", self._go)
        if self.state.party:
            self.back()

    def _turn_faces(self, faces_on: int) -> None:
        self.face.set(str(self._candidate(faces_on).face))
        self.ui.refresh()

    def _go(self) -> None:
        one = self._candidate()
        self.host.send(creation.Recruit(one.name, one.face), self.name, self.face)

    def _roll_one(self) -> None:
        one = self._candidate()
        picks = (
            Advantage(names[(one.face + one.id * stat.place) % len(names)], stat) for stat, names in ADVANTAGES.items()
        )
        self.host.send(creation.RollMeOne(one.name, one.face, tuple(picks)), self.name, self.face)


def _present(desk: Desk, one: Character, stats: tuple[int, ...] = ()) -> None:
    """The character in the spotlight, beside their stats or those that they might have."""
    ui = desk.ui
    stats = stats or one.stats
    ui.picture(SCENE, paint_stage, _SPOTLIGHT, colour_of(one), solid=True)
    ui.picture(_standing_at(_SPOTLIGHT), paint_hero, one)
    for stat, rect in zip(Stat, columns(_PLAQUES, len(Stat)), strict=True):
        name, use = STATS[stat]
        value = str(stats[stat.place]) if stats else "?"
        latest = [advantage.name for advantage in one.advantages if advantage.stat is stat][-1:]
        note = latest[0] if latest else f"for {use}"
        says = f"{name} ({stat}) {value}: {note}"
        ui.picture(rect, plaques.paint_stat_plaque, stat, value, f"{name} · {stat}", note, says=says)


class _OnStage(Desk):
    """The character stays in the spotlight while the dice fall, and until they have joined."""

    owns_action = True
    owns_scene = True
    stamp = _STAMP

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        prompt = self.state.prompt
        if isinstance(prompt, creation.LevelUp):
            self._last_seen = self.state.character(prompt.who)
        else:
            self._last_seen = creation.recruit_of(self.state)

    @property
    def one(self) -> Character:
        known = (self.state.recruit, *self.state.party)
        return next((one for one in known if one and one.id == self._last_seen.id), self._last_seen)

    def compose_action(self) -> None:
        _present(self, self.one)

    def own_advantage(self, prompt: str, draft: Draft, learn: creation.Learn) -> Block:
        entered = partial(self.host.send, learn, draft)

        def field(rect: Rect) -> None:
            self.ui.draft_field(rect, prompt, draft, NAME_LIMIT, entered, _FIELD, key="N", catch=Catch.SPARE_LETTERS)

        return Block(field)


class RollingUp(_OnStage):
    def compose(self) -> None:
        one = self.one
        parts = Parts(self.ui)
        if one.stats:
            self.heading(f"{one.name}’s wealth", "One die fills their purse.")
            purses = []
            for wealth, faces in creation.PURSES.items():
                says = f"{wealth.word.capitalize()} on {', '.join(map(str, faces))}"
                purses.append(parts.picture(plaques.paint_wealth_roll, wealth.word.capitalize(), faces, says=says))
            row(*purses).put(_UNDER_PLAQUES)
        elif isinstance(self.state.prompt, creation.RollWhole):
            self.heading(f"Roll up {one.name}", "Two dice for each stat, in order, then one for wealth.")
        else:
            self.heading(f"Roll up {one.name}", "Two dice for each stat, in order.")
        self.host.roll_button(MAIN)
        self.call_off()


class Sharing(_OnStage):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._shares = self.draft("recruit/shares", "7 7 6")

    @property
    def stats(self) -> tuple[int, int, int]:
        first, second, third = map(int, self._shares.text.split())
        return first, second, third

    def compose_action(self) -> None:
        _present(self, self.one, self.stats)

    def compose(self) -> None:
        one = self.one
        share = creation.ShareOut(self.stats)
        self.heading(f"Only {sum(one.stats)}. Share out {creation.POINTS}?", f"Rolled: {stat_words(one)}")
        for stat, rect in zip(Stat, columns(_UNDER_PLAQUES, len(Stat)), strict=True):
            span = creation.LEAST_SHARE, creation.MOST_SHARE
            self.stepper(rect, stat.value, self.stats[stat.place], span, partial(self._share, stat))
        parts = Parts(self.ui)
        advice = share.why_not() or f"Each stat under {creation.NO_ADVANTAGE_FROM} earns an advantage."
        parts.panel(centred(parts.line(advice, 44, SUN if share.why_not() else BONE, Face.BOLD, CENTRE))).put(DESK)
        self.main("Share them out", partial(self.host.send, share, self._shares), share.why_not())
        keep = Command("Keep the roll", partial(self.host.send, creation.KeepStats(), self._shares), "K")
        self.ui.press(UNDER_MAIN, keep, controls.under_button)

    def _share(self, stat: Stat, value: int) -> None:
        self._shares.set(" ".join(str(value if other is stat else self.stats[other.place]) for other in Stat))
        self.ui.refresh()


class Learning(_OnStage):
    def compose(self) -> None:
        prompt = self.state.prompt
        assert isinstance(prompt, creation.NameAdvantage)
        parts = Parts(self.ui)
        stat = prompt.stat
        self.heading(f"An advantage in {STATS[stat][0]}", "When it fits a test, roll two dice and pick one.")
        own = self.draft(f"recruit/advantage/{stat.name}")
        cards = []
        for number, name in enumerate(ADVANTAGES[stat], start=1):
            take = Command(name, partial(self.host.send, creation.Learn(name, stat), own), str(number))
            cards.append(parts.card(take, plaques.paint_offer, STATS[stat][0], plaques.STAT_COLOURS[stat]))
        row(*cards).put(DESK)
        learn = creation.Learn(own.text.strip() or ADVANTAGES[stat][0], stat)
        self.own_advantage("Or press N for one of your own", own, learn).put(_UNDER_PLAQUES)
        self.main("Take it" if own.text.strip() else f"Take {learn.name}", partial(self.host.send, learn, own))
        self.call_off()


class Levelling(_OnStage):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.stat = self.picked(Stat.SK)

    def compose(self) -> None:
        parts = Parts(self.ui)
        one = self.one
        self.heading(f"Level {one.level + 1} for {one.name}", "Add 1 to a stat, or name a new advantage.")
        name = self.draft(f"character/{one.id}/level advantage")
        cards = []
        for stat in Stat:
            label = f"Raise {stat} to {one.stats[stat.place] + 1}"
            rise = Command(label, partial(self.host.send, creation.Raise(stat), name), str(stat.place + 1))
            cards.append(parts.card(rise, plaques.paint_offer, STATS[stat][0], plaques.STAT_COLOURS[stat]))
        row(*cards).put(DESK)
        learn = creation.Learn(name.text, self.stat.value)
        field = self.own_advantage("Press N for a new advantage", name, learn)
        row(field, stat_tabs(parts, self.stat)).put(_UNDER_PLAQUES)
        unnamed = None if name.text.strip() else "Name the advantage, or raise a stat."
        self.main("Learn it", partial(self.host.send, learn, name), unnamed)
        self.call_off("Not this one")


def stat_tabs(parts: Parts, picked: Picked[Stat]) -> Block:
    """The stat that an advantage is to be tied to."""
    ties = {stat: Command(stat.value, picked.to(stat), says=f"Tie it to {stat}") for stat in Stat}
    tabs = (parts.card(tie, plaques.paint_leaf, chosen=stat is picked.value).wide(96) for stat, tie in ties.items())
    return row(*tabs, gap=10)
