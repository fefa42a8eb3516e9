"""The three things that an actor can do: create a bonus die, attack, and save."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Action, Event, Play, Roll, Throw
from osrad_desktop.engine.osric.bonus import Opening, begun, user_of, why_no_room, worth
from osrad_desktop.engine.osric.notation import read_dice
from osrad_desktop.engine.osric.state import (
    MODIFIERS,
    MOST_BONUS_DICE,
    NEEDED,
    ROUNDS,
    Area,
    BonusDie,
    Deed,
    Fight,
    Holder,
    Tally,
    Term,
)
from osrad_desktop.engine.record import forbid, replace, within
from osrad_desktop.engine.referee import why_not_now

TO_CREATE = 11
TO_HIT = (Area.ATTACK, Area.DEFENSE)


@dataclass(frozen=True)
class Tried(Event):
    who: str
    side: int
    story: str


@dataclass(frozen=True)
class Tallied(Event):
    tally: Tally


@dataclass(frozen=True)
class Created(Event):
    die: BonusDie
    holder: str


def chance(modifier: int, needed: int, dice: tuple[BonusDie, ...] = ()) -> Fraction:
    """That a d20, the modifier and these committed dice reach the number needed."""
    ways = Counter(range(1 + modifier, 21 + modifier))
    for die in dice:
        assert die.area
        before = ways
        ways = Counter()
        for total, many in before.items():
            for face in range(1, die.sides + 1):
                ways[total + worth(die, die.area, face)] += many
    return Fraction(sum(many for total, many in ways.items() if total >= needed), ways.total())


def chance_to_create(state: Fight) -> Fraction:
    return chance(state.actor.level - state.target.level, TO_CREATE)


def why_not_act(state: Fight, deed: Deed) -> str | None:
    if state.actor_id is None:
        return "Add some combatants first."
    if state.target_id is None and deed is not Deed.SAVE:
        return "Pick a target first."
    return why_not_now(state) or (why_no_room(state) if deed is Deed.CREATE else None)


def _sides(dice: tuple[BonusDie, ...]) -> tuple[int, ...]:
    return tuple(die.sides for die in dice)


def _spend(play: Play[Fight], *areas: Area) -> None:
    for area in areas:
        for die in play.state.committed(area):
            user = user_of(play.state, area)
            assert user
            play.state = play.state.with_die(replace(die, area=None, used_by=(*die.used_by, user.id)))


def _bonuses(play: Play[Fight], faces: tuple[int, ...], *areas: Area) -> list[Term]:
    """Spend the dice in these areas, which show these faces."""
    terms = [
        Term(worth(die, die.area, face), f"d{die.sides}", face, die.area)
        for die, face in zip(play.state.committed(*areas), faces, strict=True)
        if die.area
    ]
    _spend(play, *areas)
    return terms


def _tally(play: Play[Fight], deed: Deed, terms: list[Term], needed: int | None = None) -> bool:
    state = play.state
    whom = "" if deed is Deed.SAVE else state.target.name
    tally = Tally(deed, state.actor.name, state.actor.side, whom, tuple(terms), needed)
    play.state = replace(state, tallies=(*state.tallies, tally))
    play.tell(Tallied(tally))
    return tally.success


def _d20(face: int, modifier: int) -> list[Term]:
    return [Term(face, "d20"), *([Term(modifier, "modifier")] if modifier else [])]


def _open(play: Play[Fight], roll: Opening) -> None:
    play.state = replace(play.state, tallies=())
    play.then(roll)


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
        terms = [Term(faces[0], "d20"), Term(actor.level, "own level"), Term(-target.level, "their level")]
        if not _tally(play, Deed.CREATE, terms, TO_CREATE):
            return
        state = play.state
        dice = list(play.state.dice)
        if len(dice) == MOST_BONUS_DICE:
            dice.remove(next(die for die in dice if die.expired))
        die = BonusDie(state.next_id, self.story, state.size_for(actor.level), self.asset, self.holder, self.rounds)
        play.state = replace(state, dice=(*dice, die), next_id=die.id + 1)
        play.tell(Created(die, state.name_of(die.holder)))


@dataclass(frozen=True)
class Allow(Action[Fight]):
    """The referee allows the actor's try for a bonus die."""

    story: str
    asset: bool
    holder: Holder
    rounds: int | None = 1

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_act(play.waiting, Deed.CREATE))
        story = record.note(self.story)
        forbid(None if story else f"Say what {play.state.actor.name} tries: every bonus die needs its story.")
        forbid(None if self.holder in play.state.holders else "Nobody like that is in the fight.")
        if self.rounds is not None:
            within(self.rounds, "The number of rounds", ROUNDS)
        _open(play, RollToCreate(story, self.asset, self.holder, self.rounds))


@dataclass(frozen=True)
class RollDamage(Throw[Fight]):
    def waits(self, state: Fight) -> bool:
        return bool(self.roll(state).sides)

    def run(self, play: Play[Fight]) -> None:
        self.land(play, ())

    def roll(self, state: Fight) -> Roll:
        sides = read_dice(state.actor.damage).sides + _sides(state.committed(Area.DAMAGE))
        return Roll(f"{state.actor.name} rolls damage", sides, by_hand=True)

    def land(self, play: Play[Fight], faces: tuple[int, ...]) -> None:
        dice = read_dice(play.state.actor.damage)
        left = iter(faces)
        terms = [
            Term(sum(islice(left, abs(many))) * (1 if many > 0 else -1), f"{abs(many)}d{sides}")
            for many, sides in dice.groups
        ]
        if dice.flat or not terms:
            terms.append(Term(dice.flat, "modifier"))
        _tally(play, Deed.DAMAGE, terms + _bonuses(play, tuple(left), Area.DAMAGE))


@dataclass(frozen=True)
class RollToHit(Opening):
    def roll(self, state: Fight) -> Roll:
        sides = (20, *_sides(state.committed(*TO_HIT)))
        return Roll(f"{state.actor.name} attacks {state.target.name}", sides, by_hand=True)

    def land(self, play: Play[Fight], faces: tuple[int, ...]) -> None:
        actor = play.state.actor
        terms = _d20(faces[0], actor.attack_modifier) + _bonuses(play, faces[1:], *TO_HIT)
        if _tally(play, Deed.ATTACK, terms, actor.needs_to_hit(play.state.target_id)):
            play.then(RollDamage())
        else:
            _spend(play, Area.DAMAGE)


@dataclass(frozen=True)
class Attack(Action[Fight]):
    modifier: int
    needed: int
    damage: str

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_act(play.waiting, Deed.ATTACK))
        state = play.state
        target = play.state.target.id
        others = (pair for pair in state.actor.needs if pair[0] != target)
        actor = replace(
            state.actor,
            attack_modifier=within(self.modifier, "The modifier", MODIFIERS),
            needs=(*others, (target, within(self.needed, "The number needed", NEEDED))),
            damage=str(read_dice(self.damage)),
        )
        # Written out in full, "d4+d4+…" can outgrow the limit that it was typed within.
        read_dice(actor.damage)
        play.state = state.with_combatant(actor)
        _open(play, RollToHit())


@dataclass(frozen=True)
class RollToSave(Opening):
    def roll(self, state: Fight) -> Roll:
        return Roll(f"{state.actor.name} tries to save", (20, *_sides(state.committed(Area.SAVE))), by_hand=True)

    def land(self, play: Play[Fight], faces: tuple[int, ...]) -> None:
        actor = play.state.actor
        terms = _d20(faces[0], actor.save_modifier) + _bonuses(play, faces[1:], Area.SAVE)
        _tally(play, Deed.SAVE, terms, actor.save_needs)


@dataclass(frozen=True)
class Save(Action[Fight]):
    modifier: int
    needed: int

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_act(play.waiting, Deed.SAVE))
        modifier = within(self.modifier, "The modifier", MODIFIERS)
        needed = within(self.needed, "The number needed", NEEDED)
        play.state = play.state.with_combatant(replace(play.state.actor, save_modifier=modifier, save_needs=needed))
        _open(play, RollToSave())


def bonus_dice_in_hand(state: Fight) -> tuple[BonusDie, ...]:
    """Those that the waiting roll ends with."""
    match state.prompt:
        case RollToHit():
            return state.committed(*TO_HIT)
        case RollDamage():
            return state.committed(Area.DAMAGE)
        case RollToSave():
            return state.committed(Area.SAVE)
    return ()


def why_not_call_off(state: Fight) -> str | None:
    if state.idle:
        return "There is no roll to call off."
    return "The attack has hit, so its damage must be rolled." if begun(state) else None


@dataclass(frozen=True)
class CallOff(Action[Fight]):
    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_call_off(play.waiting))
        play.skip_past(Opening)
