"""Two weekends of a season, through pointer and key events."""

from osrad_desktop.engine.osrad.attempt import ThrowPool, WorkPool
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.season.goal import Goal
from osrad_desktop.engine.osrad.season.season import STARS_TO_GO_ON
from osrad_desktop.engine.osrad.season.stars import stars
from osrad_desktop.engine.osrad.state import Purpose
from osrad_desktop.play.osrad import season as starting
from osrad_desktop.play.osrad.goal_draw import draw_goals
from osrad_desktop.store import seasons

EASY_WITH_LUCK = (Goal.DAY_WITHOUT_A_SLAM, Goal.LINE_OF_THREE, Goal.FAKIE_ON_GNARLY)


def with_luck(you):
    """The skater's opening throw spells the trick, so that a weekend earns its stars whatever the seed."""
    state = you.state
    opening = isinstance(state.prompt, ThrowPool) and state.prompt.purpose is Purpose.POOL
    if opening and not isinstance(state.trying.rider, Legend) and not you.dice.next:
        you.dice.next = [*state.trying.sequence, *[3] * state.trying.pool][: len(state.prompt.dice)]


def saved_season(you):
    (listed,) = seasons.seasons(you.window.store)
    return seasons.load(you.window.store, listed.id)


def finish(you):
    """With the main button alone."""
    for _ in range(1500):
        if not you.state.prompt and not you.window.projector.cue:
            break
        with_luck(you)
        you.press("Space")
    won = stars(you.state)
    assert you.sees(f"{len(won)} of 5 stars")
    assert saved_season(you).results[-1].stars == won
    return won


def test_two_weekends_of_a_season_with_a_restart_between(arrive, monkeypatch):
    monkeypatch.setattr(starting, "draw_goals", lambda *asked: (EASY_WITH_LUCK, *draw_goals(*asked)[1:]))
    you = arrive(seed=1).click("Season").type_in("The skater's name", "Zoë <b>滑板</b>").click("Begin")
    first, second, *_ = saved_season(you).fixtures
    assert you.sees(first.host.name)
    assert all(you.sees(goal) for goal in first.goals)
    you.click("Drop in").play_until(lambda state: state.skaters[0].clips, with_luck)
    assert len(finish(you)) >= STARS_TO_GO_ON
    assert you.sees(f"You opened weekend 2. {second.host.name}")
    assert you.press("Space").sees("Weekend 2 of 8")

    banked = saved_season(you)
    you.quit()
    you.launch()
    assert saved_season(you) == banked
    assert you.click("Season").press("Space").sees("Weekend 2 of 8")
    old_spot = max(banked.places, key=lambda place: place.best.points if place.best else 0)
    you.click("Where to start").press("2").click("Drop in")
    assert you.state.outing.fixture == second
    assert (you.state.spots[0].name, you.state.name_of(0)) == (old_spot.name, "Zoë <b>滑板</b>")

    in_mid_trick = you.play_until(lambda state: isinstance(state.prompt, WorkPool), with_luck).state
    assert you.restart().state == in_mid_trick
    won = finish(you)
    season = saved_season(you)
    assert season.stars == banked.stars + len(won)
    assert season.results[-1].places[0] == old_spot.id
    assert {place.id for place in season.places} >= {place.id for place in banked.places}
