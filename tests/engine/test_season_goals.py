"""Each goal, one step short of its target: something near the mark leaves it unmet, and the thing itself meets it."""

from dataclasses import replace

import pytest

from osrad_desktop.engine.osrad.attempt import Aim, Land, Landed
from osrad_desktop.engine.osrad.building import RollSpot
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.line import Linking
from osrad_desktop.engine.osrad.season.fixture import Fixture, Outing, Star, Twist
from osrad_desktop.engine.osrad.season.goal import Goal, Progress
from osrad_desktop.engine.osrad.season.goals import GoalMet, target
from osrad_desktop.engine.osrad.season.stars import stars
from osrad_desktop.engine.osrad.skater import Landing
from osrad_desktop.engine.osrad.state import Vibe
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.play.osrad.goal_words import standing
from tests.story import GNARLY, MIXED, PLAIN, TECHNICAL, TRICKY, clip, human, on_the_street

# The Watch Captain's signature is the Crooked.
HOST = Legend(1)
GAP = "4 55 1"
SECOND = 1


def chasing(goal, count=0, layout=PLAIN, seen=()):
    """It is the second of the fixture's goals, and the others have been met."""
    done = Progress(1, met=True)
    fixture = Fixture(1, HOST, Twist.THEIR_DISTRICT, (Goal.EARLY_WIN, goal, Goal.ROUT))
    outing = Outing("season", "try", fixture, progress=(done, Progress(count, seen=seen), done))
    return on_the_street(layout, crew=[human(flip=3, grind=3, tech=2)], fame=1).with_state(outing=outing)


def progress(game):
    return game.state.outing.progress[SECOND]


def film(game, *tricks, on=0):
    """Each is landed clean, on the next feature along."""
    for place, trick in enumerate(tricks):
        game.lands(trick, on=game.feature(on) + place, line=place > 0)
    return game.roll_away() if game.asks(Linking) else game


def films(*tricks, on=0):
    return lambda game: film(game, *tricks, on=on)


def tweaks(spare, trick):
    return lambda game: game.call("kickflip").roll(2, 4, spare, spare).answer(Aim(read_trick(trick))).answer(Land())


def builds(layout):
    return lambda game: game.with_state(agenda=(RollSpot(), *game.state.agenda)).build(layout)


def adds_to(*clips, trick="kickflip", on=0):
    return lambda game: film(game.with_skater(clips=clips), trick, on=on).claim(clip=True)


def with_links(*tricks):
    links = tuple(Landing(1, read_trick(trick), (2, 4), 0) for trick in tricks[1:])
    return replace(clip(tricks[0]), links=links)


def five_features(first):
    """Four are on film: three of this spot's, and one of the next's."""
    clips = (*(replace(clip(), feature=feature) for feature in (1, 2, 3)), replace(clip(), spot=1))
    return adds_to(*clips, on=first)


def last_round(turn):
    return lambda game: turn(game.with_state(daylight=5))


def swaps_for(score):
    return lambda game: film(game.with_skater(clips=(clip(score=score),)), "kickflip").claim(b_roll=0)


def hurt_and_claims(**claim):
    return lambda game: film(game.with_skater(gnar=1), "kickflip").claim(**claim)


def in_sk8(game, day=1):
    """The host has come, and has missed their first set."""
    film(game.with_state(day=day).with_spot(fame=5), "kickflip", "smith").claim()
    return game.legend_calls(2).miss()


def wins(letters=0, day=1):
    return lambda game: in_sk8(game, day).with_letters(2, letters).lands("kickflip").claim().miss()


def by_lantern(game):
    return film(game.with_skater(lantern=True).call_it_a_day().yes(), "kickflip to smith")


# Twelve different tricks.
SIX_COMBOS = (
    with_links("heelflip to 50-50", "shuvit to 5-0", "tre flip to boardslide"),
    with_links("laserflip to lipslide", "hardflip to crooked", "big spin to smith"),
)
# A fresh, clean Kickflip scores 6. For each goal: what misses it, what meets it, and the spot if that matters.
CASES = {
    Goal.LINE_OF_THREE: (films("kickflip", "smith"), films("kickflip", "smith", "darkslide")),
    Goal.LINKS: (films("kickflip"), films("kickflip", "smith")),
    Goal.BIG_LINE: (films("kickflip", "smith"), films("kickflip", "smith", "darkslide")),
    Goal.FLIP_LINES: (films("kickflip", "smith"), films("kickflip", "tre flip")),
    Goal.GRIND_LINES: (films("smith"), films("50-50", "smith")),
    Goal.BOTH_WAYS: (films("switch kickflip", "switch smith"), films("switch kickflip", "fakie smith")),
    Goal.COMBO_LINES: (films("kickflip", "shuvit to smith"), films("kickflip to 50-50", "shuvit to smith")),
    Goal.FAKIE_ON_GNARLY: (films("fakie kickflip"), films("fakie kickflip", on=GNARLY), MIXED),
    Goal.SWITCH: (films("switch kickflip", "darkslide"), films("kickflip", "switch smith")),
    Goal.SIX_DICE: (films("tre flip to smith"), films("tre flip to darkslide")),
    Goal.COMBOS: (adds_to(*SIX_COMBOS), adds_to(*SIX_COMBOS, trick="kickflip to smith")),
    Goal.SIGNATURE: (films("kickflip to crooked"), films("fakie crooked")),
    Goal.DOUBLE_FLIPS: (films("double heel"), films("double flip")),
    Goal.DARKSLIDES: (films("hospital flip"), films("darkslide")),
    Goal.CLEAN: (lambda game: game.call("kickflip").roll(4, 6, 6, 6).reroll(1, to=(2,)).land(), films("kickflip")),
    Goal.TWEAKS: (films("tre flip"), tweaks(5, "tre flip")),
    Goal.TWEAK_TO_FAKIE: (tweaks(1, "switch kickflip"), tweaks(1, "fakie kickflip")),
    Goal.WHOLE_POOL: (films("smith"), films("darkslide")),
    Goal.STREAK: (lambda game: game.bails().lands(), films("kickflip")),
    Goal.FIVE_FEATURES: (five_features(1), five_features(0), MIXED),
    Goal.NO_FILLER: (
        adds_to(*[clip(score=12)] * 4, trick="darkslide", on=GNARLY),
        adds_to(*[clip(score=12)] * 4, trick="tre flip to darkslide", on=GNARLY),
        MIXED,
    ),
    Goal.BIG_PART: (adds_to(clip(score=73)), adds_to(clip(score=74))),
    Goal.VARIETY: (
        adds_to(*SIX_COMBOS, trick="kickflip to smith"),
        adds_to(*SIX_COMBOS, trick="kickflip to tailslide"),
    ),
    Goal.NO_COMBOS: (adds_to(clip(score=49), trick="kickflip to smith"), adds_to(clip(score=49))),
    Goal.BIG_SUM: (builds("6 6 6 1"), builds("6 6 6 2")),
    Goal.TECHNICAL_SPOT: (builds(TRICKY), builds("3 3 4 3")),
    Goal.SECRET_LINES: (builds("1 3 3 2"), builds("1 4 3 2")),
    Goal.FOUR_CONDITIONS: (builds(PLAIN), builds("1 2 3 4")),
    Goal.TECHNICAL: (films("kickflip"), films("kickflip", on=TECHNICAL), TRICKY),
    Goal.GAPS: (films("kickflip", on=0), films("kickflip", on="Gutter Gap"), GAP),
    Goal.KICKED_OUT: (lambda game: game.with_spot(kickout=4).bails(), lambda game: game.with_spot(kickout=5).bails()),
    Goal.UNDER_GUARD: (films("kickflip"), lambda game: film(game.with_spot(vibe=Vibe.ACTIVE_GUARDS), "kickflip")),
    Goal.FAMOUS: (
        lambda game: film(game.with_spot(fame=4), "kickflip", "smith").claim(),
        lambda game: film(game.with_spot(fame=5), "kickflip", "smith").claim(),
    ),
    Goal.LOCAL: (lambda game: film(game.passes().move_on(1).arrive(), "kickflip"), films("kickflip")),
    Goal.DAY_WITHOUT_A_SLAM: (last_round(lambda game: game.bails(ones=1)), last_round(lambda game: game.bails())),
    Goal.LAST_GNAR: (lambda game: game.with_skater(gnar=2).lands(), lambda game: game.with_skater(gnar=1).lands()),
    Goal.BIG_DAY: (lambda game: film(game.next_morning(), "kickflip"), films("kickflip")),
    Goal.LOCKED_IN: (films("kickflip"), lambda game: film(game, "kickflip").claim(lock_in=True).lands()),
    Goal.B_ROLL: (swaps_for(6), swaps_for(5)),
    Goal.GET_HYPE: (hurt_and_claims(lock_in=True), hurt_and_claims(hype=0)),
    Goal.LANTERN: (films("kickflip to smith"), by_lantern),
    Goal.HAMMERS: (lambda game: in_sk8(game).lands("smith"), lambda game: in_sk8(game).lands("darkslide")),
    Goal.ROUT: (wins(letters=2), wins(letters=1)),
    Goal.EARLY_WIN: (wins(day=3), wins(day=2)),
    Goal.SK8_CLIPS: (adds_to(), lambda game: in_sk8(game).lands("smith").claim(clip=True)),
}
# Those that count each thing once, with the name that a Kickflip on the first feature has for them.
ONCE_EACH = {Goal.TOUR: "0", Goal.SAMPLER: "Cracked Flagstone Steps"}


def assert_met(game, goal, met):
    assert progress(game).met == met
    assert game.told(GoalMet) == [GoalMet(SECOND, goal)] * met
    assert (Star.SECOND_GOAL in stars(game.state)) == met


def test_every_goal_has_a_case():
    assert {*CASES, *ONCE_EACH} == set(Goal)
    assert len(Goal) >= 40


@pytest.mark.parametrize("met", [False, True])
@pytest.mark.parametrize("goal", CASES, ids=lambda goal: goal.name)
def test_a_goal_is_met_by_what_it_asks_and_not_by_less(goal, met):
    misses, meets, *layout = CASES[goal]
    game = chasing(goal, target(goal) - 1, *layout)
    (meets if met else misses)(game)
    assert_met(game, goal, met)


@pytest.mark.parametrize("met", [False, True])
@pytest.mark.parametrize("goal", ONCE_EACH, ids=lambda goal: goal.name)
def test_a_place_counts_once(goal, met):
    others = [f"other {number}" for number in range(target(goal) - 2)]
    seen = (*others, "one more" if met else ONCE_EACH[goal])
    assert_met(film(chasing(goal, len(seen), seen=seen), "kickflip"), goal, met)


@pytest.mark.parametrize("goal", Goal, ids=lambda goal: goal.name)
def test_the_wording_is_short_and_gives_the_target(goal):
    in_words = {Goal.LINE_OF_THREE: 3, Goal.FIVE_FEATURES: 5, Goal.DAY_WITHOUT_A_SLAM: 6}
    assert str(target(goal)) in goal.replace("-point", "").split() or target(goal) == in_words.get(goal, 1)
    assert len(goal) <= 40


def test_a_goal_is_told_straight_after_the_landing_that_meets_it_and_only_once():
    game = chasing(Goal.DARKSLIDES, target(Goal.DARKSLIDES) - 1).lands("darkslide")
    assert game.events[game.events.index(game.last(Landed)) + 1] == GoalMet(SECOND, Goal.DARKSLIDES)
    film(game.roll_away(), "darkslide")
    assert_met(game, Goal.DARKSLIDES, True)


def test_a_goal_stays_met_when_its_clip_is_swapped_away():
    game = adds_to(clip(score=74))(chasing(Goal.BIG_PART))
    film(game, "shuvit").claim(b_roll=0)
    assert game.skater.total < target(Goal.BIG_PART)
    assert_met(game, Goal.BIG_PART, True)


def test_a_line_that_is_lost_is_not_filmed():
    game = chasing(Goal.LINE_OF_THREE).lands("kickflip").lands("smith", on=1, line=True)
    assert progress(game.bails("darkslide", on=2, line=True)) == Progress()


def test_a_plain_ollie_and_the_hosts_tricks_count_for_nothing():
    assert progress(film(chasing(Goal.CLEAN), "ollie")).count == 0
    game = in_sk8(chasing(Goal.STREAK)).lands("smith").claim().nail()
    assert game.last(Landed).rider == HOST
    assert progress(game).count == 3


@pytest.mark.parametrize("idle", [lambda game: game.passes(), lambda game: film(game, "ollie").ready()])
def test_a_turn_that_risks_nothing_spoils_a_day_with_no_slam_until_the_morning(idle):
    game = idle(chasing(Goal.DAY_WITHOUT_A_SLAM))
    assert standing(game.state, SECOND) == "Not today"
    assert standing(game.next_morning().bails().state, SECOND) == "1 of 6"


def test_progress_is_put_in_words():
    assert standing(chasing(Goal.FIVE_FEATURES, 2).state, SECOND) == "2 of 5"
    game = chasing(Goal.FAKIE_ON_GNARLY, layout=MIXED)
    assert standing(game.state, SECOND) == "Not yet"
    assert standing(game.lands("fakie kickflip", on=GNARLY).state, SECOND) == "Met"
