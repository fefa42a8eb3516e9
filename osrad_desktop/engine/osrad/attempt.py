"""An attempt, from the fee to the landing or the bail."""

from collections.abc import Sequence
from dataclasses import dataclass

from osrad_desktop.engine.flow import Answer, Event, Prompt, Roll, Throw, out_of_turn
from osrad_desktop.engine.osrad import board, freestyle, odds, outlook, tweaks
from osrad_desktop.engine.osrad.book import Trick
from osrad_desktop.engine.osrad.call import has_lucky, pool_of, terms
from osrad_desktop.engine.osrad.gnar import GiftUsed, GnarCause, ShrugOff, change_gnar, slam_damage
from osrad_desktop.engine.osrad.guesses import settle_guesses
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.score import CLEAN_BONUS, score, total, unearned
from osrad_desktop.engine.osrad.season.goal import Moment
from osrad_desktop.engine.osrad.season.goals import judge_goals
from osrad_desktop.engine.osrad.state import Attempt, Call, Playing, Purpose, Reason, Rider, Weekend
from osrad_desktop.engine.record import forbid, replace


@dataclass(frozen=True)
class Arrange(Answer):
    """The die in each slot of the board, and the dice marked for a Reroll."""

    slots: board.Slots
    marked: tuple[int, ...] = ()


@dataclass(frozen=True)
class Lay(Answer):
    """The dice on the open deck in their order, and those marked for a Reroll. They may spell a tweak, or nothing."""

    row: tuple[int, ...]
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
    """Go for a tweak or for the called trick again; or in Freestyle, for another trick of its kind."""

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
    tweaked_from: Trick | None = None

    @property
    def points_before_clean(self) -> int:
        return total(self.score) - (CLEAN_BONUS if self.clean else 0)


@dataclass(frozen=True)
class Bailed(Event):
    """With any `ones`, the bail is a Slam. `missing` is the slot where it went wrong, which format 1 did not keep."""

    rider: Rider
    spot: int
    call: Call
    ones: int
    missing: int | None = None


def begin_attempt(play: Playing, rider: Rider, call: Call) -> None:
    state = play.state
    deal = terms(state, rider, call.feature, call.line)
    sequence = state.book.sequence(call.trick)
    pool = pool_of(state, rider, call.trick)
    first = isinstance(rider, int) and rider not in state.here.warmed_up
    slots = (None,) * len(sequence)
    attempt = Attempt(rider, call, sequence, pool, deal.tech, deal.rerolls, slots, deal.lock_in, first)
    attempt = replace(attempt, tech_owed=deal.tech_owed)
    if isinstance(rider, int):
        visit = replace(state.here, warmed_up=(*state.here.warmed_up, rider)) if first else state.here
        state = replace(state.with_skater(rider, replace(state.skaters[rider], lock_in=False, line=None)), visit=visit)
    freestyled = state.freestyled or call.freestyle
    book_edited = state.book_edited or state.book.edited
    play.state = replace(state, attempt=attempt, freestyled=freestyled, book_edited=book_edited)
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
        if attempt.row is not None:
            _lay_row(play, attempt.row)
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
                play.state = replace(play.state, attempt=replace(attempt, slots=slots, marked=marked, row=None))
                play.then(self)
            case Lay(row, marked):
                forbid(board.why_not_row(attempt, row, marked))
                _lay_row(play, row)
                play.state = replace(play.state, attempt=replace(play.state.trying, marked=marked))
                play.then(self)
            case Reroll(dice):
                forbid(why_not_reroll(attempt, dice))
                _reroll(play, tuple(sorted(dice)))
            case Lucky():
                forbid(why_not_lucky(play.state))
                _lucky(play)
            case Aim(trick):
                forbid(why_not_aim(play.state, trick))
                spelt_already = trick in tweaks.spelt_by(play.state, attempt.on_deck)
                _aim(play, trick)
                if spelt_already:
                    _lay_row(play, attempt.on_deck)
                else:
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
        return None if trick in tweaks.landable_tricks(state) else "No spare die makes the called trick into that."
    if trick not in freestyle.options(state, attempt.call.trick, attempt.pool):
        return f"The call was {attempt.call.name} that fits the pool."
    return None if trick in freestyle.spelt(state) or attempt.rerolls else "The dice do not spell that."


def points_for(state: Weekend, trick: Trick, row: tuple[int, ...] | None = None) -> int:
    """What landing the pool as this trick would score: from this row, or else laid out at its best."""
    attempt = tweaks.aimed(state, trick)
    assert isinstance(attempt.rider, int)
    clean = board.is_clean(replace(attempt, slots=row or board.laid_out(attempt)))
    return total(score(state, attempt.rider, attempt.call, clean=clean))


def _best_aim(state: Weekend) -> Trick:
    def merit(trick: Trick) -> tuple[int, bool]:
        return points_for(state, trick), trick == state.trying.call.trick

    return max(freestyle.spelt(state), key=merit, default=None) or freestyle.nearest(state)


def _aim(play: Playing, trick: Trick) -> None:
    if trick != play.state.trying.call.trick:
        play.state = replace(play.state, attempt=tweaks.aimed(play.state, trick))


def _lay_row(play: Playing, row: tuple[int, ...]) -> None:
    """Where it spells several tricks, the one that is already aimed at stands, or else the one that scores most."""
    state = play.state
    aim = state.trying.call.trick
    if spelt := tweaks.spelt_by(state, row):
        _aim(play, aim if aim in spelt else max(spelt, key=lambda trick: points_for(state, trick, row)))
        attempt = replace(play.state.trying, slots=row, row=None)
    else:
        _aim(play, state.trying.called)
        attempt = replace(play.state.trying, slots=board.matched(play.state.trying, row), row=row)
    play.state = replace(play.state, attempt=attempt)


def _pick_up(play: Playing, dice: tuple[int, ...]) -> None:
    """Take dice off the deck. A tweak is only for landing, so it is given up."""
    attempt = play.state.trying
    row = tuple(die for die in attempt.on_deck if die not in dice)
    if attempt.row is None and not attempt.tweaked_from:
        attempt = replace(attempt, slots=board.without(attempt.slots, dice))
    else:
        attempt = tweaks.aimed(play.state, attempt.called)
        attempt = replace(attempt, slots=board.matched(attempt, row), row=row)
    play.state = replace(play.state, attempt=attempt)


def _lay_out(play: Playing) -> None:
    slots, marked = outlook.best_board(play.state)
    play.state = replace(play.state, attempt=replace(play.state.trying, slots=slots, marked=marked, row=None))


def _spend_reroll(attempt: Attempt) -> Attempt:
    return replace(attempt, rerolls=attempt.rerolls - 1, spent=attempt.spent + 1)


def _reroll(play: Playing, dice: tuple[int, ...]) -> None:
    _pick_up(play, dice)
    play.state = replace(play.state, attempt=replace(_spend_reroll(play.state.trying), marked=dice))
    play.then(ThrowPool(Purpose.REROLL, dice) if dice else WorkPool())


def _lucky(play: Playing) -> None:
    _pick_up(play, tuple(range(play.state.trying.pool)))
    state = play.state
    attempt = play.state.trying
    assert isinstance(attempt.rider, int)
    skater = state.skaters[attempt.rider]
    pool = tuple(range(attempt.pool))
    state = state.with_skater(attempt.rider, replace(skater, lucky_at=(*skater.lucky_at, state.here.spot)))
    play.state = replace(state, attempt=replace(attempt, marked=()))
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
    play.tell(Landed(rider, state.here.spot, attempt.call, stomp, clean, lines, attempt.tweaked_from))
    if isinstance(rider, int):
        judge_goals(play, Moment.LANDING)
    settle_guesses(play)


def _bail(play: Playing) -> None:
    _pick_up(play, ())
    state = play.state
    attempt = play.state.trying
    ones = attempt.ones
    # The free 4 is only for landing: a die that stood in for the stomp turns back.
    turned = tuple(die for die, face in enumerate(board.shown_faces(attempt)) if face != attempt.faces[die])
    attempt = replace(attempt, landed=False, marked=(), slots=board.without(attempt.slots, turned))
    play.state = replace(state, attempt=attempt)
    play.tell(Bailed(attempt.rider, state.here.spot, attempt.call, ones, board.failing_slot(attempt)))
    if isinstance(attempt.rider, int):
        judge_goals(play, Moment.BAIL)
    settle_guesses(play)
    if ones and isinstance(attempt.rider, int):
        play.state = replace(play.state, slammed=attempt.rider)
        damage = slam_damage(state.skaters[attempt.rider], state.spot.feature(attempt.call.feature), ones)
        play.then(ShrugOff(attempt.rider, damage))
