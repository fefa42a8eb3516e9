import pytest

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.challenge import PickLegend
from osrad_desktop.engine.osrad.legend import LOCALS, Legend, repertoire, signature_trick
from osrad_desktop.engine.osrad.sk8 import Sk8Ended
from osrad_desktop.play.osrad.legend_words import VOICES, Occasion
from osrad_desktop.play.osrad.sk8_words import cost_of_a_miss, to_match
from osrad_desktop.play.osrad.taunts import taunt, taunts
from tests.story import at_spot, in_sk8, on_the_street, pair


def quick(crew=None):
    game = on_the_street(crew=crew).with_spot(fame=5).lands().link("smith", on=1).nail().roll_away().claim()
    return game.answer(PickLegend(1))


def occasion_of(game, skater="Wren", trick="Kickflip"):
    said = taunt(game.state, game.events)
    voice = VOICES[game.state.game.legend.local.key]
    (occasion,) = (one for one in voice if said in [line.format(skater=skater, trick=trick) for line in voice[one]])
    return occasion


@pytest.mark.parametrize("number", range(1, len(LOCALS) + 1))
def test_a_legends_dice_can_call_their_signature_and_their_pool_can_land_it(number):
    legend = Legend(number)
    assert signature_trick(legend) in repertoire(legend, Book())
    assert Book().why_not_fit(signature_trick(legend), legend.flip, legend.grind) is None


def test_each_legend_has_lines_for_every_occasion_and_shares_none():
    assert all(VOICES[local.key][occasion] for local in LOCALS for occasion in Occasion)
    lines = [line for voice in VOICES.values() for lines in voice.values() for line in lines]
    assert len(set(lines)) == len(lines)


def test_a_line_names_a_trick_or_a_skater_only_where_there_is_one():
    theirs = (Occasion.SETS, Occasion.LANDS, Occasion.MISSES, Occasion.CREW_LANDS)
    for voice in VOICES.values():
        for occasion, lines in voice.items():
            assert "{trick}" not in "".join(lines) or occasion in theirs
            assert "{skater}" not in "".join(lines) or occasion in (Occasion.CREW_LANDS, Occasion.CREW_MISSES)


def test_what_is_said_fits_what_has_just_happened():
    game = in_sk8()
    assert occasion_of(game) is Occasion.ARRIVES
    assert occasion_of(game.legend_calls(2).nail(), trick="5-0") is Occasion.SETS
    assert occasion_of(game.miss()) is Occasion.CREW_MISSES
    assert occasion_of(game.legend_calls(5).nail()) is Occasion.SIGNATURE
    assert "their signature trick" in to_match(game.state, 0, game.prompt.call)
    assert occasion_of(game.miss()) is Occasion.CREW_ON_THE_LAST_LETTER
    assert occasion_of(game.legend_calls(3).miss()) is Occasion.MISSES
    assert occasion_of(game.lands("kickflip")) is Occasion.CREW_LANDS
    assert occasion_of(game.ready().nail()) is Occasion.LANDS
    assert occasion_of(game.lands("heelflip").ready().miss()) is Occasion.TAKES_A_LETTER
    assert occasion_of(game.lands("shuvit").ready().miss()) is Occasion.ON_THE_LAST_LETTER
    assert occasion_of(game.lands("lipslide").ready().miss()) is Occasion.LOSES


def test_a_legend_who_wins_gloats_and_knows_a_concession():
    assert occasion_of(in_sk8().with_letters(0, 2).legend_calls(2).nail().miss()) is Occasion.WINS
    assert occasion_of(in_sk8().concede()) is Occasion.CONCEDED


def test_a_hostile_legend_brings_their_grudge():
    game = at_spot().with_state(follower=Legend(1, grudge=1)).summon()
    assert occasion_of(game) is Occasion.RETURNS
    assert occasion_of(game.legend_calls(2).nail()) is Occasion.GRUDGE


def test_a_legend_falls_silent_rather_than_say_anything_twice():
    game = in_sk8()
    for trick in (1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 15, 16):
        game.legend_calls(trick).nail().nail().ready()
    said = taunts(game.state, game.events)
    spoken = [line for line in said if line]
    assert len(set(spoken)) == len(spoken) == 20
    assert said[-1] == ""


def test_a_taunt_gives_away_nothing_that_is_still_to_be_shown():
    game = in_sk8().with_letters(0, 2).legend_calls(2).nail()
    before = taunt(game.state, game.events)
    shown = game.events[-1]
    assert game.miss().told(Sk8Ended)
    assert taunt(game.state, game.events, shown) == before != taunt(game.state, game.events)


def test_the_cost_of_a_miss_follows_the_rules_and_the_letters():
    assert cost_of_a_miss(in_sk8().state, 0) == "Miss, and you lose the set"
    kickflip = in_sk8().legend_calls(2, d6=5).attempt.call.trick
    hammer = signature_trick(Legend(6))
    assert cost_of_a_miss(in_sk8(crew=pair()).with_letters(0, 1, 2).state, 0, hammer) == "Miss, and you take the K"
    assert cost_of_a_miss(in_sk8(crew=pair()).with_letters(0, 1, 2).state, 1, kickflip) == "Miss, and you are out"
    assert cost_of_a_miss(quick().state, 0) == "Miss, and you take the S"
    assert cost_of_a_miss(quick(pair()).state, 0, hammer) == "Miss, and we take S and K"
    assert cost_of_a_miss(quick(pair()).with_letters(0, 1, 1).state, 0, hammer) == "Miss, and we lose"
