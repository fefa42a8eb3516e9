"""Street rules: tweaks, and the open deck that they are found on. Each test of a rule is named for its number."""

from dataclasses import replace

import pytest

from osrad_desktop.engine.osrad import board
from osrad_desktop.engine.osrad.attempt import Aim, Land, Landed, Lay
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.last_word import SetHouseRules
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.engine.osrad.tweaks import spelt_by, tweaks
from osrad_desktop.engine.record import Illegal
from tests.story import at_spot, elf, on_the_street


def thrown(trick, *faces, game=None):
    """By an Elf with a FLIP pool of four, and a GRIND pool of three."""
    return (game or on_the_street(crew=[elf(flip=3, grind=2)])).call(trick).roll(*faces)


def names(tricks):
    return {trick.name for trick in tricks}


def test_1_one_spare_die_anywhere_spells_another_trick_of_the_same_kind():
    game = thrown("kickflip", 2, 4, 5, 1)
    assert names(tweaks(game.state)) == {"Tre Flip", "fs/bs Flip", "switch Kickflip", "fakie Kickflip"}


def test_1_only_when_the_called_sequence_can_be_landed():
    assert tweaks(thrown("kickflip", 5, 6, 4, 3).state) == []


def test_1_the_die_that_stands_in_for_the_stomp_is_not_spare():
    assert tweaks(thrown("smith", 2, 5, 3).state) == []
    game = thrown("kickflip", 2, 5, 6, 6).answer(Lay((1, 0, 2))).answer(Land())
    assert (game.last(Landed).call.trick.name, game.last(Landed).clean) == ("Tre Flip", False)
    assert game.attempt.rerolls == 1


def test_1_a_plain_ollie_cannot_be_tweaked():
    assert tweaks(thrown("ollie", 4, 2, 1, 6).state) == []


def test_2_the_tweak_lands_and_scores_stays_clean_and_sets_the_length_to_beat():
    game = thrown("kickflip", 2, 4, 5, 6).answer(Lay((2, 0, 1))).answer(Land())
    landed = game.last(Landed)
    assert (landed.call.trick.name, landed.tweaked_from.name) == ("Tre Flip", "Kickflip")
    assert (landed.score, game.attempt.rerolls) == (((3, "dice"), (1, "fresh"), (3, "clean")), 2)
    with pytest.raises(Illegal, match="4 dice or more"):
        game.link("smith", 1)


def test_3_where_a_row_spells_several_tricks_the_skater_picks():
    game = thrown("kickflip", 2, 3, 1, 6).answer(Lay((0, 1, 2)))
    assert names(spelt_by(game.state, (0, 1, 2))) == {"Hardflip", "fakie Kickflip"}
    for pick in ("fakie kickflip", "hardflip"):
        game.answer(Aim(read_trick(pick)))
        assert (game.attempt.call.trick, game.attempt.on_deck) == (read_trick(pick), (0, 1, 2))


def test_3_with_advanced_tricks_off_only_the_first_eight_count():
    game = on_the_street(crew=[elf(flip=3, grind=2)])
    game.answer(SetHouseRules(replace(game.state.house, advanced=False)))
    assert names(tweaks(thrown("kickflip", 2, 4, 5, 5, game=game).state)) == {"Tre Flip"}


def test_4_there_are_none_by_the_book_and_freestyle_cannot_be_switched_on():
    assert tweaks(at_spot().call("kickflip").roll(2, 4, 5).state) == []
    game = on_the_street()
    with pytest.raises(Illegal, match="no Freestyle"):
        game.answer(SetHouseRules(replace(game.state.house, freestyle=True)))


def test_the_deck_takes_any_row_but_lands_only_one_that_spells_the_trick():
    game = thrown("kickflip", 2, 4, 5, 6).answer(Lay((0, 1, 3)))
    assert (game.attempt.on_deck, game.attempt.slots) == ((0, 1, 3), (0, 1))
    with pytest.raises(Illegal, match="does not spell"):
        game.answer(Land())
    assert board.why_not_land(game.answer(Lay((0, 1))).attempt) is None


def test_a_reroll_gives_up_a_tweak_and_leaves_the_other_dice_where_they_lie():
    game = thrown("kickflip", 2, 4, 5, 6).answer(Lay((2, 0, 1))).reroll(2, to=(6,))
    assert (game.attempt.call.trick.name, game.attempt.on_deck) == ("Kickflip", (0, 1))
    assert game.answer(Land()).last(Landed).tweaked_from is None


def test_1_a_combo_is_tweaked_only_into_a_combo_and_by_only_one_die():
    found = tweaks(on_the_street().call("kickflip to 50-50").roll(2, 6, 4, 5, 5, 3).state)
    assert {"Tre Flip to 50-50", "Kickflip to Bluntslide"} <= names(found)
    assert {(trick.combo, len(Book().sequence(trick))) for trick in found} == {(True, 4)}


def test_1_a_link_can_be_tweaked_too():
    game = thrown("kickflip", 2, 4, 6, 6).land().link("tre flip", 1).roll(5, 2, 4, 3)
    assert game.answer(Lay((0, 3, 1, 2))).answer(Land()).state.line[-1].trick.name == "Big Spin Flip"
