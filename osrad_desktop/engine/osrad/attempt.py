"""An attempt, from the fee to the landing or the bail."""

from collections.abc import Sequence
from dataclasses import dataclass

from osrad_desktop.engine.flow import Answer, Event, Prompt, Roll, Throw, out_of_turn
from osrad_desktop.engine.osrad import board, freestyle, odds, outlook
from osrad_desktop.engine.osrad.book import Trick
from osrad_desktop.engine.osrad.call import has_lucky, pool_of, terms
from osrad_desktop.engine.osrad.gnar import GiftUsed, GnarCause, ShrugOff, change_gnar, slam_damage
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.score import CLEAN_BONUS, score, total, unearned
from osrad_desktop.engine.osrad.state import Attempt, Call, Playing, Purpose, Reason, Rider, Weekend
from osrad_desktop.engine.record import forbid, replace


@dataclass(frozen=True)
class Arrange(Answer):
    """The die in each slot of the board, and the dice marked for a Reroll."""

    slots: board.Slots
    marked: tuple[int, ...] = ()


@dataclass(frozen=True)
class Reroll(Answer):
    """Spend a Reroll on these dice, which may be none."""

    dice: tuple[int, ...]


@dataclass(frozen=True)
class Lucky(Answer):
    """A Halfling throws the whole opening roll again."""


@dataclass(frozen=True)
class Aim(Answer):
    """In Freestyle, go for another trick of the kind that was called."""

    trick: Trick


@dataclass(frozen=True)
class Land(Answer):
    """Stomp the sequence that is on the board."""


@dataclass(frozen=True)
class Bail(Answer):
    """Give the attempt up."""


@dataclass(frozen=True)
class Called(Event):
    """`points` is what landing is worth, unless it is clean. A Freestyle call lands with any of the `hands`."""

    rider: Rider
    spot: int
    call: Call
    sequence: tuple[int, ...]
    pool: int
    tech: int
    rerolls: int
    lucky: bool = False
    bot: bool = False
    points: int = 0
    hands: tuple[tuple[int, ...], ...] = ()

    def opening_chance(self, *, lucky: bool) -> float:
        """To land, with the best play."""
        if self.hands:
            return self._spelling().odds(self.rerolls, False, lucky).land
        return odds.odds(self.sequence, self.pool, self.tech, self.rerolls, lucky=lucky).land

    def chance(self, faces: Sequence[int], rerolls: int) -> float:
        """Dice that are missing from `faces` are about to be thrown."""
        if self.hands:
            return self._spelling().chances(faces, rerolls)[0]
        return odds.chances_keeping(self.sequence, faces, self.pool - len(faces), self.tech, rerolls)[0]

    def _spelling(self) -> freestyle.Spelling:
        return freestyle.spelling_of(frozenset(self.hands), self.pool, self.tech)


@dataclass(frozen=True)
class Thrown(Event):
    """`dice` were thrown, and the whole pool now shows `faces`, with `rerolls` left."""

    rider: Rider
    purpose: Purpose
    dice: tuple[int, ...]
    faces: tuple[int, ...]
    rerolls: int = 0


@dataclass(frozen=True)
class Arranged(Event):
    """A Legend has moved dice on the board."""

    rider: Rider


@dataclass(frozen=True)
class Landed(Event):
    """A Legend's landing has no `score`."""

    rider: Rider
    spot: int
    call: Call
    stomp: board.Stomp
    clean: bool
    score: tuple[Reason, ...]

    @property
    def points_before_clean(self) -> int:
        return total(self.score) - (CLEAN_BONUS if self.clean else 0)


@dataclass(frozen=True)
class Bailed(Event):
    """With any `ones`, the bail is a Slam."""

    rider: Rider
    spot: int
    call: Call
    ones: int


def begin_attempt(play: Playing, rider: Rider, call: Call) -> None:
    state = play.state
    deal = terms(state, rider, call.feature, call.line)
    sequence = state.book.sequence(call.trick)
    pool = pool_of(state, rider, call.trick)
    first = isinstance(rider, int) and rider not in state.here.warmed_up
    slots = (None,) * len(sequence)
    attempt = Attempt(rider, call, sequence, pool, deal.tech, deal.rerolls, slots, deal.lock_in, first)
    if isinstance(rider, int):
        visit = replace(state.here, warmed_up=(*state.here.warmed_up, rider)) if first else state.here
        state = replace(state.with_skater(rider, replace(state.skaters[rider], lock_in=False, line=None)), visit=visit)
    play.state = replace(state, attempt=attempt)
    play.tell(_called(play.state, deal.lucky))
    if isinstance(rider, int) and deal.fee:
        change_gnar(play, rider, -deal.fee, GnarCause.FEE)
    play.then(ThrowPool(Purpose.POOL, tuple(range(pool))))


def _called(state: Weekend, lucky: bool) -> Called:
    attempt = state.trying
    rider = attempt.rider
    call = attempt.call
    facts = rider, state.here.spot, call, attempt.sequence, attempt.pool, attempt.tech, attempt.rerolls
    if isinstance(rider, Legend):
        return Called(*facts)
    points = total(score(state, rider, call))
    hands = set(freestyle.options(state, call.trick, attempt.pool).values()) if call.freestyle else ()
    return Called(*facts, lucky, state.skaters[rider].bot, points, tuple(sorted(hands)))


def _seat(state: Weekend) -> int | None:
    rider = state.trying.rider
    return None if isinstance(rider, Legend) else rider


@dataclass(frozen=True)
class ThrowPool(Throw[Weekend]):
    purpose: Purpose
    dice: tuple[int, ...]

    def whose(self, state: Weekend) -> int | None:
        return _seat(state)

    def roll(self, state: Weekend) -> Roll:
        opening = self.purpose is Purpose.POOL and _seat(state) is not None
        return Roll(self.purpose, (6,) * len(self.dice), by_hand=opening)

    def announce(self, play: Playing, roll: Roll, faces: tuple[int, ...]) -> None:
        """`Thrown` says it."""

    def land(self, play: Playing, faces: tuple[int, ...]) -> None:
        attempt = play.state.trying
        pool = dict(enumerate(attempt.faces)) | dict(zip(self.dice, faces, strict=True))
        attempt = replace(attempt, faces=tuple(pool.values()), marked=())
        play.state = replace(play.state, attempt=replace(attempt, slots=board.tidied(attempt)))
        if attempt.call.freestyle:
            _aim(play, _best_aim(play.state))
        if (seat := _seat(play.state)) is not None and play.state.skaters[seat].real_dice:
            # Their dice are already sorted, on the real table.
            _lay_out(play)
        play.tell(Thrown(attempt.rider, self.purpose, self.dice, attempt.faces, attempt.rerolls))
        play.then(WorkPool())


def why_not_lucky(state: Weekend) -> str | None:
    if not has_lucky(state, state.trying.rider):
        return "Lucky is a Halfling's gift, once a day at each spot."
    return "Lucky comes straight after the opening roll." if state.trying.spent else None


def why_not_reroll(attempt: Attempt, dice: tuple[int, ...]) -> str | None:
    if not attempt.rerolls:
        return "There are no Rerolls left."
    return board.why_not_arrangement(attempt, (None,) * len(attempt.slots), dice)


@dataclass(frozen=True)
class WorkPool(Prompt[Weekend]):
    """The pool is on the table: arrange it, reroll, land or bail."""

    def waits(self, state: Weekend) -> bool:
        attempt = state.trying
        hope = outlook.landable(state) or attempt.can_reroll or not why_not_lucky(state)
        return isinstance(attempt.rider, int) and hope

    def whose(self, state: Weekend) -> int | None:
        return _seat(state)

    def run(self, play: Playing) -> None:
        """A Legend plays by the odds, and a skater with no hope left bails."""
        attempt = play.state.trying
        if isinstance(attempt.rider, int):
            _bail(play)
            return
        _lay_out(play)
        play.tell(Arranged(attempt.rider))
        if dice := play.state.trying.marked:
            _reroll(play, dice)
        elif board.can_land(attempt):
            _land(play)
        else:
            _bail(play)

    def take(self, play: Playing, answer: Answer) -> None:
        attempt = play.state.trying
        match answer:
            case Arrange(slots, marked):
                forbid(board.why_not_arrangement(attempt, slots, marked))
                play.state = replace(play.state, attempt=replace(attempt, slots=slots, marked=marked))
                play.then(self)
            case Reroll(dice):
                forbid(why_not_reroll(attempt, dice))
                _reroll(play, tuple(sorted(dice)))
            case Lucky():
                forbid(why_not_lucky(play.state))
                _lucky(play)
            case Aim(trick):
                forbid(why_not_aim(play.state, trick))
                _aim(play, trick)
                _lay_out(play)
                play.then(self)
            case Land():
                forbid(board.why_not_land(attempt))
                _land(play)
            case Bail():
                _bail(play)
            case _:
                out_of_turn()


def why_not_aim(state: Weekend, trick: Trick) -> str | None:
    attempt = state.trying
    if not attempt.call.freestyle:
        return "The trick has been called."
    if trick not in freestyle.options(state, attempt.call.trick, attempt.pool):
        return f"The call was {attempt.call.name} that fits the pool."
    return None if trick in freestyle.spelt(state) or attempt.rerolls else "The dice do not spell that."


def _best_aim(state: Weekend) -> Trick:
    attempt = state.trying

    def merit(trick: Trick) -> tuple[int, bool]:
        assert isinstance(attempt.rider, int)
        aimed = _aimed(state, trick)
        clean = board.is_clean(replace(aimed, slots=board.laid_out(aimed)))
        return total(score(state, attempt.rider, aimed.call, clean=clean)), trick == attempt.call.trick

    return max(freestyle.spelt(state), key=merit, default=None) or freestyle.nearest(state)


def _aimed(state: Weekend, trick: Trick) -> Attempt:
    attempt = state.trying
    sequence = state.book.sequence(trick)
    return replace(attempt, call=replace(attempt.call, trick=trick), sequence=sequence, slots=(None,) * len(sequence))


def _aim(play: Playing, trick: Trick) -> None:
    if trick != play.state.trying.call.trick:
        play.state = replace(play.state, attempt=_aimed(play.state, trick))


def _lay_out(play: Playing) -> None:
    slots, marked = outlook.best_board(play.state)
    play.state = replace(play.state, attempt=replace(play.state.trying, slots=slots, marked=marked))


def _spend_reroll(attempt: Attempt) -> Attempt:
    return replace(attempt, rerolls=attempt.rerolls - 1, spent=attempt.spent + 1)


def _reroll(play: Playing, dice: tuple[int, ...]) -> None:
    attempt = _spend_reroll(play.state.trying)
    play.state = replace(play.state, attempt=replace(attempt, slots=board.without(attempt.slots, dice), marked=dice))
    play.then(ThrowPool(Purpose.REROLL, dice) if dice else WorkPool())


def _lucky(play: Playing) -> None:
    state = play.state
    attempt = play.state.trying
    assert isinstance(attempt.rider, int)
    skater = state.skaters[attempt.rider]
    pool = tuple(range(attempt.pool))
    state = state.with_skater(attempt.rider, replace(skater, lucky_at=(*skater.lucky_at, state.here.spot)))
    play.state = replace(state, attempt=replace(attempt, slots=board.without(attempt.slots, pool), marked=()))
    play.tell(GiftUsed(attempt.rider))
    play.then(ThrowPool(Purpose.LUCKY, pool))


def _land(play: Playing) -> None:
    state = play.state
    attempt = play.state.trying
    rider = attempt.rider
    stomp = board.stomp_used(attempt)
    clean = board.is_clean(attempt)
    assert stomp
    if not clean and not attempt.spent:
        attempt = _spend_reroll(attempt)
    lines = score(state, rider, attempt.call, clean=clean) if isinstance(rider, int) else ()
    if isinstance(rider, int) and not state.sk8 and not unearned(state, attempt.call.trick):
        state = state.with_skater(rider, replace(state.skaters[rider], line=attempt.rerolls))
    play.state = replace(state, attempt=replace(attempt, landed=True, score=lines, marked=()))
    play.tell(Landed(rider, state.here.spot, attempt.call, stomp, clean, lines))


def _bail(play: Playing) -> None:
    state = play.state
    attempt = play.state.trying
    ones = attempt.ones
    # The free 4 is only for landing: a die that stood in for the stomp turns back.
    turned = tuple(die for die, face in enumerate(board.shown_faces(attempt)) if face != attempt.faces[die])
    attempt = replace(attempt, landed=False, marked=(), slots=board.without(attempt.slots, turned))
    play.state = replace(state, attempt=attempt)
    play.tell(Bailed(attempt.rider, state.here.spot, attempt.call, ones))
    if ones and isinstance(attempt.rider, int):
        damage = slam_damage(state.skaters[attempt.rider], state.spot.feature(attempt.call.feature), ones)
        play.then(ShrugOff(attempt.rider, damage))
