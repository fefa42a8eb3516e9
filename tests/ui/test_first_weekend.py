"""What somebody who has never played needs to be told, and must not be misled by."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from osrad_desktop.engine.osrad.arrival import GoTo
from osrad_desktop.engine.osrad.call import terms
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.kudos import Celebrate
from osrad_desktop.engine.osrad.layout import best_line
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.play.osrad.call_choice import CallChoice
from osrad_desktop.play.osrad.suggest import plain_feature
from osrad_desktop.ui.osrad.turn import surround
from tests.lettering import layout_faults
from tests.story import MIXED, TRICKY, at_spot, clip, new_game, on_deck, on_the_street, pair


def six_in_the_line(weakest):
    return on_the_street(MIXED).with_skater(clips=(*[clip(score=30)] * 4, clip(score=weakest))).lands()


def test_a_line_too_small_for_the_part_lights_the_link_but_space_still_rolls_away(you, monkeypatch):
    you.sit_down_to(six_in_the_line(weakest=6))
    colour = you.screen.stage.colour()
    assert you.sees("6 does not beat your weakest clip, 6. Link to score")
    assert you.find("Roll away").data[0] == "Adds nothing to your part"
    assert you.find("Link it").data[1] == colour != you.find("Roll away").data[1]
    assert not layout_faults(you.window, monkeypatch)
    assert isinstance(you.press("Space").state.prompt, Celebrate)


def test_a_line_that_adds_a_point_lights_rolling_away(you):
    you.sit_down_to(six_in_the_line(weakest=5))
    assert you.find("Roll away").data == ("Keep 6 · part +1", you.screen.stage.colour())
    assert not you.sees("Link to score")


def test_a_call_opens_on_the_best_line_and_each_link_follows_it():
    game = on_the_street(TRICKY).ready()
    line = best_line(game.spot.areas)
    assert CallChoice(game.state, 0).feature == line[0] != plain_feature(game.state, 0)
    assert CallChoice(game.lands(on=line[0]).state, 0).feature == line[1]


@pytest.mark.parametrize("game", [lambda: at_spot(TRICKY), lambda: on_the_street(TRICKY, bots=(0,))])
def test_a_bot_or_a_call_by_the_book_opens_on_the_plain_feature(game):
    state = game().ready().state
    assert CallChoice(state, 0).feature == plain_feature(state, 0) != best_line(state.spot.areas)[0]


def test_a_call_does_not_open_on_a_best_line_that_costs_gnar():
    state = on_the_street("2 6 6 4 3").lands(on=2).state
    assert best_line(state.spot.areas) == (2, 1, 0)
    assert terms(state, 0, 1).fee
    assert CallChoice(state, 0).feature == 3


def test_a_spot_shows_no_name_until_it_is_on_deck(you):
    you.sit_down_to(new_game().roll(1, 2, 2, 1)).press("1")
    assert you.sees("A new spot")
    assert not you.sees(you.state.draft.name)
    assert you.click("Put it on deck").sees(you.state.draft.name)


def test_the_dice_still_to_place_do_not_hide_the_buttons_that_would_place_them(you):
    you.sit_down_to(new_game(rules=RuleSet.STREET).roll(1, 2, 2, 1))
    bubble = you.click("Put it on deck").window.hints.bubble
    assert (bubble.isVisible(), bubble.accessibleName()) == (True, "4 dice still to place.")
    for goal in ("Gnarliest", "Mellow", "Quietest", "Lines"):
        assert not bubble.geometry().intersects(you.find(goal).geometry())


def test_yesterdays_legend_track_is_not_shown_on_a_return(arrive, monkeypatch):
    game = on_the_street(fame=5).ready().call_it_a_day()
    while game.state.day < 2:
        game.yes()
    you = arrive(animated=True).sit_down_to(game)
    shown = set()
    clocks_of = surround.clocks_of
    monkeypatch.setattr(
        surround, "clocks_of", lambda state: shown.add(state.visit and state.spot.fame) or clocks_of(state)
    )
    you.dice.next = [3]
    you.screen.presenter.send(GoTo(0))
    you.wait_until_still()
    assert isinstance(you.state.prompt, Calling)
    assert shown - {None} == {0, 3}


@pytest.mark.parametrize(("crew", "meaning"), [(None, "These clips are your part"), (pair(), "closing the video")])
def test_last_part_says_what_it_is(you, crew, meaning):
    game = on_the_street(crew=crew).ready()
    you.sit_down_to(game.with_state(agenda=(), visit=None))
    assert you.sees(meaning)


def test_a_head_start_that_is_still_to_come_is_not_called_0(arrive):
    you = arrive(animated=True).sit_down_to(on_deck(rules=RuleSet.STREET))
    you.dice.next = [3, 3]
    you.screen.presenter.send(GoTo(0))
    while you.window.projector.cue and not you.sees("head start"):
        QTest.qWait(5)
    assert you.sees("Kickout has a head start of 1. A Kickout of 6 closes the spot.")


def test_a_hosts_stars_explain_themselves(you):
    card = you.click("Season").press("Space").find("Star: Take Last Part: outscore the host", QWidget)
    you.point_at(card.geometry().topLeft()).point_at(card.geometry().center())
    assert you.sees("The part with more points closes the video.")
