"""The narration: it fits what happened, never repeats in a day, and follows from the log alone."""

import re
from copy import copy
from dataclasses import replace
from random import Random

import pytest

from osrad_desktop.engine.osrad.attempt import Aim, Bailed, Land, Landed
from osrad_desktop.engine.osrad.board import Stomp
from osrad_desktop.engine.osrad.book import FLIPS, GRINDS
from osrad_desktop.engine.osrad.features import FEATURES, Condition
from osrad_desktop.engine.osrad.hype import GiveHype
from osrad_desktop.engine.osrad.rounds import DayBegan
from osrad_desktop.engine.osrad.skater import Steez
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.play.osrad import narration_asides as asides
from osrad_desktop.play.osrad import narration_deeds as deeds
from osrad_desktop.play.osrad.narration import LONGEST, Narrator
from osrad_desktop.play.osrad.narration_facts import Fact, Outcome, outcome_of
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from tests.seasons import play_out
from tests.story import MIXED, at_spot, dwarf, elf, human, new_game, on_the_street, orc, pair


def tellings(log, state):
    narrator = Narrator()
    return [narrator.telling(event, log, state) for event in log if isinstance(event, Landed | Bailed)]


def flat(phrases):
    if isinstance(phrases, str):
        return [phrases]
    return [one for inner in (phrases.values() if isinstance(phrases, dict) else phrases) for one in flat(inner)]


DEEDS = flat(
    (
        deeds.ANYONE,
        deeds.CLEAN,
        deeds.SKETCHY,
        deeds.KINDS,
        deeds.APPROACHES,
        deeds.TRICKS,
        deeds.STEEZES,
        deeds.LEGENDS,
    )
)
ASIDES = flat((asides.FACTS, asides.CONDITIONS, asides.FEATURES))


@pytest.fixture(scope="module", params=[(rules, seed) for rules in RuleSet for seed in (1, 2)])
def weekend(request):
    """For four bots. With the second seed they all have the same Steez, which is the hardest case."""
    rules, seed = request.param
    steezes = list(Steez)[2:] if seed == 1 else [Steez.LOUD] * 4
    crew = [replace(who, steez=steez) for who, steez in zip((human(), dwarf(), elf(), orc()), steezes, strict=True)]
    table = Table.start(OSRAD, new_game(crew, range(4), rules).state, None, Random(seed))
    play_out(table)
    return table.log, table.state


def test_no_phrase_comes_twice_in_a_day(weekend):
    log, state = weekend
    narrator = Narrator()
    days = []
    for event in log:
        if isinstance(event, DayBegan):
            days.append([])
        elif isinstance(event, Landed | Bailed):
            told = narrator.telling(event, log, state)
            assert told.deed in DEEDS
            days[-1] += filter(None, (told.deed, told.aside))
    assert sum(map(len, days)) > 80
    assert all(len(day) == len(set(day)) for day in days)


def test_each_line_is_short_and_fits_its_attempt(weekend):
    for event, deed, _, words in tellings(*weekend):
        assert len(words) <= LONGEST
        assert "{" not in words
        assert words.count(". ") <= 1
        landed = isinstance(event, Landed)
        assert deed not in deeds.SKETCHY or (landed and event.stomp is Stomp.FREE and not event.clean)
        assert deed not in deeds.CLEAN or (landed and event.clean)
        assert event.call.trick.kind_name != "flip" or not re.search(r"\b(edge|grind|slides?)\b", deed)
        assert all(deed not in deeds.ANYONE[other] for other in Outcome if other is not outcome_of(event))


def test_told_as_it_happens_or_afterwards_it_is_the_same(weekend):
    log, state = weekend
    live = Narrator()
    ends = [at + 1 for at, event in enumerate(log) if isinstance(event, Landed | Bailed)]
    afterwards = tellings(log, state)
    assert [live.telling(log[end - 1], log[:end], state) for end in ends] == afterwards
    undone = log[: ends[20]]
    assert live.telling(undone[-1], undone, state) == afterwards[20]
    reopened = [copy(event) for event in log]
    assert live.telling(log[ends[-1] - 1], reopened, state) == afterwards[-1]


def test_an_ending_that_takes_the_place_of_an_undone_one_is_told_afresh():
    game = at_spot().call("kickflip").roll(2, 4, 3)
    before = list(game.events)
    state = game.state
    landing = game.land().last(Landed)
    narrator = Narrator()
    narrator.tell(landing, [*before, landing], state)
    game.state = state
    bail = game.bail().last(Bailed)
    assert narrator.telling(bail, [*before, bail], state) == tellings([*before, bail], state)[0]


def tweak():
    return on_the_street().call("kickflip").roll(2, 4, 5).answer(Aim(read_trick("tre flip"))).answer(Land())


def hyped():
    return on_the_street(crew=pair()).call("kickflip").answer(GiveHype(1))


def linked():
    return on_the_street().lands("kickflip").link("tre flip", 1)


STORIES = {
    Fact.AT_LAST: lambda: at_spot().bails("smith").lands("smith"),
    Fact.AFTER_A_SLAM_HERE: lambda: at_spot().bails("smith", ones=1).lands("kickflip"),
    Fact.SLAMMED_HERE_AGAIN: lambda: at_spot().bails("smith", ones=1).bails("kickflip", ones=1),
    Fact.TWEAKED: tweak,
    Fact.LINE_OF_THREE: lambda: linked().nail().link("kickflip to smith", 2).nail(),
    Fact.LINKED: lambda: linked().nail(),
    Fact.LINK_MISSED: lambda: linked().miss(),
    Fact.LANDED_ON_LAST_GNAR: lambda: at_spot().bails("smith", ones=2).lands("kickflip", on=1),
    Fact.MISSED_ON_LAST_GNAR: lambda: at_spot().bails("smith", ones=2).bails("kickflip", ones=1, on=1),
    Fact.MISSED_AGAIN: lambda: at_spot().bails("smith").bails("smith"),
    Fact.LANDED_WITH_HYPE: lambda: hyped().nail(),
    Fact.MISSED_WITH_HYPE: lambda: hyped().miss(),
    Fact.CLEAN: lambda: at_spot().lands(),
    Fact.LAST_REROLL: lambda: at_spot().call("kickflip").roll(3, 4, 5).reroll(0, to=(6,)).reroll(0, to=(2,)).land(),
    Fact.STREAK: lambda: (
        at_spot(fame=1).lands().lands().lands().call("kickflip").roll(3, 4, 5).reroll(0, to=(2,)).land()
    ),
    Fact.SLUMP: lambda: at_spot().bails("smith").bails("kickflip").bails("heelflip"),
    Fact.MANY_ONES: lambda: at_spot().bails("smith", ones=2),
    Fact.LANDED_BEFORE: lambda: at_spot().lands("smith").bails("smith"),
}


@pytest.mark.parametrize("fact", Fact)
def test_it_remembers(fact):
    game = STORIES[fact]()
    assert tellings(game.events, game.state)[-1].aside in asides.FACTS[fact]


def test_one_skaters_past_is_not_anothers():
    game = at_spot(crew=pair()).bails("smith", ones=2).bails("smith", ones=1)
    assert tellings(game.events, game.state)[-1].aside not in flat(asides.FACTS)


def test_a_day_that_uses_up_every_phrase_still_never_repeats():
    game = at_spot(MIXED).bails("smith")
    told = tellings([copy(game.last(Bailed)) for _ in range(120)], game.state)
    assert len({one.deed for one in told}) == 120
    assert told[-1].words == "adds bail number 120 to a very long day."


def test_any_name_goes_in_front_as_it_is():
    game = at_spot(crew=[human("{trick} & Sons")]).lands()
    (told,) = tellings(game.events, game.state)
    assert Narrator().tell(told.event, game.events, game.state) == f"{{trick}} & Sons {told.words}"


def test_every_trick_feature_and_condition_has_words_of_its_own():
    assert set(deeds.TRICKS) == {part.name for part in FLIPS + GRINDS}
    assert set(asides.FEATURES) == {feature.name for feature in FEATURES}
    assert set(asides.CONDITIONS) == set(Condition)
    phrases = DEEDS + ASIDES
    assert len(set(phrases)) == len(phrases)
    assert not [phrase for phrase in phrases if re.search(r"\b(he|she|his|her|him)\b", phrase, re.IGNORECASE)]
    assert {blank for phrase in phrases for blank in re.findall(r"{(.*?)}", phrase)} == {
        *("trick", "called", "feature", "where")
    }
