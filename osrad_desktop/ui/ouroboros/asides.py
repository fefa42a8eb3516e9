"""What takes no moment of a fight: a free action, and looting the fallen."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.ouroboros.fighters import paint_deed, paint_spoil
from osrad_desktop.engine.ouroboros import fight
from osrad_desktop.engine.ouroboros.character import Ally, Foe, Stat
from osrad_desktop.engine.ouroboros.moments import FreeAction
from osrad_desktop.engine.ouroboros.pack import Loot, spoils
from osrad_desktop.engine.ouroboros.state import Side
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.ui.kit.commands import Catch
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.ouroboros.desk import Host
from osrad_desktop.ui.ouroboros.enlisting import Revising
from osrad_desktop.ui.ouroboros.field import CARDS, CHIPS, TYPING, FieldDesk, Marks, picked_from

_SPOILS_SHOWN = 4


class Casting(FieldDesk):
    def __init__(self, host: Host, who: int, target: int) -> None:
        super().__init__(host)
        self.who = self.picked(who)
        self.target = self.picked(target)
        self.stat = self.picked(Stat.LK)
        self.harms = self.picked(False)
        self.what = self.draft("free action")

    def marks(self) -> Marks:
        return Marks(self.who.value, self.target.value if self.harms.value else None)

    def point_at(self, who: int) -> None:
        one = self.state.fighter(who)
        if one.standing and isinstance(one, Foe):
            self.harms.value = True
            self.target.pick(who)
        elif one.standing:
            self.who.pick(who)

    def compose(self) -> None:
        state = self.state
        who = state.character(self.who.value)
        target = state.fighter(self.target.value)
        harms = self.harms.value
        self.heading(
            f"{who.name} acts freely", f"Success is a hit on {target.name}." if harms else "It takes no moment."
        )
        what = self.what.text.strip() or "a spell"
        actions = {stat: FreeAction(who.id, stat, what, target.id if harms else None) for stat in Stat}
        for (stat, action), rect in zip(actions.items(), columns(CARDS, len(Stat), 12), strict=True):
            chance = float(action.trial(state).chance(state))
            detail = f"{who.stats[stat.place]} or under"
            key = str(stat.place + 1)
            chosen = stat is self.stat.value
            self.ui.button(rect, f"Test {stat}", self.stat.to(stat), paint_deed, detail, chance, key=key, chosen=chosen)
        send = partial(self.host.send, actions[self.stat.value], self.what)
        words, harm = columns(CHIPS, 2, 12)
        asks = "A spell, or press N to say what"
        self.ui.draft_field(words, asks, self.what, NAME_LIMIT, send, TYPING, key="N", catch=Catch.SPARE_LETTERS)
        self.chip(harm, "It hits the target", self.harms.to(not harms), "H", chosen=harms)
        self.cycle("fighter to act", self.point_at, fight.standing(state, Side.PARTY), who, ("Up", "Down"))
        self.cycle("target", self.point_at, fight.standing(state, Side.FOES), target, ("Left", "Right"))
        self.main("Test it", send)
        self.back()


class Looting(FieldDesk):
    stays = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.who = self.picked(-1)
        self.page = self.picked(0)

    def marks(self) -> Marks:
        living = self.state.living
        return Marks(picked_from(living, self.who.value).id if living and spoils(self.state) else None)

    def point_at(self, who: int) -> None:
        if isinstance(self.state.fighter(who), Foe | Ally):
            self.host.turn_to(Revising(self.host, who))
        else:
            self.who.pick(who)

    def title(self) -> str:
        return "The spoils"

    def way_on(self) -> None:
        self.main("Fight on", partial(self.host.turn_to, None))

    def compose(self) -> None:
        state = self.state
        found = spoils(state) if state.living else ()
        if found:
            who = picked_from(state.living, self.who.value)
            self.heading(self.title(), f"{who.name} loots, unless you press somebody else.")
            shown = self.paged(found, _SPOILS_SHOWN, self.page, columns(CHIPS, 4, 12)[0])
            for number, (spoil, rect) in enumerate(
                zip(shown, columns(CARDS, _SPOILS_SHOWN, 12), strict=False), start=1
            ):
                take = Loot(who.id, spoil.source, spoil.slot)
                says = f"Take {spoil.item.name}"
                self.deed(rect, "Take", take, paint_spoil, spoil.item, key=str(number), says=says)
            self.cycle("looter", self.who.pick, state.living, who, ("Up", "Down"))
        else:
            self.heading(self.title())
            self.ui.picture(
                CARDS, paint_deed, controls.Look("Nothing to take"), "Press an opponent to edit or keep it."
            )
        self.way_on()
