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
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.ouroboros.desk import BOTH, LOWER, MAIN, SECOND, UPPER, Desk, Host


class Naming(Desk):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        taken, first = {one.name for one in self.state.party}, self.state.next_id * 5 + len(self.state.title)
        self.offered = next(name for at in range(len(NAMES)) if (name := NAMES[(first + at) % len(NAMES)]) not in taken)
        self.name, self.face = "", first * 7

    def compose(self) -> None:
        ui = self.ui
        self.heading("Who steps up?", "Roll low, travel light, and mind the snake.")
        ui.picture((44, 464, 130, 130), paint_stranger, self.face, VIOLET, says="Their portrait")
        prompt, style = f"Type a name, or be {self.offered}", (Face.MARKER, 36, SUN)
        ui.field(
            (196, 490, 820, 78), prompt, self.name, partial(self.set, "name"), NAME_LIMIT, self._go, style, key="N"
        )
        ui.button((1036, 490, 388, 78), "Another face", self.setter("face", self.face + 1), key="F", eager=True)
        self.main("Make them", self._go)
        if self.state.party:
            self.back()

    def _go(self) -> None:
        self.host.send(creation.Recruit(self.name.strip() or self.offered, self.face))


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
    stats = (7, 7, 6)

    def compose(self) -> None:
        one, share = creation.recruit_of(self.state), creation.ShareOut(self.stats)
        self.heading(f"Only {sum(one.stats)}. Share out {creation.POINTS}?", f"Rolled: {stat_words(one)}")
        for stat, rect in zip(Stat, columns(UPPER, 3), strict=True):
            span = creation.LEAST_SHARE, creation.MOST_SHARE
            self.stepper(rect, stat.value, self.stats[stat.place], span, partial(self._share, stat))
        advice = f"Each stat under {creation.NO_ADVANTAGE_FROM} earns an advantage."
        self.ui.label(LOWER, share.why_not() or advice, 24, SUN if share.why_not() else DIM)
        self.main("Share them out", partial(self.host.send, share), share.why_not())
        self.ui.button(SECOND, "Keep the roll", partial(self.host.send, creation.KeepStats()), key="K")

    def _share(self, stat: Stat, value: int) -> None:
        self.set("stats", tuple(value if other is stat else self.stats[other.place] for other in Stat))


class Learning(Desk):
    name = ""

    def compose(self) -> None:
        prompt = self.state.prompt
        assert isinstance(prompt, creation.NameAdvantage)
        one, stat = creation.recruit_of(self.state), prompt.stat
        self.heading(f"An advantage in {STATS[stat][0]}", f"{stat_words(one)}. {stat} is for {STATS[stat][1]}.")
        for number, (name, rect) in enumerate(zip(ADVANTAGES[stat], columns(UPPER, 4), strict=True), start=1):
            self.ui.button(rect, name, partial(self.host.send, creation.Learn(name, stat)), key=str(number))
        name = self.name.strip() or ADVANTAGES[stat][0]
        take = partial(self.host.send, creation.Learn(name, stat))
        self.ui.field(LOWER, "Or one of your own (N)", self.name, partial(self.set, "name"), NAME_LIMIT, take, key="N")
        self.main(f"Take {name}", take)
        self.call_off()


class Levelling(Desk):
    name, stat = "", Stat.SK

    def compose(self) -> None:
        prompt = self.state.prompt
        assert isinstance(prompt, creation.LevelUp)
        ui, one = self.ui, self.state.character(prompt.who)
        self.heading(f"Level {one.level + 1} for {one.name}", "Add 1 to a stat, or name a new advantage.")
        for stat, rect, tab in zip(Stat, columns(UPPER, 3), columns((1094, 534, 330, 58), 3, 8), strict=True):
            label, key = f"Raise {stat} to {one.stats[stat.place] + 1}", str(stat.place + 1)
            ui.button(rect, label, partial(self.host.send, creation.Raise(stat)), key=key)
            ui.button(tab, stat.value, self.setter("stat", stat), controls.toggle_chip, chosen=stat is self.stat)
        learn = partial(self.host.send, creation.Learn(self.name, self.stat))
        ui.field(
            (44, 534, 920, 58), "A new advantage (N)", self.name, partial(self.set, "name"), NAME_LIMIT, learn, key="N"
        )
        ui.label((986, 534, 100, 58), "tied to", 22, BONE)
        self.main("Learn it", learn, None if self.name.strip() else "Name the advantage, or raise a stat.")
        self.call_off("Not this one")
