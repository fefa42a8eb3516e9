"""Section 1: skaters and their gifts."""

from dataclasses import replace
from itertools import product

import pytest

from osrad_desktop.engine.osrad.attempt import Lucky
from osrad_desktop.engine.osrad.call import terms
from osrad_desktop.engine.osrad.gnar import ShrugOff
from osrad_desktop.engine.osrad.skater import Species, Stance, Steez, Style, spreads
from osrad_desktop.engine.osrad.weekend import new_weekend
from osrad_desktop.engine.record import Illegal, Malformed
from tests.story import (
    DOUBLE_TECHNICAL,
    GNARLY,
    HUGE,
    MIXED,
    TECHNICAL,
    TRICKY,
    at_spot,
    dwarf,
    elf,
    goblin,
    halfling,
    human,
    new_game,
    orc,
    pair,
)

SPECIES = [
    # d6, skater, gift, full GNAR, highest FLIP, points
    (1, goblin(), "Small Frame", 2, 3, 4),
    (2, dwarf(), "Stoneskin", 4, 2, 4),
    (3, elf(), "Elven Grace", 3, 4, 4),
    (4, orc(), "Tenacity", 3, 3, 4),
    (5, halfling(), "Lucky", 3, 3, 4),
    (6, human(), "Well Rounded", 3, 3, 5),
]


@pytest.mark.parametrize(("d6", "profile", "gift", "gnar", "max_flip", "points"), SPECIES)
def test_each_species_has_its_face_gift_gnar_and_stats(d6, profile, gift, gnar, max_flip, points):
    assert list(Species)[d6 - 1] is profile.species
    assert profile.build.gift == gift
    assert new_game([profile]).skater.gnar == gnar
    legal = {s for s in product(range(1, max_flip + 1), (1, 2, 3), (1, 2, 3)) if sum(s) == 3 + points}
    assert {(one.flip, one.grind, one.tech) for one in spreads(profile)} == legal
    for stats in set(product(range(6), repeat=3)) - legal:
        with pytest.raises(Illegal):
            new_game([profile.with_stats(*stats)])


def test_an_even_stance_is_regular_and_an_odd_one_goofy():
    assert [Stance.rolled(face) for face in range(1, 7)] == ["Goofy", "Regular"] * 3


def test_styles_and_steezes_are_in_the_order_of_their_d6():
    assert list(Style) == ["Patched", "Noblewear", "Cut-offs", "Oversized", "Immaculate", "Leathers"]
    assert list(Steez) == ["Scrappy", "Textbook", "Technical", "Loud", "Floaty", "Chaos"]


def test_looks_change_nothing_that_happens():
    dandy = replace(human(), stance=Stance.GOOFY, style=Style.NOBLEWEAR, steez=Steez.CHAOS)
    assert at_spot(crew=[dandy]).lands().bails(ones=1).events == at_spot().lands().bails(ones=1).events


@pytest.mark.parametrize("size", [0, 5])
def test_a_crew_is_one_to_four(size):
    with pytest.raises(Illegal, match="1 to 4"):
        new_weekend("Crew", "Video", [human(f"No. {seat}") for seat in range(size)])


@pytest.mark.parametrize(
    ("crew", "video", "skater"), [(" ", "V", "S"), ("C", "", "S"), ("C", "V", "\n"), ("C" * 41, "V", "S")]
)
def test_the_crew_the_video_and_each_skater_need_a_name_that_fits(crew, video, skater):
    with pytest.raises(Malformed):
        new_weekend(crew, video, [human(skater)])


def test_two_skaters_cannot_share_a_name():
    with pytest.raises(Illegal, match="Two skaters"):
        new_game([human("Wren"), orc(" wren ")])


def test_a_goblin_shrugs_off_all_of_one_slam_a_day():
    game = at_spot(crew=[goblin()]).bails(ones=3).yes()
    assert game.skater.gnar == 2
    assert game.bails(ones=1).skater.gnar == 1
    assert game.next_morning().bails(ones=1).asks(ShrugOff)


def test_a_goblin_may_take_the_slam_and_keep_the_shrug():
    game = at_spot(crew=[goblin()]).bails(ones=1).no()
    assert game.skater.gnar == 1
    assert game.bails(ones=1).asks(ShrugOff)


def test_a_goblin_pays_the_gnarly_fee_but_only_one_for_each_one():
    game = at_spot(MIXED, crew=[goblin()]).bails(on=GNARLY, ones=1)
    assert game.prompt.damage == 1
    assert game.yes().skater.gnar == 1


def test_a_dwarf_loses_one_gnar_however_hard_the_slam():
    assert at_spot(crew=[dwarf()]).bails(ones=3).skater.gnar == 3


def test_a_dwarf_pays_the_fee_on_top_of_the_slam():
    assert at_spot(MIXED, crew=[dwarf()]).bails(on=GNARLY, ones=2).skater.gnar == 2


@pytest.mark.parametrize(
    ("layout", "on", "tech"), [(TRICKY, 0, 2), (TRICKY, TECHNICAL, 2), (HUGE, DOUBLE_TECHNICAL, 1)]
)
def test_an_elfs_penalty_is_one_smaller_and_never_a_bonus(layout, on, tech):
    assert at_spot(layout, crew=[elf()]).call("kickflip", on=on).attempt.tech == tech


def test_an_elf_still_scores_for_technical():
    assert (2, "Technical") in at_spot(TRICKY, crew=[elf()]).lands(on=TECHNICAL).attempt.score


def test_an_orc_stays_at_one_gnar_once_a_day():
    game = at_spot(crew=[orc(), human()]).bails(ones=3)
    assert game.skater.gnar == 1
    assert game.passes().bails(ones=1).skater.gnar == 0
    assert game.passes().call_it_a_day().go_to(1).arrive().bails(ones=3).skater.gnar == 1


def test_a_fee_sets_off_an_orcs_tenacity_too():
    game = at_spot(MIXED, crew=[orc()]).with_skater(gnar=1).call("kickflip", on=GNARLY)
    assert game.skater.gnar == 1
    assert game.miss(ones=1).skater.gnar == 0


def lucky():
    return at_spot(crew=[halfling()]).call("kickflip").roll(1, 1, 6).answer(Lucky())


def test_lucky_throws_the_whole_pool_and_is_not_a_reroll():
    game = lucky().roll(2, 4, 6)
    assert game.attempt.rerolls == 2
    assert (3, "clean") in game.land().attempt.score


def test_lucky_is_once_a_spot_even_after_leaving_and_coming_back():
    game = lucky().roll(6, 6, 6)
    with pytest.raises(Illegal, match="Halfling"):
        game.answer(Lucky())
    assert terms(game.bail().move_on(1).arrive().state, 0, 0).lucky
    assert not terms(game.passes().move_on(0).state, 0, 0).lucky


def test_lucky_returns_each_day():
    game = lucky().roll(6, 6, 6).bail().next_morning()
    assert game.call("kickflip").roll(6, 6, 6).answer(Lucky()).dice == (6, 6, 6)


def test_lucky_is_too_late_after_a_reroll():
    with pytest.raises(Illegal, match="straight after"):
        at_spot(crew=[halfling()]).call("kickflip").roll(6, 6, 6).reroll().answer(Lucky())


def test_a_halfling_with_no_tech_is_still_asked_about_lucky():
    game = at_spot(HUGE, crew=[halfling()]).call("kickflip").roll(6, 6, 6)
    assert game.answer(Lucky()).dice == (6, 6, 6)


def test_only_halflings_are_lucky():
    with pytest.raises(Illegal, match="Halfling"):
        at_spot().call("kickflip").roll(6, 6, 6).answer(Lucky())


def test_gnar_stops_at_zero_and_turns_are_lost_until_it_rises():
    game = at_spot(MIXED, crew=pair()).bails(on=GNARLY, ones=3)
    assert game.skater.gnar == 0
    assert game.passes().ready().prompt.seat == 1
    assert game.lands().claim(hype=0).ready().prompt.seat == 0


def test_a_goblin_is_not_asked_to_shrug_when_there_is_nothing_to_lose():
    assert not at_spot(crew=[goblin()]).bails().asks(ShrugOff)
    assert not at_spot(MIXED, crew=[goblin()]).with_skater(gnar=1).bails(on=GNARLY, ones=1).asks(ShrugOff)
