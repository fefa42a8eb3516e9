"""Whole weekends of random legal answers. OSRAD_WEEKENDS says how many, under each set of rules.

A fifth as many again are weekends of a season, and games of S.K.8. on its own.
"""

import os
from collections import Counter
from dataclasses import is_dataclass, replace
from itertools import pairwise, product
from random import Random

import pytest

from osrad_desktop.engine.flow import Answer, Event, Faces, No, Step, Throw, Yes, advance
from osrad_desktop.engine.osrad import board, tweaks
from osrad_desktop.engine.osrad.arrange import Goal, arrange
from osrad_desktop.engine.osrad.arrival import BuildAnother, ChooseSpot, GoTo, OfferLantern, why_not_build
from osrad_desktop.engine.osrad.attempt import (
    Aim,
    Arrange,
    Bail,
    Land,
    Lay,
    Lucky,
    Reroll,
    WorkPool,
    why_not_aim,
    why_not_lucky,
    why_not_reroll,
)
from osrad_desktop.engine.osrad.book import Approach, Book, Kind, Part, Trick, every_trick
from osrad_desktop.engine.osrad.building import BuildSpot, Describe, DescribeSpot, Place, PutOnDeck
from osrad_desktop.engine.osrad.call import is_freestyle, why_not_call
from osrad_desktop.engine.osrad.calling import Calling, Pass, SendIt, SurpriseMe, why_not_surprise
from osrad_desktop.engine.osrad.challenge import Challenger, PickLegend, why_not_legend
from osrad_desktop.engine.osrad.consequences import DockClip, PickClip, RollConsequence
from osrad_desktop.engine.osrad.gnar import OfferSecondWind, SecondWind, ShrugOff, why_not_second_wind
from osrad_desktop.engine.osrad.guesses import Guess, why_not_guess
from osrad_desktop.engine.osrad.hype import GiveHype, why_not_hype
from osrad_desktop.engine.osrad.kudos import Celebrate, Claim, why_not_claim
from osrad_desktop.engine.osrad.last_word import (
    Correct,
    SetHouseRules,
    Tally,
    UseBook,
    WrapItUp,
    why_not_change_book,
    why_not_house,
    why_not_now,
    why_not_wrap_up,
)
from osrad_desktop.engine.osrad.layout import moved, parse_layout, why_not_layout
from osrad_desktop.engine.osrad.legend import TONY, Legend
from osrad_desktop.engine.osrad.line import Linking, RollAway, next_features
from osrad_desktop.engine.osrad.moving_on import CallItADay, MoveOn, why_not_plan
from osrad_desktop.engine.osrad.pickup import SquareUp, new_pickup
from osrad_desktop.engine.osrad.rounds import NightFell, OfferLastTurn
from osrad_desktop.engine.osrad.season.history import with_weekend
from osrad_desktop.engine.osrad.season.host import HostFilmed
from osrad_desktop.engine.osrad.season.hosts import turns_of
from osrad_desktop.engine.osrad.season.stars import stars
from osrad_desktop.engine.osrad.seats import (
    HandOver,
    Hands,
    Join,
    Rename,
    SitOut,
    why_not_hand_over,
    why_not_join,
    why_not_rename,
    why_not_sit_out,
)
from osrad_desktop.engine.osrad.sk8 import Concede, Match, Sk8Began, Sk8Ended, why_not_concede
from osrad_desktop.engine.osrad.state import Call, HouseRules, Prize, RuleSet, Spot, Weekend
from osrad_desktop.engine.osrad.telling import Tell, Topic, why_not_tell
from osrad_desktop.engine.osrad.votes import Vote, why_not_vote
from osrad_desktop.engine.osrad.weekend import (
    Caption,
    LastPart,
    MoveClip,
    ReorderPart,
    ShowPart,
    Talk,
    WriteCaption,
    WriteCredit,
)
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.osrad.awards import every_award
from osrad_desktop.play.osrad.crew import roll_skater, roll_weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.season import season_weekend
from osrad_desktop.store.codec import dump_records, dump_state, load_records, load_state
from tests.seasons import season_at
from tests.story import MIXED, Story

WEEKENDS = int(os.environ.get("OSRAD_WEEKENDS", "200"))
MOST_STEPS = 5000
WORDS = ("Eel Wharf", "“Ünïcode” 🛹", 'a "quote" \\ and\na line')

ANSWERED_BY = {
    Throw: Faces,
    BuildSpot: (Place, PutOnDeck),
    DescribeSpot: Describe,
    ChooseSpot: (GoTo, BuildAnother),
    Linking: (SendIt, RollAway),
    Calling: (SendIt, SurpriseMe, Pass),
    WorkPool: (Arrange, Lay, Reroll, Lucky, Land, Bail),
    Celebrate: Claim,
    Challenger: PickLegend,
    (Match, SquareUp): Yes,
    DockClip: PickClip,
    ShowPart: (Talk, MoveClip, Caption),
    (ShrugOff, OfferSecondWind, OfferLantern, OfferLastTurn): (Yes, No),
}
STRAYS = (
    *(Faces((1,)), Place(()), PutOnDeck(), Describe("Yard"), GoTo(0), BuildAnother(), Yes(), No(), RollAway()),
    *(Lay(()), SurpriseMe(), Pass(), Arrange(()), Reroll(()), Lucky(), Land(), Bail(), Claim(), PickLegend()),
    *(PickClip(0), Talk(), SendIt(Call(Trick(()), 0))),
)


def propose(state, whim):
    """A random answer, and why the engine says that it is not allowed, if it is not."""
    prompt, luck = state.prompt, whim.random()
    if luck < 0.01:
        return Concede(), why_not_concede(state)
    if luck < 0.02:
        return SecondWind(), why_not_second_wind(state)
    if luck < 0.035:
        return propose_last_word(state, whim)
    if luck < 0.045:
        return CallItADay() if luck < 0.0365 else MoveOn(), why_not_plan(state)
    if luck < 0.055:
        seat = whim.randrange(len(state.skaters))
        return GiveHype(seat), why_not_hype(state, seat)
    if luck < 0.065:
        return propose_aside(state, whim)
    if luck < 0.08:
        fitting = next(answers for kind, answers in ANSWERED_BY.items() if isinstance(prompt, kind))
        return whim.choice([stray for stray in STRAYS if not isinstance(stray, fitting)]), "out of turn"
    luck = whim.random()
    match prompt:
        case RollConsequence(respected=False) if state.game.won and luck > 0.6:
            # Random crews so seldom win that Respect would hardly ever come up.
            return Faces((5,)), None
        case Throw():
            faces = tuple(whim.randint(1, sides) for sides in prompt.roll(state).sides)
            return (Faces(faces), None) if luck > 0.01 else (Faces((0, *faces[1:])), "no such face")
        case BuildSpot():
            return propose_layout(state.draft, whim)
        case DescribeSpot():
            return Describe(whim.choice(WORDS), whim.choice(WORDS)), None
        case ChooseSpot():
            spot = whim.randint(-1, len(state.spots))
            return (GoTo(spot), prompt.why_not(state, spot)) if luck < 0.8 else (BuildAnother(), why_not_build(state))
        case Linking(seat):
            if luck < 0.1:
                return RollAway(), None
            trick = whim.choice(every_trick(whim.choice(list(Approach))))
            call = Call(trick, whim.choice([*next_features(state), 0]), line=luck < 0.95)
            return SendIt(call), why_not_call(state, seat, call)
        case Calling(seat):
            return propose_call(state, seat, whim)
        case WorkPool():
            return propose_dice(state, whim)
        case Celebrate(seat):
            b_roll, hype = (whim.randint(-1, top) if whim.random() < 0.4 else None for top in (6, 4))
            claim = Claim(luck < 0.7, b_roll, hype, whim.random() < 0.3, whim.random() < 0.3)
            return claim, why_not_claim(state, seat, claim)
        case Challenger():
            number = whim.randint(0, 9)
            return (PickLegend(), None) if luck < 0.6 else (PickLegend(number), why_not_legend(state, number))
        case DockClip(seat):
            slot = whim.randint(-1, 6)
            return PickClip(slot), slot not in range(len(state.skaters[seat].clips))
        case ShowPart(seat):
            slot, to, slots = whim.randint(-1, 6), whim.randint(-1, 6), range(len(state.skaters[seat].clips))
            if luck < 0.15:
                return propose_edit(state, whim)
            if luck < 0.3:
                return MoveClip(slot, to), slot not in slots or to not in slots
            if luck < 0.6:
                return Caption(slot, "Second try"), slot not in slots
            return Talk(whim.choice(WORDS)), None
    return Yes() if luck < 0.5 or isinstance(prompt, Match | SquareUp) else No(), None


def propose_aside(state, whim):
    seat = whim.randint(-1, len(state.skaters))
    if whim.random() < 0.6:
        return Guess(seat, whim.random() < 0.5), why_not_guess(state, seat)
    topic = whim.choice(list(Topic))
    about = whim.choice((seat, whim.randint(-1, 4)))
    return Tell(seat, topic, about, whim.choice(WORDS)), why_not_tell(state, seat, topic, about)


def propose_edit(state, whim):
    seat = whim.randrange(len(state.skaters))
    slots = range(len(state.skaters[seat].clips))
    slot = whim.randint(-1, 2)
    return whim.choice(
        [
            (WriteCaption(seat, slot, whim.choice(WORDS)), slot not in slots),
            (ReorderPart(seat, slot, 0), slot not in slots),
            (WriteCredit(seat, whim.choice(WORDS)), None),
        ]
    )


def propose_last_word(state, whim):
    seat = whim.randrange(len(state.skaters))
    fix = Correct(whim.choice(list(Tally)), whim.randint(-1, 7), seat)
    rules = HouseRules(*(whim.random() < 0.4 for _ in range(5)))
    name = f"Skater {whim.random()}"
    hands = whim.choice(list(Hands))
    if state.outing and whim.random() < 0.1:
        return WrapItUp(), why_not_wrap_up(state)
    return whim.choice(
        [
            (fix, fix.why_not(state)),
            (fix, fix.why_not(state)),
            (SetHouseRules(rules), why_not_now(state) or why_not_house(state, rules)),
            (WrapItUp(), why_not_wrap_up(state)) if whim.random() < 0.05 else (fix, fix.why_not(state)),
            (UseBook(whim.choice((Book(), Book(), random_book(whim)))), why_not_change_book(state)),
            (Join(replace(roll_skater(whim), name=name)), why_not_join(state)),
            (SitOut(seat), why_not_sit_out(state, seat)),
            (Rename(seat, name), why_not_rename(state)),
            (HandOver(whim.choice((None, seat)), hands), why_not_hand_over(state, hands)),
        ]
    )


def propose_layout(draft, whim):
    luck = whim.random()
    if luck < 0.2:
        cell = whim.choice((None, (whim.randint(-1, 3), whim.randint(-1, 3))))
        return Place(moved(draft.cells, whim.randrange(len(draft.faces)), cell)), None
    if luck < 0.3 or not why_not_layout(draft.faces, draft.cells):
        return PutOnDeck(), why_not_layout(draft.faces, draft.cells)
    return Place(arrange(draft.faces, whim.choice(list(Goal)))), None


def propose_call(state, seat, whim):
    luck = whim.random()
    if luck < 0.08:
        return (Pass(), None) if luck < 0.04 else (SurpriseMe(), why_not_surprise(state, seat))
    kinds = whim.choices(list(Kind), k=whim.choice((1, 1, 2)))
    parts = tuple(Part(kind, whim.randint(1, whim.choice((4, 4, 21)))) for kind in kinds)
    trick = Trick(parts, whim.choices(list(Approach), (4, 1, 1))[0])
    call = Call(trick, whim.randint(0, len(state.spot.areas)), whim.random() < 0.3, whim.choice(WORDS))
    call = replace(call, freestyle=is_freestyle(state, trick) != (luck > 0.98))
    return SendIt(call), why_not_call(state, seat, call)


def propose_dice(state, whim):
    attempt, luck = state.trying, whim.random()
    dice = tuple(whim.sample(range(attempt.pool), whim.randint(0, min(attempt.pool, attempt.tech + 1))))
    if attempt.call.freestyle and whim.random() < 0.2:
        trick = whim.choice(every_trick(attempt.call.trick.approach)[:60])
        return Aim(trick), why_not_aim(state, trick)
    if state.street and whim.random() < 0.2:
        trick = whim.choice([*tweaks.tweaks(state), attempt.called, Trick((Part(Kind.FLIP, 2),))])
        return Aim(trick), why_not_aim(state, trick)
    if luck < 0.05:
        row = tuple(whim.sample(range(attempt.pool + 1), whim.randint(0, attempt.pool)))
        return Lay(row, dice[:1]), board.why_not_row(attempt, row, dice[:1])
    if luck < 0.1:
        slots = tuple(whim.choice((None, whim.randint(0, attempt.pool))) for _ in attempt.slots)
        return Arrange(slots, dice[:1]), board.why_not_arrangement(attempt, slots, dice[:1])
    if luck < 0.2:
        return (Bail(), None) if luck < 0.14 else (Lucky(), why_not_lucky(state))
    if luck < 0.25 or not board.why_not_land(attempt):
        return Land(), board.why_not_land(attempt)
    if luck < 0.95 and board.can_land(attempt):
        return Arrange(board.laid_out(attempt)), None
    return Reroll(dice), why_not_reroll(attempt, dice)


def check_bounds(state):
    assert 0 <= state.day <= 3 and 0 <= state.daylight <= 6
    assert len(set(state.waiting)) == len(state.waiting)
    for skater in state.skaters:
        assert 0 <= skater.gnar <= skater.full_gnar
        assert len(skater.clips) <= 5 + state.cameo
        assert all(0 <= clip.points <= clip.score for clip in skater.clips)
    for spot in state.spots:
        assert 0 <= spot.kickout <= 6 and 0 <= spot.fame <= 6
    if attempt := state.attempt:
        assert attempt.tech >= 0 and attempt.rerolls >= 0 and attempt.rerolls + attempt.spent <= 2
        assert len(attempt.sequence) <= attempt.pool and len(attempt.faces) in (0, attempt.pool)
    assert 1 <= len(state.active) <= 4
    lines = [clip.landings for skater in state.skaters for clip in skater.clips]
    for line in (state.line, *lines):
        assert len(line) <= (3 if state.street else 1)
        assert len({landing.feature for landing in line}) == len(line)
        assert all(len(one.dice) < len(after.dice) for one, after in pairwise(line))
    if game := state.sk8:
        assert all(one.letters < 3 or (one.letters == 3 and one.out) for one in game.order)
        assert len(set(game.sets)) == len(game.sets)
    if isinstance(state.prompt, Calling | Linking | Match):
        assert state.skaters[state.prompt.whose(state)].gnar > 0 and state.prompt.whose(state) in state.active
        # A clock that is corrected during S.K.8. takes effect when the game ends.
        assert state.daylight < 6 or state.dusk or (state.sk8 and state.corrected)
        # S.K.8. on its own has no Legend track.
        assert (state.spot.fame >= 1 or state.pickup) and (state.sk8 or state.spot.kickout < 6)


def random_book(whim):
    def bodies():
        return tuple(tuple(whim.choices(range(1, 7), k=whim.randint(0, 4))) for _ in range(20))

    return Book(bodies(), bodies())


def play_weekend(seed, saved, rules):
    whim = Random(seed)
    game = Story(roll_weekend(whim, players=1 + seed % 4, rule_set=rules))
    play_out((game.with_state(book=random_book(whim)) if seed % 5 == 0 else game).state, seed, whim, saved)


def play_season_weekend(seed, saved):
    whim = Random(seed)
    number = 1 + seed % 8
    season = season_at(number, places=2, skater=roll_skater(whim), seed=seed)
    weekend = season_weekend(season, number, whim, whim.choice((None, *season.places[:2])))
    state, events = play_out(weekend, seed, whim, saved)
    host = state.outing.fixture.host
    assert {event.legend.number for event in events if isinstance(event, Sk8Began)} == (
        set() if host.number == TONY and state.day < 3 else {host.number}
    )
    assert sum(isinstance(event, HostFilmed) for event in events) == turns_of(host)
    after = with_weekend(season, state)
    assert after.results[-1].stars == stars(state) and with_weekend(after, state) == after
    OSRAD.check(state, (state, *events))
    OSRAD.seasons.check(after, [state])


def play_pickup(seed, saved):
    whim = Random(seed)
    spot = Spot("Eel Wharf", *parse_layout(MIXED))
    state, events = answer_at_random(new_pickup(roll_skater(whim), Legend(1 + seed % 8), spot), seed, whim, saved)
    assert isinstance(events[-1], Sk8Ended) and events[-1].won == state.game.won


def answer_at_random(state, seed, whim, saved):
    """Every class goes through the codec the first few times that it is `saved`, and now and then after that."""
    events = []
    assert load_state(Weekend, dump_state(state)) == state
    saved.update(map(type, state.agenda))
    for step in range(MOST_STEPS):
        if state.prompt is None:
            break
        for _ in range(1000):
            answer, refused = propose(state, whim)
            if not refused:
                break
            with pytest.raises(Refusal):
                advance(state, answer)
        else:
            pytest.fail(f"nothing answers {state.prompt}")
        state, beats = advance(state, answer)
        told = tuple(beat.event for beat in beats)
        events += told
        check_bounds(state)
        kinds = {type(record) for record in (answer, *told, *state.agenda)}
        if (seed + step) % 50 == 0 or any(saved[kind] < 10 for kind in kinds):
            saved.update(kinds)
            loaded = load_state(Weekend, dump_state(state))
            # Equality would take a string for its enum, or a bare tuple for a named one.
            assert repr(loaded) == repr(state)
            assert repr(load_records(Weekend, Answer, dump_records([answer]))) == repr((answer,))
            assert load_records(Weekend, Event, dump_records(told)) == told
            state = loaded
    assert state.agenda == ()
    return state, events


def play_out(weekend, seed, whim, saved):
    state, events = answer_at_random(weekend, seed, whim, saved)
    nights = [event.day for event in events if isinstance(event, NightFell)]
    assert nights == list(range(1, state.day if state.wrapped_up else 4))
    assert isinstance(events[-1], LastPart)
    vote_at_random(state, whim, saved)
    assert {award.seat for award in every_award(state, events)} == set(range(len(state.skaters)))
    return state, events


def vote_at_random(state, whim, saved):
    vote = Vote(whim.randint(-1, 3), whim.choice(list(Prize)), whim.randint(-1, 3))
    if why_not_vote(state, vote.seat, vote.nominee):
        with pytest.raises(Refusal):
            advance(state, vote)
        return
    voted = advance(state, vote).state
    saved[Vote] += 1
    assert repr(load_state(Weekend, dump_state(voted))) == repr(voted) != repr(state)
    assert repr(load_records(Weekend, Answer, dump_records([vote]))) == repr((vote,))


def classes(base):
    below = {kind for child in base.__subclasses__() for kind in (child, *classes(child))}
    return {
        kind
        for kind in below
        if kind.__module__.startswith(("osrad_desktop.engine.flow", "osrad_desktop.engine.osrad."))
    }


def test_random_weekends_finish_within_bounds_and_survive_saving():
    saved = Counter()
    for seed, rules in product(range(WEEKENDS), RuleSet):
        try:
            play_weekend(seed, saved, rules)
        except Exception as error:
            error.add_note(f"in the weekend with seed {seed}, {rules}")
            raise
    for seed in range(max(8, WEEKENDS // 5)):
        try:
            play_season_weekend(seed, saved)
            play_pickup(seed, saved)
        except Exception as error:
            error.add_note(f"in the season's weekend or the pickup game with seed {seed}")
            raise
    every = {kind for base in (Step, Answer, Event) for kind in classes(base) if is_dataclass(kind)}
    assert {kind.__name__ for kind in every - set(saved)} == set()
