"""Making a character, and going up a level."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.ouroboros.cards import paint_choice
from osrad_desktop.art.people.portrait import paint_stranger
from osrad_desktop.art.theme import BONE, DIM, SUN, VIOLET, Face
from osrad_desktop.engine.ouroboros import creation
from osrad_desktop.engine.ouroboros.character import Stat
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.play.ouroboros.flavour import ADVANTAGES, NAMES, STATS
from osrad_desktop.play.ouroboros.words import stat_words
from osrad_desktop.ui.kit.commands import Catch
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.ouroboros.desk import BOTH, LOWER, MAIN, SECOND, UPPER, Desk, Host


class Naming(Desk):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        taken = {one.name for one in self.state.party}
        first = self.state.next_id * 5 + len(self.state.title)
        self.offered = next(name for at in range(len(NAMES)) if (name := NAMES[(first + at) % len(NAMES)]) not in taken)
        self.name = self.draft("recruit/name")
        self.face = self.draft("recruit/face", str(first * 7))

    def compose(self) -> None:
        ui = self.ui
        self.heading("Who steps up?", "Roll low, travel light, and mind the snake.")
        ui.picture((44, 464, 130, 130), paint_stranger, int(self.face.text), VIOLET, says="Their portrait")
        prompt = f"Type a name, or be {self.offered}"
        style = (Face.MARKER, 36, SUN)
        ui.draft_field((196, 490, 820, 78), prompt, self.name, NAME_LIMIT, self._go, style, catch=Catch.EVERYTHING)
        ui.button((1036, 490, 388, 78), "Another face", self._next_face, key="F", eager=True)
        self.main("Make them", self._go)
        if self.state.party:
            self.back()

    def _next_face(self) -> None:
        self.face.set(str(int(self.face.text) + 1))
        self.ui.refresh()

    def _go(self) -> None:
        recruit = creation.Recruit(self.name.text.strip() or self.offered, int(self.face.text))
        self.host.send(recruit, self.name, self.face)


class RollingUp(Desk):
    def compose(self) -> None:
        one = creation.recruit_of(self.state)
        if one.stats:
            self.heading(f"{one.name}’s wealth", stat_words(one))
            cards = [("Pennies", "on 1 or 2"), ("Shillings", "on 3, 4 or 5"), ("Pounds", "on a 6")]
        else:
            self.heading(f"Roll up {one.name}", "Two dice for each stat, in order.")
            cards = [(f"{name} ({stat})", f"for {use}") for stat, (name, use) in STATS.items()]
        for (name, detail), rect in zip(cards, columns(BOTH, 3), strict=True):
            self.ui.picture(rect, paint_choice, controls.Look(name), detail, SUN, says=f"{name} {detail}")
        self.host.roll_button(MAIN)
        self.call_off()


class Sharing(Desk):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._shares = self.draft("recruit/shares", "7 7 6")

    @property
    def stats(self) -> tuple[int, int, int]:
        first, second, third = map(int, self._shares.text.split())
        return first, second, third

    def compose(self) -> None:
        one = creation.recruit_of(self.state)
        share = creation.ShareOut(self.stats)
        self.heading(f"Only {sum(one.stats)}. Share out {creation.POINTS}?", f"Rolled: {stat_words(one)}")
        for stat, rect in zip(Stat, columns(UPPER, 3), strict=True):
            span = creation.LEAST_SHARE, creation.MOST_SHARE
            self.stepper(rect, stat.value, self.stats[stat.place], span, partial(self._share, stat))
        advice = f"Each stat under {creation.NO_ADVANTAGE_FROM} earns an advantage."
        self.ui.label(LOWER, share.why_not() or advice, 24, SUN if share.why_not() else DIM)
        self.main("Share them out", partial(self.host.send, share, self._shares), share.why_not())
        self.ui.button(SECOND, "Keep the roll", partial(self.host.send, creation.KeepStats(), self._shares), key="K")

    def _share(self, stat: Stat, value: int) -> None:
        self._shares.set(" ".join(str(value if other is stat else self.stats[other.place]) for other in Stat))
        self.ui.refresh()


class Learning(Desk):
    def compose(self) -> None:
        prompt = self.state.prompt
        assert isinstance(prompt, creation.NameAdvantage)
        one = creation.recruit_of(self.state)
        stat = prompt.stat
        self.heading(f"An advantage in {STATS[stat][0]}", f"{stat_words(one)}. {stat} is for {STATS[stat][1]}.")
        own = self.draft(f"recruit/advantage/{stat.name}")
        for number, (name, rect) in enumerate(zip(ADVANTAGES[stat], columns(UPPER, 4), strict=True), start=1):
            self.ui.button(rect, name, partial(self.host.send, creation.Learn(name, stat), own), key=str(number))
        name = own.text.strip() or ADVANTAGES[stat][0]
        take = partial(self.host.send, creation.Learn(name, stat), own)
        self.ui.draft_field(
            LOWER, "Or press N for one of your own", own, NAME_LIMIT, take, key="N", catch=Catch.SPARE_LETTERS
        )
        self.main(f"Take {name}", take)
        self.call_off()


class Levelling(Desk):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.stat = self.picked(Stat.SK)

    def compose(self) -> None:
        prompt = self.state.prompt
        assert isinstance(prompt, creation.LevelUp)
        ui = self.ui
        one = self.state.character(prompt.who)
        self.heading(f"Level {one.level + 1} for {one.name}", "Add 1 to a stat, or name a new advantage.")
        name = self.draft(f"character/{one.id}/level advantage")
        for stat, rect, tab in zip(Stat, columns(UPPER, 3), columns((1094, 534, 330, 58), 3, 8), strict=True):
            label = f"Raise {stat} to {one.stats[stat.place] + 1}"
            key = str(stat.place + 1)
            ui.button(rect, label, partial(self.host.send, creation.Raise(stat), name), key=key)
            ui.button(tab, stat.value, self.stat.to(stat), controls.toggle_chip, chosen=stat is self.stat.value)
        learn = partial(self.host.send, creation.Learn(name.text, self.stat.value), name)
        asks = "Press N for a new advantage"
        ui.draft_field((44, 534, 920, 58), asks, name, NAME_LIMIT, learn, key="N", catch=Catch.SPARE_LETTERS)
        ui.label((986, 534, 100, 58), "tied to", 22, BONE)
        self.main("Learn it", learn, None if name.text.strip() else "Name the advantage, or raise a stat.")
        self.call_off("Not this one")
