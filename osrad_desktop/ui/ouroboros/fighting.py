"""A fight: its opponents, who goes first, and each moment."""

from collections.abc import Sequence
from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.theme import DIM, Face
from osrad_desktop.engine.ouroboros import fight
from osrad_desktop.engine.ouroboros.character import SUITS, TOP_LEVEL, Fighter, Ware
from osrad_desktop.engine.ouroboros.moments import Attack, Hold, MoveTo, Retreat
from osrad_desktop.engine.ouroboros.sheet import Dismiss
from osrad_desktop.engine.ouroboros.state import Find, Side, the_fight
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.ui.kit.commands import Catch, Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.picked import Picked
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.ouroboros.desk import LOWER, MAIN, SECOND, Desk, Host


class Enlisting(Desk):
    """Opponents, before the fight or in the middle of it."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.name = self.draft("opponent")
        self.level = self.picked(1)
        self.shield = self.picked(False)
        self.creature = self.picked(self.state.found is not Find.PERSON)
        self.suit: Picked[Ware | None] = self.picked(None)

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        chip = controls.toggle_chip
        self.heading("Who stands against them?", "Click an opponent to take it away." if state.foes else "")
        shielded = self.shield.value
        wares = tuple(filter(None, (self.suit.value, Ware.SHIELD if shielded else None)))
        name = self.name.text.strip() or ("Creature" if self.creature.value else "Stranger")
        add = fight.AddFoe(name, self.level.value, wares, self.creature.value)
        send = partial(self._add, add)
        why_not = add.why_not(state)
        prompt = "Press N to name the opponent"
        ui.draft_field((44, 466, 520, 58), prompt, self.name, NAME_LIMIT, send, key="N", catch=Catch.SPARE_LETTERS)
        self.stepper((576, 466, 270, 58), "Level", self.level.value, (1, TOP_LEVEL), self.level.pick)
        ui.button((1134, 466, 290, 58), "Add", send, key="A", why_not=why_not)
        for creature, rect in zip((True, False), columns((858, 466, 264, 58), 2, 6), strict=True):
            label = "Creature" if creature else "Person"
            ui.button(rect, label, self.creature.to(creature), chip, chosen=creature == self.creature.value)
        *suits, shield = columns(LOWER, 5, 8)
        for suit, rect in zip((None, *SUITS), suits, strict=True):
            ui.button(rect, suit or "No armour", self.suit.to(suit), chip, chosen=suit is self.suit.value)
        ui.button(shield, "With a shield", self.shield.to(not shielded), chip, chosen=shielded)
        if state.foes:
            self.main("That is all of them", partial(self.host.turn_to, None))
        else:
            self.main("Add the opponent", send, why_not)
        if not the_fight(state).moment:
            self.deed(SECOND, "No fight after all", fight.EndFight(), key="X")

    def _add(self, foe: fight.AddFoe) -> None:
        """The name stays in its field, for another of the same."""
        name = self.name.text
        if self.host.send(foe, self.name):
            self.name = self.draft("opponent", name)
            self.ui.refresh()

    def point_at(self, who: int) -> None:
        self.host.send(Dismiss(who))


class SquaringUp(Desk):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.first: Picked[Side | None] = self.picked(None)

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        chip = controls.toggle_chip
        under_way = the_fight(self.state)
        suggested, reason = fight.suggested_first(state)
        first = self.first.value or suggested
        self.heading("Who goes first?", f"{suggested}, as {reason}.")
        for x, y, words in ((44, 466, "Ambush"), (44, 534, "At home"), (760, 534, "First")):
            ui.label((x, y, 120, 58), words, 22, DIM, Face.BOLD)
        for ambush, rect in zip((None, *Side), columns((164, 466, 570, 58), 3, 6), strict=True):
            ground = fight.SetGround(ambush, under_way.at_home)
            self.deed(
                rect, f"By {ambush.lower()}" if ambush else "None", ground, chip, chosen=ambush is under_way.ambush
            )
        homes = columns((164, 534, 570, 58), 2, 6)
        firsts = columns((850, 534, 574, 58), 2, 6)
        for side, home, rect in zip(Side, homes, firsts, strict=True):
            self.deed(home, side.value, fight.SetGround(under_way.ambush, side), chip, chosen=side is under_way.at_home)
            ui.button(rect, f"{side} first", self.first.to(side), chip, chosen=side is first)
        if luckiest := max(state.living, key=lambda one: one.stats[-1], default=None):
            hint = f"{luckiest.name} is the luckiest, and tests LK."
            self.deed((760, 466, 370, 58), "Try an ambush", fight.TryAmbush(luckiest.id), key="A", hint=hint)
        ui.button((1142, 466, 282, 58), "Opponents", partial(self.host.turn_to, Enlisting(self.host)), key="O")
        self.deed(MAIN, "Begin", fight.Engage(first), controls.main_button, key="Space")
        self.deed(SECOND, "No fight after all", fight.EndFight(), key="X")


class Fighting(Desk):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.who = self.picked(-1)
        self.target = self.picked(-1)

    def pair(self) -> tuple[Fighter, Fighter]:
        """Who acts and against whom: those that were picked, if they still can, or else the first."""
        ready = fight.to_act(self.state)
        reachable = fight.in_reach(self.state, the_fight(self.state).acting.other)
        return (
            next((one for one in ready if one.id == self.who.value), ready[0]),
            next((one for one in reachable if one.id == self.target.value), reachable[0]),
        )

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        under_way = the_fight(self.state)
        who, target = self.pair()
        ui.label((42, 408, 560, 52), f"{under_way.acting} to act", 30, face=Face.HEADING)
        hold, join, end = columns((704, 412, 720, 44), 3, 8)
        self.deed(hold, "The rest hold", Hold(), controls.toggle_chip, key="H")
        ui.button(join, "Opponents", partial(self.host.turn_to, Enlisting(self.host)), controls.toggle_chip, key="O")
        self.deed(end, "End the fight", fight.EndFight(), controls.toggle_chip, key="E")
        self._row(466, "Who", self.who, fight.to_act(state), who)
        self._cycle("fighter to act", self.who, fight.to_act(state), who, ("Up", "Down"))
        reachable = fight.in_reach(state, under_way.acting.other)
        self._row(534, "Against", self.target, reachable, target)
        self._cycle("target", self.target, reachable, target, ("Left", "Right"))
        label = "Attack" if under_way.acting is Side.PARTY else "Attack: dodge it"
        self.deed(MAIN, label, Attack(who.id, target.id), controls.main_button, key="Space")
        move, retreat = columns(SECOND, 2, 8)
        self.deed(
            move,
            "Move",
            MoveTo(who.id, target.id),
            key="M",
            says="Move next to the target",
            hint=f"Move next to {target.name}.",
        )
        self.deed(retreat, "Retreat", Retreat(who.id), key="B")

    def point_at(self, who: int) -> None:
        picking = self.target if the_fight(self.state).acting is Side.PARTY else self.who
        picking.pick(who)

    def _row(self, y: int, title: str, pick: Picked[int], among: Sequence[Fighter], picked: Fighter) -> None:
        self.ui.label((44, y, 120, 58), title, 22, DIM, Face.BOLD)
        room: Rect = (164, y, 1260, 58)
        for one, rect in zip(among, columns(room, max(4, len(among)), 6), strict=False):
            press = pick.to(one.id)
            says = f"{title}: {one.name}"
            self.ui.button(rect, one.name, press, controls.toggle_chip, chosen=one == picked, says=says)

    def _cycle(self, what: str, pick: Picked[int], among: Sequence[Fighter], now: Fighter, keys: Sequence[str]) -> None:
        for word, step, key in zip(("Previous", "Next"), (-1, 1), keys, strict=True):
            beside = among[(among.index(now) + step) % len(among)]
            self.ui.offer(Command(f"{word} {what}", pick.to(beside.id), key))
