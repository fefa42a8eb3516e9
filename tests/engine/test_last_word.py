"""House rules, corrections, seats and typed dice."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osrad_desktop.engine.osrad.arrival import ChooseSpot
from osrad_desktop.engine.osrad.attempt import Aim, Bailed, WorkPool
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.call import call_odds
from osrad_desktop.engine.osrad.calling import Calling, SendIt, SurpriseMe
from osrad_desktop.engine.osrad.challenge import Challenger, PickLegend
from osrad_desktop.engine.osrad.freestyle import Spelling
from osrad_desktop.engine.osrad.gnar import OfferSecondWind
from osrad_desktop.engine.osrad.kudos import Celebrate
from osrad_desktop.engine.osrad.last_word import Correct, SetHouseRules, Tally, UseBook, WrapItUp
from osrad_desktop.engine.osrad.odds import odds
from osrad_desktop.engine.osrad.rounds import Dusk, NightFell
from osrad_desktop.engine.osrad.seats import HandOver, Hands, Join, Rename, SitOut
from osrad_desktop.engine.osrad.sk8 import Ending, Match, Sk8Ended
from osrad_desktop.engine.osrad.state import Call, HouseRules, RuleSet
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.engine.osrad.weekend import LastPart, Talk
from osrad_desktop.engine.record import Refusal
from osrad_desktop.engine.typed_dice import read_roll
from osrad_desktop.play.osrad.words import line
from tests.story import GNARLY, MIXED, at_spot, clip, elf, human, in_sk8, letters, new_game, orc, pair


def house(game, **rules):
    return game.answer(SetHouseRules(HouseRules(**rules)))


def any_of_kind(game, like):
    return game.ready().answer(SendIt(Call(read_trick(like), 0, freestyle=True)))


def test_house_rules_change_only_between_turns():
    with pytest.raises(Refusal, match="between turns"):
        house(at_spot().call("kickflip"), earn_it=True)


def test_without_advanced_tricks_skaters_call_only_the_first_eight_and_surprise_on_a_d8():
    game = house(at_spot(), advanced=False).ready()
    with pytest.raises(Refusal, match="tricks 1 to 8"):
        game.call("kickflip to nosegrind")
    assert game.answer(SurpriseMe()).dice == (6, 8)
    assert game.roll(1, 8).call("big spin").attempt.sequence == (5, 3, 4)


def test_without_advanced_tricks_skaters_still_answer_a_legends():
    game = house(at_spot(), advanced=False).summon().answer(PickLegend(1)).legend_calls(20).nail().yes()
    assert (game.attempt.rider, game.attempt.call.trick.name) == (0, "Darkslide")


def test_in_freestyle_the_call_names_only_the_kind_but_an_ollie_must_be_called():
    game = house(at_spot(), freestyle=True)
    with pytest.raises(Refusal, match="only the kind"):
        game.call("kickflip")
    assert any_of_kind(game, "switch kickflip").attempt.call.name == "any switch flip"
    assert house(at_spot(), freestyle=True).call("ollie").attempt.sequence == (4,)


def test_in_freestyle_whatever_the_dice_spell_lands_and_the_skater_picks_between_two():
    game = any_of_kind(house(at_spot(), freestyle=True), "kickflip").roll(5, 2, 4)
    assert game.attempt.call.trick.name == "Tre Flip"
    with pytest.raises(Refusal, match="any flip"):
        game.answer(Aim(read_trick("tailslide")))
    game.answer(Aim(read_trick("fs/bs flip"))).land().claim(clip=True)
    assert (game.skater.clips[0].trick.name, game.skater.clips[0].dice) == ("fs/bs Flip", (2, 5, 4))


def test_in_freestyle_a_pool_that_spells_only_an_ollie_bails():
    game = any_of_kind(house(at_spot(), freestyle=True), "kickflip").roll(4, 4, 1)
    assert game.reroll().reroll().last(Bailed).ones == 1


def test_there_is_no_freestyle_in_sk8():
    game = house(at_spot(), freestyle=True).summon().answer(PickLegend(1)).legend_calls(2).miss()
    assert not game.call("kickflip").attempt.call.freestyle


@pytest.mark.parametrize(("like", "tech"), [("kickflip", 1), ("switch kickflip", 2), ("fakie 5-0", 1)])
def test_freestyle_odds_agree_with_brute_force(like, tech):
    bodies = ((5, 2), (6,), (3, 3), (2, 1)) * 5
    game = house(at_spot(crew=[human(flip=3, grind=3, tech=2)]), freestyle=True).answer(UseBook(Book(bodies, bodies)))
    game.with_skater(profile=replace(game.skater.profile, tech=tech))
    wants = [Counter(body + (1,) * (" " in like)) for body in bodies]

    @cache
    def land(faces, rerolls):
        if any(not want - Counter(faces) for want in wants):
            return 1
        keeps = {kept for size in range(4 - tech, 5) for kept in combinations(faces, size)} if rerolls else ()
        return max((throw(kept, rerolls - 1) for kept in keeps), default=0)

    @cache
    def throw(kept, rerolls):
        rolls = list(product(range(1, 7), repeat=4 - len(kept)))
        return Fraction(sum(land(tuple(sorted(kept + roll)), rerolls) for roll in rolls), len(rolls))

    call = Call(read_trick(like), 0, freestyle=True)
    assert call_odds(game.state, 0, call).land == pytest.approx(float(throw((), 2)), abs=1e-12)


def test_under_earn_it_a_plain_ollie_scores_1_with_no_kudos_and_no_line():
    game = house(at_spot(MIXED), earn_it=True).lands("ollie", on=GNARLY)
    assert (game.attempt.points, game.skater.line) == (1, None)
    with pytest.raises(Refusal, match="no Kudos"):
        game.claim(lock_in=True)
    assert game.claim(clip=True).lands("switch ollie").attempt.points == 5


def quick():
    return house(at_spot(crew=pair()), quick_sk8=True).summon().answer(PickLegend(1))


def test_in_quick_sk8_the_sides_set_by_turns_and_skaters_take_it_in_turns():
    game = quick().legend_calls(1).nail()
    assert game.prompt.rider == 0
    assert game.nail().claim().prompt == Calling(1)
    assert game.lands("kickflip").claim().attempt.rider == game.state.game.legend
    assert game.nail().legend_calls(2).nail().prompt.rider == 0
    assert game.nail().claim().prompt == Calling(1)


def test_in_quick_sk8_the_crew_shares_three_letters_and_a_missed_set_is_one():
    game = quick()
    assert letters(game.legend_calls(1).nail().miss()) == [0, 1, 1]
    assert letters(game.bails()) == [0, 2, 2]
    assert game.legend_calls(3).nail().miss().last(Sk8Ended).ending is Ending.CREW_OUT


def test_quick_sk8_has_hammers_and_no_plain_ollie():
    game = quick().legend_calls(5, 6, d6=6).nail().miss()
    assert letters(game) == [0, 2, 2]
    with pytest.raises(Refusal, match="never a plain Ollie"):
        game.call("ollie")


@pytest.mark.parametrize(("rolls", "daylight"), [((3,), 2), ((5, 3), 1)])
def test_after_quick_sk8_the_clocks_and_respect_go_by_the_book(rolls, daylight):
    game = quick().with_letters(2, 0, 0).legend_calls(2).miss()
    for face in rolls:
        game.roll(face)
    assert (game.spot.kickout, game.state.daylight) == (2, daylight)


def test_quick_sk8_switched_on_during_a_game_waits_for_the_next_and_says_so():
    game = house(in_sk8().legend_calls(2).miss(), quick_sk8=True)
    assert "goes on as it began" in line(game.events[-1], game.state).text
    assert letters(game.bails()) == [0, 0]


def test_an_attempt_in_freestyle_or_from_an_edited_book_marks_the_weekend_for_good():
    assert not house(house(at_spot(), freestyle=True)).bails().state.freestyled
    game = any_of_kind(house(at_spot(), freestyle=True), "kickflip").roll(2, 4, 3).land().claim()
    assert house(game).state.freestyled
    edited = UseBook(Book(((), (6, 6), *Book().flips[2:])))
    assert not at_spot().answer(edited).answer(UseBook(Book())).bails().state.book_edited
    assert at_spot().answer(edited).bails().answer(UseBook(Book())).bails().state.book_edited


@pytest.mark.parametrize("rules", RuleSet)
def test_wrap_it_up_goes_to_the_credits_and_counts_as_a_correction(rules):
    game = at_spot(crew=pair(), rules=rules).with_skater(1, clips=(clip(),), lantern=True).passes()
    game.answer(WrapItUp()).answer(Talk()).answer(Talk())
    assert (game.last(LastPart), game.prompt) == (LastPart((1,), 5), None)
    assert (game.state.day, game.state.filmed, game.state.corrected) == (1, True, True)


def test_wrap_it_up_is_only_between_turns():
    in_a_line = at_spot(rules=RuleSet.STREET).lands()
    for game in (new_game(), at_spot().call("kickflip"), at_spot().lands(), in_a_line, in_sk8().legend_calls(2).nail()):
        with pytest.raises(Refusal, match=r"between turns|S\.K\.8\. first"):
            game.answer(WrapItUp())


def test_a_weekend_can_change_its_book_but_only_to_a_sound_one():
    flips = ((), (6, 6), *Book().flips[2:])
    assert at_spot().answer(UseBook(Book(flips))).call("kickflip").attempt.sequence == (6, 6, 4)
    for book in (Book(flips[1:]), Book(((7,), *flips[1:])), Book(((2,) * 5, *flips[1:]))):
        with pytest.raises(Refusal, match="A book has"):
            at_spot().answer(UseBook(book))


def test_correcting_kickout_to_6_closes_the_spot_and_the_turn_goes_on_elsewhere():
    game = at_spot(crew=pair()).passes().answer(Correct(Tally.KICKOUT, 6))
    assert game.asks(ChooseSpot) and game.state.corrected
    assert game.go_to(1).arrive().prompt == Calling(1)


@pytest.mark.parametrize(
    "scene", [at_spot, lambda: at_spot(crew=pair()).passes(), lambda: at_spot().answer(Correct(Tally.KICKOUT, 6))]
)
def test_correcting_daylight_to_6_brings_the_night(scene):
    game = scene().answer(Correct(Tally.DAYLIGHT, 6))
    assert (game.told(NightFell), game.state.day) == ([NightFell(1, Dusk.DARK)], 2)


def test_correcting_the_legend_track_to_6_brings_a_legend_and_then_the_turn_is_taken():
    game = at_spot(crew=pair()).passes().answer(Correct(Tally.FAME, 6))
    assert game.asks(Challenger)
    assert game.answer(PickLegend(1)).concede().roll(1).prompt == Calling(1)


def test_clocks_can_be_corrected_downwards():
    game = at_spot().bails().answer(Correct(Tally.KICKOUT, 0)).answer(Correct(Tally.DAYLIGHT, 0))
    assert (game.spot.kickout, game.state.daylight, game.asks(Calling)) == (0, 0, True)


def test_correcting_gnar_to_0_loses_the_turn_or_the_day():
    game = at_spot(crew=pair()).ready().answer(Correct(Tally.GNAR, 0, seat=0))
    assert game.prompt == Calling(1)
    assert game.answer(Correct(Tally.GNAR, 0, seat=1)).last(NightFell).dusk is Dusk.WIPED_OUT
    assert at_spot().answer(Correct(Tally.GNAR, 0)).asks(OfferSecondWind)
    assert at_spot(crew=[orc()]).answer(Correct(Tally.GNAR, 0)).skater.gnar == 1


def test_correcting_gnar_to_0_puts_a_skater_out_of_sk8():
    game = in_sk8(crew=pair()).legend_calls(2).nail().answer(Correct(Tally.GNAR, 0, seat=0))
    assert game.asks(Match) and game.prompt.rider == 1
    assert game.state.game.order[1].out


def test_a_clip_is_removed():
    game = at_spot().with_skater(clips=(clip(score=3), clip(score=8))).answer(Correct(Tally.CLIP, 0))
    assert game.skater.total == 8


@pytest.mark.parametrize(
    "fix", [Correct(Tally.GNAR, 4), Correct(Tally.FAME, 0), Correct(Tally.KICKOUT, 7), Correct(Tally.CLIP, 0)]
)
def test_a_correction_keeps_every_bound(fix):
    with pytest.raises(Refusal):
        at_spot().answer(fix)


def test_a_skater_who_joins_takes_a_turn_and_makes_new_spots_bigger():
    assert at_spot().ready().answer(Join(elf())).passes().prompt == Calling(1)
    assert len(new_game().answer(Join(elf())).dice) == 5
    assert len(new_game(pair()).answer(SitOut(0)).dice) == 4


def test_a_crew_is_at_most_four_with_different_names_and_nobody_joins_sk8():
    for game, who, why in (
        (at_spot(crew=[*pair(), elf(), orc()]), human("Tam"), "At most 4"),
        (at_spot(), human("wren"), "Two skaters"),
        (in_sk8().legend_calls(2).nail(), elf(), "during S.K.8."),
    ):
        with pytest.raises(Refusal, match=why):
            game.answer(Join(who))


def test_a_skater_who_sits_out_is_passed_over_until_they_come_back():
    game = at_spot(crew=pair()).ready().answer(SitOut(0))
    assert (game.prompt, game.state.second_wind) == (Calling(1), True)
    with pytest.raises(Refusal, match="Somebody has to skate"):
        game.answer(SitOut(1))
    assert game.passes().ready().prompt == Calling(1)
    assert game.answer(SitOut(0)).prompt == Calling(0)


def test_a_skater_who_comes_back_after_their_seat_has_gone_by_waits_for_the_next_round():
    game = at_spot(crew=[*pair(), elf()]).answer(SitOut(0)).passes().answer(SitOut(0))
    assert (game.prompt, game.passes().prompt) == (Calling(2), Calling(0))


def test_a_skater_who_sits_out_frees_a_place_and_keeps_their_part():
    game = at_spot(crew=[*pair(), elf(), orc()]).with_skater(1, clips=(clip(),)).answer(SitOut(1))
    game.answer(Join(human("Tam")))
    assert [game.passes().prompt.seat for _ in range(4)] == [2, 3, 4, 0]
    with pytest.raises(Refusal, match="sit out first"):
        game.answer(SitOut(1))
    game.answer(WrapItUp())
    for _ in game.state.skaters:
        game.answer(Talk())
    assert game.last(LastPart) == LastPart((1,), 5)


def test_a_weekend_holds_eight_skaters_in_all():
    game = at_spot()
    for seat in range(7):
        game.answer(Join(human(f"Skater {seat}"))).answer(SitOut(seat))
    with pytest.raises(Refusal, match="holds 8"):
        game.answer(Join(elf()))


def test_anyone_is_renamed_or_handed_over_at_any_time():
    game = at_spot().lands().answer(Rename(0, " Zoë  滑板 ")).answer(HandOver(0, Hands.BOT))
    assert (game.skater.name, game.skater.bot, game.asks(Celebrate)) == ("Zoë 滑板", True, True)


def test_real_dice_come_laid_out_with_the_spares_marked():
    game = at_spot().answer(HandOver(0, Hands.REAL_DICE)).call("smith").roll(5, 3, 4, 1)
    assert game.asks(WorkPool)
    assert (game.attempt.slots[1], game.attempt.marked) == (0, (1, 2, 3))


@pytest.mark.parametrize("text", ["2254", "2 2 5 4", "2,2,5,4", " 2, 2;54 ", "２２５４"])
def test_typed_faces_mean_the_same_however_they_are_spaced(text):
    assert read_roll(text, (6,) * 4) == (2, 2, 5, 4)


@pytest.mark.parametrize(
    ("text", "sides", "why"),
    [
        ("225", (6,) * 4, "is 4 dice, and that is 3"),
        ("2274", (6,) * 4, "A d6 shows 1 to 6, not 7"),
        ("22x4", (6,) * 4, "“x” is not a face"),
        ("112", (20, 20), "Put a space between them"),
        ("3 5", (6, 4), "A d4 shows 1 to 4, not 5"),
    ],
)
def test_a_wrong_count_or_face_says_what_was_expected(text, sides, why):
    with pytest.raises(Refusal, match=why):
        read_roll(text, sides)


@settings(derandomize=True, deadline=None)
@given(st.text() | st.text("0123456789 ,"), st.lists(st.sampled_from([4, 6, 8, 20]), min_size=1, max_size=3))
def test_typed_dice_are_understood_or_refused(text, sides):
    try:
        faces = read_roll(text, tuple(sides))
    except Refusal as refusal:
        assert str(refusal).endswith(".")
    else:
        assert all(1 <= face <= most for face, most in zip(faces, sides, strict=True))


@pytest.mark.parametrize(
    ("wanted", "pool", "tech"),
    [
        ((2, 2, 3), 5, 4),
        ((1, 2, 2, 5), 6, 3),
        ((5, 5, 5, 2, 1), 7, 2),
        ((2, 3, 6), 8, 5),
        ((2, 3, 3, 3), 6, 6),
        ((1, 5, 5, 2, 2, 5), 7, 6),
    ],
)
def test_the_quick_odds_of_one_trick_agree_with_the_search_of_every_reroll(wanted, pool, tech):
    search = Spelling(frozenset([tuple(map(wanted.count, range(1, 7)))]), pool, tech)
    assert odds((*wanted, 4), pool, tech, lucky=True, lock_in=True) == pytest.approx(
        search.odds(2, True, True), abs=1e-12
    )


def test_the_book_cannot_change_between_a_set_and_its_answer():
    with pytest.raises(Refusal, match="during S"):
        in_sk8().legend_calls(2).nail().answer(UseBook(Book()))
