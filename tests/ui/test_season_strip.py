"""What stays in sight during a season's weekend, and the moments in it."""

from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from osrad_desktop.art.draw import TV_TEXT, text_width
from osrad_desktop.art.theme import Face
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.features import FEATURES
from osrad_desktop.engine.osrad.layout import parse_layout
from osrad_desktop.engine.osrad.season.goal import Goal, Progress
from osrad_desktop.engine.osrad.season.goals import target
from osrad_desktop.engine.osrad.state import DAYS, RuleSet, Spot
from tests.lettering import layout_faults
from tests.seasons import begun, play_out, season_at
from tests.story import HUGE, PLAIN, TECHNICAL, TRICKY, Story, clip, human, new_game, on_the_street, pair

GOALS = (Goal.TECHNICAL, Goal.BIG_SUM, Goal.CLEAN)


def in_a_season(game, goals=GOALS, one_short=False):
    outing = begun(None, season_at(4), 4).state.outing
    progress = tuple(Progress(target(goal) - 1 if one_short else 0) for goal in goals)
    fixture = replace(outing.fixture, goals=goals)
    return game.with_state(outing=replace(outing, fixture=fixture, progress=progress, host_clips=(clip(score=9),)))


def about_to_land_the_last_technical_trick():
    game = in_a_season(on_the_street(TRICKY), one_short=True).call("kickflip", on=TECHNICAL)
    attempt = game.attempt
    return game.roll(*attempt.sequence, *[3] * (attempt.pool - len(attempt.sequence))).with_state(
        attempt=replace(game.attempt, spent=1)
    )


def has_its_star(you, goal):
    return you.find(goal, QWidget).data[-1]


def test_the_builder_and_a_turn_show_the_host_the_goals_the_twist_and_the_medal(arrive):
    you = arrive()
    for game in (new_game(rules=RuleSet.STREET), on_the_street()):
        fixture = in_a_season(game).state.outing.fixture
        you.sit_down_to(game)
        assert you.sees(f"{fixture.host.name}: 9 points, 1 clip. {fixture.host.name} leads by 9.")
        assert you.sees(f"{Goal.TECHNICAL}: 0 of {target(Goal.TECHNICAL)}")
        assert you.sees(Goal.BIG_SUM) and you.sees(Goal.CLEAN)
        assert you.sees(f"Twist: {fixture.twist}")
        assert you.sees("to Bronze")
    assert you.sit_down_to(game.with_skater(clips=(clip(score=12),))).sees("Wren leads by 3.")
    assert you.press("Z", "Y").sees("Night falls") and you.sees(Goal.CLEAN)


def test_the_gutter_gap_goal_says_which_sum_builds_one(arrive):
    gap = next(feature for feature in FEATURES if feature.name == "Gutter Gap")
    you = arrive().sit_down_to(in_a_season(on_the_street(), (Goal.GAPS, Goal.BIG_SUM, Goal.CLEAN)))
    assert f"sum is {gap.lowest}." in you.find(Goal.GAPS, QWidget).hint


def test_the_signature_goal_names_the_trick(arrive):
    game = in_a_season(on_the_street(), (Goal.SIGNATURE, Goal.BIG_SUM, Goal.CLEAN))
    signature = game.state.outing.fixture.host.local.signature
    assert f"It is the {signature}." in arrive().sit_down_to(game).find(Goal.SIGNATURE, QWidget).hint


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_longest_goals_fit_beside_the_longest_name(arrive, monkeypatch, size):
    longest = sorted(Goal, key=lambda goal: -text_width(goal, Face.TEXT, TV_TEXT))[:3]
    you = arrive(size=size)
    game = on_the_street(crew=[human("Wilhelmina Montgomery-Featherstonehaugh.")])
    you.sit_down_to(in_a_season(game, tuple(longest), one_short=True).with_skater(clips=(clip(score=106),)))
    assert layout_faults(you.window, monkeypatch) == []


def test_the_next_medal_shows_only_where_one_can_be_won(arrive):
    you = arrive()
    assert you.sit_down_to(on_the_street().with_skater(clips=(clip(score=60),))).sees("20 to Silver")
    for game in (on_the_street(crew=pair()), on_the_street().with_state(corrected=True)):
        assert not you.sit_down_to(game).sees("to Bronze")


@pytest.mark.parametrize("movement", [True, False])
def test_a_goals_star_comes_after_the_landing_with_no_press_and_holds_nothing_up(arrive, qtbot, movement):
    you = arrive(animated=True)
    you.window.projector.movement = movement
    heard = []
    you.window.sounds.played.connect(lambda name, _: heard.append(name))
    you.sit_down_to(about_to_land_the_last_technical_trick()).press("Space")
    assert you.screen.stage.shot and not you.sees("Goal met")

    you.window.projector.speed = 5
    you.press("Space")
    assert you.sees(f"Goal met!: {Goal.TECHNICAL}") and "roar" in heard
    assert not you.window.projector.cue and not has_its_star(you, Goal.TECHNICAL)

    qtbot.waitUntil(lambda: has_its_star(you, Goal.TECHNICAL))
    assert not you.sees("Goal met!") and heard[-1] == "snap"


def test_a_call_and_a_layout_say_that_they_would_meet_a_goal(arrive, monkeypatch):
    you = arrive().sit_down_to(in_a_season(on_the_street(TRICKY), one_short=True))
    assert you.click(TECHNICAL).sees(f"Would meet a goal: {Goal.TECHNICAL}")
    assert layout_faults(you.window, monkeypatch) == []
    assert not you.click("Tavern Benches").sees("Would meet")

    building = in_a_season(new_game(rules=RuleSet.STREET)).roll(2, 3, 3, 2)
    for layout, big in ((HUGE, True), (PLAIN, False)):
        you.sit_down_to(building.with_state(draft=Spot("Eel Wharf", *parse_layout(layout))))
        assert you.sees(f"Would meet a goal: {Goal.BIG_SUM}") == big
        assert not [fault for fault in layout_faults(you.window, monkeypatch) if "goal" in fault]


def skating(number):
    table = begun(None, season_at(number), number)

    return Story(play_out(table, lambda weekend: isinstance(weekend.prompt, Calling)).state)


def test_the_host_films_without_a_press_and_calls_the_skater_out_at_the_last_nightfall(arrive):
    you = arrive(animated=True)
    you.sit_down_to(skating(4).with_state(day=DAYS)).press("Z", "Y")
    host = you.state.outing.fixture.host
    while not you.window.projector.cue.holds:
        QTest.qWait(5)
    assert you.sees(f"{host.name} calls you out")
    assert you.sees(f"{host.name} films") and you.sees(f"{host.name}: {you.state.outing.host_total} points")
    assert not you.sees("Lantern light")
    assert you.screen.handset(0).controls[-1].command.label == "Step up"


def test_the_table_offers_only_what_a_season_allows(arrive, monkeypatch):
    you = arrive().sit_down_to(skating(1)).press("H")
    assert not any(you.sees(words) for words in ("A bot", "Sit out", "Someone joins", "House rules", "Corrections"))
    assert layout_faults(you.window, monkeypatch) == []
    assert you.click("Wren: Real dice").state.skaters[0].real_dice
    assert you.click("Wrap it up").press("Y").state.sk8
