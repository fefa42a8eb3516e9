"""Damage: after a hit, after a save, or with no roll before it."""

from dataclasses import dataclass
from itertools import islice

from osrad_desktop.engine.flow import Action, Play, Roll, Throw
from osrad_desktop.engine.notation import read_dice
from osrad_desktop.engine.osric.bonus import Opening, Use, reminders, settle, sides_of, uses
from osrad_desktop.engine.osric.health import wound
from osrad_desktop.engine.osric.rolls import add_tally, open_with, why_not_act
from osrad_desktop.engine.osric.state import Area, Combatant, Deed, Fight, Tally, Term
from osrad_desktop.engine.osric.turns import EndGo, why_fallen
from osrad_desktop.engine.osric.unknowns import tidy_dice
from osrad_desktop.engine.record import Record, forbid, replace


@dataclass(frozen=True)
class Blow(Record):
    """Damage that is rolled once for all its victims. `by` is who deals it, and `halved` are those who saved."""

    damage: str
    victims: tuple[int, ...]
    by: int | None = None
    halved: tuple[int, ...] = ()
    about: str = ""

    def uses_on(self, state: Fight, victim: int) -> tuple[Use, ...]:
        return () if self.by is None else uses(state, state.combatant(self.by), Area.DAMAGE, state.combatant(victim))

    def counted(self, state: Fight) -> tuple[Use, ...]:
        return tuple(dict.fromkeys(use for victim in self.victims for use in self.uses_on(state, victim)))


@dataclass(frozen=True)
class RollDamage(Throw[Fight]):
    """It follows a hit or a save with no gesture."""

    blow: Blow

    def waits(self, state: Fight) -> bool:
        return bool(self.roll(state).sides)

    def run(self, play: Play[Fight]) -> None:
        self.land(play, ())

    def roll(self, state: Fight) -> Roll:
        blow = self.blow
        purpose = "Damage" if blow.by is None else f"{state.combatant(blow.by).name} rolls damage"
        sides = read_dice(blow.damage).sides + sides_of(blow.counted(state))
        return Roll(purpose, sides, by_hand=isinstance(self, Opening))

    def land(self, play: Play[Fight], faces: tuple[int, ...]) -> None:
        blow = self.blow
        state = play.state
        dice = read_dice(blow.damage)
        left = iter(faces)
        rolled = [
            Term(sum(islice(left, abs(many))) * (1 if many > 0 else -1), f"{abs(many)}d{sides}")
            for many, sides in dice.groups
        ]
        if dice.flat or not rolled:
            rolled.append(Term(dice.flat, "modifier" if rolled else "fixed"))
        shown = dict(zip(blow.counted(state), left, strict=True))
        settle(play, blow.counted(state))
        dealer = None if blow.by is None else state.combatant(blow.by)
        for victim in map(state.combatant, blow.victims):
            terms = rolled + [use.term(shown[use]) for use in blow.uses_on(state, victim.id)]
            whole = sum(term.value for term in terms)
            if victim.id in blow.halved and whole > 0:
                terms.append(Term(whole // 2 - whole, "saved for half"))
            who = dealer.name if dealer else ""
            tally = Tally(Deed.DAMAGE, who, (dealer or victim).side, victim.name, tuple(terms), about=blow.about)
            add_tally(play, tally)
            wound(play, victim.id, tally.total)


def group_of(state: Fight, who: tuple[int, ...]) -> tuple[Combatant, ...]:
    """With nobody named, the target."""
    forbid("Pick a target first." if not who and state.target_id is None else None)
    group = tuple(map(state.combatant, dict.fromkeys(who))) or (state.target,)
    for one in group:
        forbid(why_fallen(one))
    return group


def dealer_of(state: Fight, group: tuple[Combatant, ...], trap: bool) -> Combatant | None:
    """The actor, unless it is a trap or befalls nobody else."""
    return None if trap or group == (state.actor,) else state.actor


@dataclass(frozen=True)
class RollHarm(RollDamage, Opening):
    """Damage that is the first roll of its action."""


@dataclass(frozen=True)
class Harm(Action[Fight]):
    """Damage with no attack roll, to those named or else the target. It takes the actor's go, unless it is a `trap`."""

    damage: str
    who: tuple[int, ...] = ()
    trap: bool = False

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_act(play.waiting, Deed.DAMAGE))
        group = group_of(play.state, self.who)
        blow = Blow(tidy_dice(self.damage), tuple(one.id for one in group))
        if dealer := dealer_of(play.state, group, self.trap):
            asked = reminders(play.state, dealer, Area.DAMAGE)
            open_with(play, *asked, RollHarm(replace(blow, by=dealer.id)), EndGo(dealer.id))
        else:
            open_with(play, RollHarm(blow))
