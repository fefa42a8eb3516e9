"""Saving throws, for one or for a group."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Action, Play, Roll, Step
from osrad_desktop.engine.osric.bonus import Opening, Use, reminders, settle, sides_of, uses
from osrad_desktop.engine.osric.damage import Blow, RollDamage, dealer_of, group_of
from osrad_desktop.engine.osric.rolls import add_tally, d20_terms, open_with, why_not_act
from osrad_desktop.engine.osric.stat_block import SaveKind
from osrad_desktop.engine.osric.state import MODIFIERS, NEEDED, Area, Combatant, Deed, Fight, Tally
from osrad_desktop.engine.osric.turns import EndGo
from osrad_desktop.engine.osric.unknowns import AskNumber, Unknown, tidy_dice
from osrad_desktop.engine.record import count, forbid, replace, within


def source_of(state: Fight, group: tuple[Combatant, ...], trap: bool) -> int | None:
    """Whom the danger that they save against comes from."""
    dealer = dealer_of(state, group, trap)
    return None if trap else dealer.id if dealer else state.target_id


@dataclass(frozen=True)
class RollToSave(Opening):
    """One throw: a d20 for each of `who`, and then their bonus dice. `source` is whom the danger comes from."""

    who: tuple[int, ...]
    kind: SaveKind | None = None
    modifier: int = 0
    needed: int | None = None
    source: int | None = None
    blow: Blow | None = None
    half: bool = False

    def uses_of(self, state: Fight, who: int) -> tuple[Use, ...]:
        source = None if self.source is None else state.combatant(self.source)
        return uses(state, state.combatant(who), Area.SAVE, source)

    def counted(self, state: Fight) -> tuple[Use, ...]:
        return tuple(use for who in self.who for use in self.uses_of(state, who))

    def needed_by(self, one: Combatant) -> int | None:
        return one.block.save(self.kind) if self.kind and self.needed is None else self.needed

    def roll(self, state: Fight) -> Roll:
        many = len(self.who)
        purpose = f"{state.combatant(self.who[0]).name} tries to save" if many == 1 else count(many, "saving throw")
        return Roll(purpose, (20,) * many + sides_of(self.counted(state)), by_hand=True)

    def land(self, play: Play[Fight], faces: tuple[int, ...]) -> None:
        state = play.state
        settle(play, self.counted(state))
        bonus_faces = iter(faces[len(self.who) :])
        about = self.kind.value if self.kind else ""
        saved = []
        for one, face in zip(map(state.combatant, self.who), faces, strict=False):
            terms = d20_terms(face, self.modifier) + [
                use.term(next(bonus_faces)) for use in self.uses_of(state, one.id)
            ]
            if add_tally(play, Tally(Deed.SAVE, one.name, one.side, "", tuple(terms), self.needed_by(one), about)):
                saved.append(one.id)
        victims = tuple(who for who in self.who if self.half or who not in saved)
        if self.blow:
            settle(play, self.blow.counted(state))
            if victims:
                play.then(RollDamage(replace(self.blow, victims=victims, halved=tuple(saved))))


@dataclass(frozen=True)
class Save(Action[Fight]):
    """Saves for those named, or else the target, each against their block's number, or all against `needed`.

    Any `damage` goes to those who fail, and with `half` the others take half. It takes the actor's go, unless it is a
    `trap` or only the actor saves. Then the danger comes from nobody, or from the actor's target.
    """

    kind: SaveKind | None = None
    who: tuple[int, ...] = ()
    modifier: int = 0
    needed: int | None = None
    damage: str = ""
    half: bool = False
    trap: bool = False

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_act(play.waiting, Deed.SAVE))
        forbid("Pick one of the five saves." if self.kind is None and self.needed is None else None)
        state = play.state
        group = group_of(state, self.who)
        who = tuple(one.id for one in group)
        dealer = dealer_of(state, group, self.trap)
        by = dealer.id if dealer else None
        source = source_of(state, group, self.trap)
        blow = Blow(tidy_dice(self.damage), who, by) if self.damage.strip() else None
        steps: list[Step[Fight]] = []
        if self.needed is not None:
            within(self.needed, "The number needed", NEEDED)
        elif self.kind:
            steps += [AskNumber(Unknown.SAVE, one, kind=self.kind) for one in who]
        if dealer and blow:
            steps += reminders(state, dealer, Area.DAMAGE)
        steps += [step for one in group for step in reminders(state, one, Area.SAVE)]
        modifier = within(self.modifier, "The modifier", MODIFIERS)
        steps.append(RollToSave(who, self.kind, modifier, self.needed, source, blow, self.half))
        open_with(play, *steps, *([EndGo(dealer.id)] if dealer else []))
