"""Bringing opponents and allies to a fight, and editing and keeping them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from osrad_desktop.art import controls
from osrad_desktop.art.ouroboros.fighters import (
    figure_for,
    figure_of,
    paint_chip,
    paint_likeness,
    paint_number,
    paint_recruit,
)
from osrad_desktop.art.people import bestiary
from osrad_desktop.engine.ouroboros import fight
from osrad_desktop.engine.ouroboros.character import SUITS, TOP_LEVEL, TOP_STAT, Ally, Foe, Health, Ware
from osrad_desktop.engine.ouroboros.enlisting import (
    AddAlly,
    MeetAgain,
    Opponent,
    Revise,
    Withdraw,
    still_at_large,
    to_keep,
)
from osrad_desktop.engine.ouroboros.state import Deed, Find, Fortune, the_fight
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.play.ouroboros.spurs import opponent_name
from osrad_desktop.store import keepsakes
from osrad_desktop.ui.app.recently_deleted import recently_deleted
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Catch
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns, equal_cells
from osrad_desktop.ui.ouroboros.desk import SECOND, Host
from osrad_desktop.ui.ouroboros.field import CARDS, CHIPS, TYPING, FieldDesk, Marks

_SHOWN = 7
# The first cards, before the rest of the bestiary.
_USUAL_CREATURES = ("goblin", "skeleton", "wolf", "spider", "rat", "slime", "ogre")
_USUAL_PEOPLE = ("bandit", "cultist", "guard", "thief", "knight", "wizard", "orc")
_HEALTHS = {"Well": Health.WELL, "HURT": Health.HURT, "Beaten": Health.DYING}


class _Recruit(NamedTuple):
    name: str
    figure: bestiary.Look
    deed: Deed
    note: str = ""
    kept: Opponent | None = None


def _read_shelf(ui: Shell) -> list[Opponent]:
    found: list[Opponent] = []
    ui.attempt(lambda: found.extend(keepsakes.kept(ui.store.connection, Opponent)))
    return found


class Enlisting(FieldDesk):
    """Before the fight or in the middle of it."""

    stays = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.name = self.draft("opponent")
        self.friendly = self.picked(False)
        self.page = self.picked(0)
        self._shelf: list[Opponent] | None = None

    def point_at(self, who: int) -> None:
        if isinstance(self.state.fighter(who), Foe | Ally):
            self.host.turn_to(Revising(self.host, who, self))

    def compose(self) -> None:
        state = self.state
        friendly = self.friendly.value
        aside = "Press a figure to edit it, keep it or take it away." if state.foes or state.allies else ""
        self.heading("Who stands with them?" if friendly else "Who stands against them?", aside)
        _, y, _, height = CHIPS
        recruits = self.paged(
            self._allies() if friendly else self._opponents(), _SHOWN, self.page, (24, y, 250, height)
        )
        for number, (one, rect) in enumerate(zip(recruits, columns(CARDS, _SHOWN, 12), strict=False), start=1):
            says = f"Add {one.name}"
            self.deed(rect, one.name, one.deed, paint_recruit, one.figure, one.note, key=str(number), says=says)
            if one.kept:
                corner = (rect[0] + rect[2] - 50, rect[1] + 4, 46, 46)
                self.chip(corner, "×", partial(self._forget, one.kept), says=f"Forget {one.name}")
        typed = self.name.text.strip()
        add = self._named(typed) if typed else recruits[0].deed
        send = partial(self._add, add)
        asks = "Or press N to name one"
        room = (286, y, 430, height)
        self.ui.draft_field(room, asks, self.name, NAME_LIMIT, send, TYPING, key="N", catch=Catch.SPARE_LETTERS)
        self.chip((728, y, 130, height), "Add", send, "A", add.why_not(state))
        self.chip((870, y, 230, height), "Opponents" if friendly else "Allies", self._switch, "O")
        self.ui.press((1112, y, 312, height), recently_deleted(self.ui, (Opponent,), self.reread), paint_chip)
        if state.foes:
            self.main("That is all", partial(self.host.turn_to, None))
        else:
            self.main("Add one", send, add.why_not(state))
        if not the_fight(state).moment:
            self.deed(SECOND, "No fight after all", fight.EndFight(), controls.under_button, key="X")
        else:
            self.back()

    def reread(self) -> None:
        self._shelf = None

    def _kept(self) -> list[Opponent]:
        if self._shelf is None:
            # A file that cannot be read is told of, and telling composes this desk again.
            self._shelf = []
            self._shelf = _read_shelf(self.ui)
        return self._shelf

    def _named(self, name: str) -> Deed:
        if self.friendly.value:
            return AddAlly(name)
        kept = (one.summons for one in self._kept() if one.name.casefold() == name.casefold())
        return next(kept, fight.AddFoe(name, creature=self.state.found is Find.CREATURE))

    def _opponents(self) -> list[_Recruit]:
        state = self.state
        kinds = dict.fromkeys((*(_USUAL_PEOPLE if state.found is Find.PERSON else _USUAL_CREATURES), *bestiary.KINDS))
        met = opponent_name(state)
        return [
            *(
                [_Recruit(met, figure_for(met, creature=state.found is Find.CREATURE), self._named(met), "Met here")]
                if met
                else ()
            ),
            *(
                _Recruit(
                    foe.name, figure_of(foe), MeetAgain(foe.id), "HURT" if foe.health is Health.HURT else "At large"
                )
                for foe in still_at_large(state)
            ),
            *(
                _Recruit(entry.name, figure_for(entry.name), self._named(entry.name), "Old foe")
                for entry in state.held(Fortune.FOE)
            ),
            *(
                _Recruit(
                    one.name, figure_for(one.name, one.look, creature=one.creature), one.summons, f"Lv {one.level}", one
                )
                for one in self._kept()
            ),
            *(
                _Recruit(name, figure_for(name, kind), fight.AddFoe(name, look=kind))
                for name, kind in ((kind.capitalize(), kind) for kind in kinds)
            ),
        ]

    def _allies(self) -> list[_Recruit]:
        state = self.state
        known = {one.name: one.skill for one in state.comrades}
        known.update((entry.name, entry.sk) for entry in state.held(Fortune.ALLY))
        allies = [AddAlly(name, skill) for name, skill in known.items()]
        allies += [AddAlly(name) for name in ("Hireling", "Guard", "Hound") if name not in known]
        return [_Recruit(one.name, figure_for(one.name, hero=True), one, f"SK {one.skill}") for one in allies]

    def _switch(self) -> None:
        self.page.value = 0
        self.friendly.pick(not self.friendly.value)

    def _add(self, deed: Deed) -> None:
        """An opponent's name stays in its field, for another of the same."""
        name = "" if self.friendly.value else self.name.text
        if self.host.send(deed, self.name):
            self.name = self.draft("opponent", name)
            self.ui.refresh()

    def _forget(self, opponent: Opponent) -> None:
        self.ui.attempt(partial(keepsakes.forget, self.ui.store.connection, opponent))
        self.reread()
        self.ui.refresh()


class Revising(FieldDesk):
    """An opponent or an ally. Each change is made at once."""

    stays = True

    def __init__(self, host: Host, who: int, came_from: Enlisting | None = None) -> None:
        super().__init__(host)
        self.who = self.picked(who)
        self._came_from = came_from
        self._shelf = _read_shelf(self.ui)

    def marks(self) -> Marks:
        return Marks(self.who.value)

    def point_at(self, who: int) -> None:
        if isinstance(self.state.fighter(who), Foe | Ally):
            self.who.pick(who)

    def compose(self) -> None:
        state = self.state
        extras: list[Foe | Ally] = [*state.allies, *state.foes]
        self.main("Done", self._done)
        if not (one := next((one for one in extras if one.id == self.who.value), None)):
            return
        self.heading(one.name, "An ally, whom a player rolls for." if isinstance(one, Ally) else "")
        self.cycle("figure", self.who.pick, extras, one, ("Up", "Down"))
        self._likeness(one)
        top, middle, foot = equal_cells((360, 746, 1064, 222), 1, 3, 10)
        name = self.host.mending(f"fighter/{one.id}/name", one.name, lambda name: Revise(one.id, name))
        named, level = columns(top, 2, 10)
        self.ui.draft_field(named, "Their name", name, NAME_LIMIT, None, TYPING, key="N")
        if isinstance(one, Ally):
            self._number(level, "SK", one.skill, TOP_STAT, lambda to: Revise(one.id, skill=to))
        else:
            self._number(level, "Level", one.level, TOP_LEVEL, lambda to: Revise(one.id, level=to))
        self._armour(one, middle)
        *healths, another, keep = columns(foot, 5, 10)
        for (word, health), rect in zip(_HEALTHS.items(), healths, strict=True):
            self.deed(rect, word, Revise(one.id, health=health), paint_chip, chosen=one.health is health)
        if isinstance(one, Foe):
            opponent = to_keep(one)
            kept = opponent in self._shelf
            self.deed(another, "Another", opponent.summons, paint_chip, key="A")
            self.chip(keep, "Kept" if kept else "Keep", partial(self._keep, opponent), "K", chosen=kept)
        self.ui.button(SECOND, "Take it away", partial(self._withdraw, one.id), controls.under_button, key="X")

    def _number(self, room: Rect, name: str, value: int, top: int, setting: Callable[[int], Revise]) -> None:
        lower, number, higher = columns(room, 3, 10)
        self.ui.picture(number, paint_number, f"{name} {value}", says=f"{name} {value}")
        for rect, word, to in ((lower, "Lower", value - 1), (higher, "Raise", value + 1)):
            why_not = None if 1 <= to <= top else f"{name} is from 1 to {top}."
            send = partial(self.host.send, setting(to))
            self.ui.button(rect, word, send, paint_chip, why_not=why_not, says=f"{word} {name}", eager=True)

    def _likeness(self, one: Foe | Ally) -> None:
        figure = figure_of(one)
        kinds = bestiary.KINDS
        self.ui.picture((24, 746, 324, 222), controls.panel)
        self.ui.picture((80, 752, 212, 210), paint_likeness, figure, says=f"Looks like: {figure.kind}")
        for sign, word, step, x, key in (("‹", "Previous", -1, 30, "Left"), ("›", "Next", 1, 292, "Right")):
            change = partial(self.host.send, Revise(one.id, look=kinds[(kinds.index(figure.kind) + step) % len(kinds)]))
            self.chip((x, 812, 50, 90), sign, change, says=f"{word} look")
            self.offer_key(f"{word} look", change, key)

    def _armour(self, one: Foe | Ally, room: Rect) -> None:
        wares = [item.ware for item in one.items]
        worn = next((ware for ware in wares if ware in SUITS), None)
        rest = tuple(ware for ware in wares if ware not in SUITS)
        *suits, shield = columns(room, 5, 10)
        for suit, rect in zip((None, *SUITS), suits, strict=True):
            dress = Revise(one.id, wares=(suit, *rest) if suit else rest)
            label = suit.split()[0] if suit else "No armour"
            self.deed(rect, label, dress, paint_chip, chosen=suit is worn, says=suit or label)
        shielded = Ware.SHIELD in wares
        others = tuple(ware for ware in wares if ware is not Ware.SHIELD)
        arm = Revise(one.id, wares=others if shielded else (*others, Ware.SHIELD))
        self.deed(shield, "Shield", arm, paint_chip, chosen=shielded)

    def _keep(self, opponent: Opponent) -> None:
        self.ui.attempt(partial(keepsakes.keep, self.ui.store.connection, opponent))
        self._shelf = _read_shelf(self.ui)
        self.ui.refresh()

    def _withdraw(self, who: int) -> None:
        self._done()
        self.host.send(Withdraw(who))

    def _done(self) -> None:
        if self._came_from:
            self._came_from.reread()
        self.host.turn_to(self._came_from)
