"""What an actor can do: create a bonus die, attack, call for saves, and deal damage with no attack roll."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from osrad_desktop.engine.flow import Action, Event, Play, Roll, Step, Throw
from osrad_desktop.engine.notation import read_dice
from osrad_desktop.engine.osric.bonus import (
    STRIKING,
    Opening,
    Use,
    begun,
    reminders,
    settle,
    sides_of,
    terms_of,
    uses,
    why_no_room,
)
from osrad_desktop.engine.osric.grants import checked_story, put_down
from osrad_desktop.engine.osric.health import wound
from osrad_desktop.engine.osric.stat_block import SaveKind
from osrad_desktop.engine.osric.state import (
    MODIFIERS,
    NEEDED,
    Area,
    BonusDie,
    Combatant,
    Deed,
    Fight,
    Holder,
    Tally,
    Term,
)
from osrad_desktop.engine.osric.turns import EndGo, choose, why_fallen
from osrad_desktop.engine.osric.unknowns import AskNumber, Unknown, tidy_dice
from osrad_desktop.engine.record import Record, count, forbid, replace, within
from osrad_desktop.engine.referee import AwaitReferee, why_not_now

TO_CREATE = 11


@dataclass(frozen=True)
class Tried(Event):
    who: str
    side: int
    story: str


@dataclass(frozen=True)
class Tallied(Event):
    tally: Tally


def chance(modifier: int, needed: int, counted: tuple[Use, ...] = ()) -> Fraction:
    """That a d20, the modifier and these bonus dice reach the number needed."""
    ways = Counter(range(1 + modifier, 21 + modifier))
    for use in counted:
        before = ways
        ways = Counter()
        for total, many in before.items():
            for face in range(1, use.die.sides + 1):
                ways[total + use.worth(face)] += many
    return Fraction(sum(many for total, many in ways.items() if total >= needed), ways.total())


def chance_to_create(state: Fight) -> Fraction:
    return chance(state.actor.level - state.target.level, TO_CREATE)


def uses_to_hit(state: Fight) -> tuple[Use, ...]:
    """A die counts once on a roll, even if the attacker has it on Attack and the target on Defense."""
    attacking = uses(state, state.actor, Area.ATTACK, state.target)
    defending = uses(state, state.target, Area.DEFENSE, state.actor)
    return attacking + tuple(use for use in defending if all(use.die != other.die for other in attacking))


def chance_to_hit(state: Fight, weapon: int | None = None, modifier: int = 0) -> Fraction | None:
    """None while the number needed is unknown."""
    actor = state.actor
    if (needed := actor.needs_to_hit(state.target)) is None:
        return None
    swung = actor.weapons[actor.next_weapon if weapon is None else weapon]
    return chance(swung.modifier + modifier, needed, uses_to_hit(state))


def why_not_act(state: Fight, deed: Deed) -> str | None:
    if state.actor_id is None:
        return "Nobody is standing." if state.combatants else "Add some combatants first."
    if state.target_id is None and deed in (Deed.CREATE, Deed.ATTACK):
        return "Pick a target first."
    return why_not_now(state) or (why_no_room(state) if deed is Deed.CREATE else None)


def _tally(play: Play[Fight], tally: Tally) -> bool:
    play.state = replace(play.state, tallies=(*play.state.tallies, tally))
    play.tell(Tallied(tally))
    return tally.success


def _d20(face: int, modifier: int) -> list[Term]:
    return [Term(face, "d20"), *([Term(modifier, "modifier")] if modifier else [])]


def _open(play: Play[Fight], *steps: Step[Fight]) -> None:
    play.state = replace(play.state, tallies=())
    play.then(*steps)


@dataclass(frozen=True)
class RollToCreate(Opening):
    story: str
    asset: bool
    holder: Holder
    rounds: int | None

    def roll(self, state: Fight) -> Roll:
        return Roll(f"{state.actor.name} tries for a bonus die", (20,), by_hand=True)

    def land(self, play: Play[Fight], faces: tuple[int, ...]) -> None:
        actor = play.state.actor
        target = play.state.target
        play.tell(Tried(actor.name, actor.side, self.story))
        terms = (Term(faces[0], "d20"), Term(actor.level, "own level"), Term(-target.level, "their level"))
        if _tally(play, Tally(Deed.CREATE, actor.name, actor.side, target.name, terms, TO_CREATE)):
            sides = play.state.size_for(actor.level)
            die = BonusDie(play.state.next_id, self.story, sides, self.asset, self.holder, self.rounds)
            put_down(play, replace(die, target=target.id))
        play.then(EndGo(actor.id))


@dataclass(frozen=True)
class Allow(Action[Fight]):
    """The referee allows the actor's try for a bonus die."""

    story: str
    asset: bool
    holder: Holder
    rounds: int | None = 1

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_act(play.waiting, Deed.CREATE))
        story = checked_story(play.state, self.story, self.holder, self.rounds)
        _open(play, RollToCreate(story, self.asset, self.holder, self.rounds))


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
            _tally(play, tally)
            wound(play, victim.id, tally.total)


@dataclass(frozen=True)
class RollToHit(Opening):
    weapon: int = 0
    modifier: int = 0

    def roll(self, state: Fight) -> Roll:
        sides = (20, *sides_of(uses_to_hit(state)))
        return Roll(f"{state.actor.name} attacks {state.target.name}", sides, by_hand=True)

    def land(self, play: Play[Fight], faces: tuple[int, ...]) -> None:
        state = play.state
        actor = state.actor
        target = state.target
        weapon = actor.weapons[self.weapon]
        blow = Blow(weapon.damage, (target.id,), actor.id, about=weapon.name)
        counted = uses_to_hit(state)
        terms = _d20(faces[0], weapon.modifier + self.modifier) + terms_of(counted, faces[1:])
        play.state = state.with_combatant(replace(actor, foe=target.id))
        settle(play, counted + blow.counted(state))
        needed = actor.needs_to_hit(target)
        play.then(EndGo(actor.id, self.weapon))
        if _tally(play, Tally(Deed.ATTACK, actor.name, actor.side, target.name, tuple(terms), needed, weapon.name)):
            play.then(RollDamage(blow))


@dataclass(frozen=True)
class Attack(Action[Fight]):
    """With no `weapon`, the actor's next. `modifier` is for this roll alone. An actor or a target can be named too."""

    weapon: int | None = None
    modifier: int = 0
    target: int | None = None
    actor: int | None = None

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        choose(play, self.actor, self.target)
        forbid(why_not_act(play.waiting, Deed.ATTACK))
        actor = play.state.actor
        weapon = actor.next_weapon if self.weapon is None else self.weapon
        forbid(None if weapon in range(len(actor.weapons)) else f"{actor.name} has no such attack.")
        _open(
            play,
            AskNumber(Unknown.THAC0, actor.id),
            AskNumber(Unknown.ARMOUR_CLASS, play.state.target.id),
            AskNumber(Unknown.DAMAGE, actor.id, weapon),
            *reminders(play.state, actor, *STRIKING),
            RollToHit(weapon, within(self.modifier, "The modifier", MODIFIERS)),
        )


def _group(state: Fight, who: tuple[int, ...]) -> tuple[Combatant, ...]:
    """With nobody named, the target."""
    forbid("Pick a target first." if not who and state.target_id is None else None)
    group = tuple(map(state.combatant, dict.fromkeys(who))) or (state.target,)
    for one in group:
        forbid(why_fallen(one))
    return group


def _dealer(state: Fight, group: tuple[Combatant, ...], trap: bool) -> Combatant | None:
    """The actor, unless it is a trap or befalls nobody else."""
    return None if trap or group == (state.actor,) else state.actor


def source_of(state: Fight, group: tuple[Combatant, ...], trap: bool) -> int | None:
    """Whom the danger that they save against comes from."""
    dealer = _dealer(state, group, trap)
    return None if trap else dealer.id if dealer else state.target_id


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
        group = _group(play.state, self.who)
        blow = Blow(tidy_dice(self.damage), tuple(one.id for one in group))
        if dealer := _dealer(play.state, group, self.trap):
            asked = reminders(play.state, dealer, Area.DAMAGE)
            _open(play, *asked, RollHarm(replace(blow, by=dealer.id)), EndGo(dealer.id))
        else:
            _open(play, RollHarm(blow))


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
            terms = _d20(face, self.modifier) + [use.term(next(bonus_faces)) for use in self.uses_of(state, one.id)]
            if _tally(play, Tally(Deed.SAVE, one.name, one.side, "", tuple(terms), self.needed_by(one), about)):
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
        group = _group(state, self.who)
        who = tuple(one.id for one in group)
        dealer = _dealer(state, group, self.trap)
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
        _open(play, *steps, *([EndGo(dealer.id)] if dealer else []))


def bonus_dice_in_hand(state: Fight) -> tuple[BonusDie, ...]:
    """Those that the waiting roll ends with. In a group's saves, one die can be there for each of them."""
    counted: tuple[Use, ...] = ()
    match prompt := state.prompt:
        case RollToHit():
            counted = uses_to_hit(state)
        case RollDamage(blow):
            counted = blow.counted(state)
        case RollToSave():
            counted = prompt.counted(state)
    return tuple(use.die for use in counted)


def why_not_call_off(state: Fight) -> str | None:
    if state.idle:
        return "There is no roll to call off."
    return "It has struck home, so its damage must be rolled." if begun(state) else None


@dataclass(frozen=True)
class CallOff(Action[Fight]):
    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_call_off(play.waiting))
        play.skip_to(AwaitReferee)
