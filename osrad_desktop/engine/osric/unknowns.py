"""The app invents no number. One that a roll needs is asked for, and then kept in its stat block."""

from dataclasses import dataclass
from enum import Enum

from osrad_desktop.engine.flow import Action, Answer, Event, Play, out_of_turn
from osrad_desktop.engine.notation import read_dice
from osrad_desktop.engine.osric.bonus import Preliminary, begun
from osrad_desktop.engine.osric.notation import read_number
from osrad_desktop.engine.osric.stat_block import ARMOUR_CLASSES, TARGETS, SaveKind, StatBlock
from osrad_desktop.engine.osric.state import NEEDED, Fight
from osrad_desktop.engine.record import forbid, replace, within


def tidy_dice(text: str) -> str:
    tidy = str(read_dice(text))
    # Written out in full, "d4+d4+…" can outgrow the limit that it was typed within.
    read_dice(tidy)
    return tidy


class Unknown(Enum):
    THAC0 = "To hit armour class 0"
    ARMOUR_CLASS = "Armour class"
    DAMAGE = "Damage dice"
    SAVE = "Needed to save"


@dataclass(frozen=True)
class Supply(Answer):
    """The number or the dice asked for, as typed."""

    text: str


@dataclass(frozen=True)
class AskNumber(Preliminary):
    what: Unknown
    who: int
    weapon: int = 0
    kind: SaveKind = SaveKind.SPELLS

    def waits(self, state: Fight) -> bool:
        one = state.combatant(self.who)
        if self.what is Unknown.SAVE:
            return one.block.save(self.kind) is None
        if self.what is Unknown.DAMAGE:
            return not one.weapons[self.weapon].damage
        known = one.block.thac0 if self.what is Unknown.THAC0 else one.block.armour_class
        return known is None and state.actor.override(state.target_id) is None

    def question(self, state: Fight) -> str:
        one = state.combatant(self.who)
        if self.what is Unknown.DAMAGE:
            return f"What damage does {one.name} do ({one.weapons[self.weapon].name.lower()})?"
        return {
            Unknown.THAC0: f"What does {one.name} need to hit armour class 0?",
            Unknown.ARMOUR_CLASS: f"What armour class is {one.name}?",
            Unknown.SAVE: f"What does {one.name} need to save against {self.kind.value.lower()}?",
        }[self.what]

    def reason(self, state: Fight) -> str:
        return {
            Unknown.THAC0: "The number needed is this, less the target's armour class.",
            Unknown.ARMOUR_CLASS: "It comes off the attacker's number to hit. Lower is better.",
            Unknown.DAMAGE: "These dice are rolled on a hit, such as 1d8+1.",
            Unknown.SAVE: "The d20 must reach it, and their stat block does not say.",
        }[self.what]

    def _filled(self, state: Fight, text: str) -> StatBlock:
        one = state.combatant(self.who)
        if self.what is Unknown.DAMAGE:
            weapons = list(one.weapons)
            weapons[self.weapon] = replace(weapons[self.weapon], damage=tidy_dice(text))
            return replace(one.block, attacks=tuple(weapons))
        if self.what is Unknown.ARMOUR_CLASS:
            return replace(one.block, armour_class=read_number(text, "Armour class", ARMOUR_CLASSES))
        needed = read_number(text, "The number needed", TARGETS)
        if self.what is Unknown.THAC0:
            return replace(one.block, thac0=needed)
        return replace(one.block, saves=one.block.saves_with(self.kind, needed))

    def take(self, play: Play[Fight], answer: Answer) -> None:
        """Those made from the same named block, and alike but for hit points, are not asked again."""
        if not isinstance(answer, Supply):
            out_of_turn()
        asked = play.state.combatant(self.who)
        block = self._filled(play.state, answer.text)
        for one in play.state.combatants:
            own = one.block.hit_points
            if one.id == asked.id or (block.name and one.block == replace(asked.block, hit_points=own)):
                play.state = play.state.with_combatant(replace(one, block=replace(block, hit_points=own)))


@dataclass(frozen=True)
class Overridden(Event):
    who: str
    side: int
    whom: str
    needed: int | None


@dataclass(frozen=True)
class Override(Action[Fight]):
    """The number that the actor needs to hit their target, whatever the blocks say. None goes back to the blocks."""

    needed: int | None

    def apply(self, play: Play[Fight]) -> None:
        forbid("Too late: the attack has been rolled." if begun(play.waiting) else None)
        forbid("Pick a target first." if play.state.target_id is None else None)
        target = play.state.target
        needs = tuple(pair for pair in play.state.actor.needs if pair[0] != target.id)
        if self.needed is not None:
            needs += ((target.id, within(self.needed, "The number needed", NEEDED)),)
        actor = replace(play.state.actor, needs=needs)
        stranded = actor.needs_to_hit(target) is None and not play.waiting.idle
        forbid("The stat blocks give no number instead. Call the roll off first." if stranded else None)
        play.state = play.state.with_combatant(actor)
        play.tell(Overridden(actor.name, actor.side, target.name, self.needed))
