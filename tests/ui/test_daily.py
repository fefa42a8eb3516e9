"""The daily challenge and its calendar."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from PySide6.QtGui import QGuiApplication

from osrad_desktop.engine.flow import advance
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.challenge import Challenger, PickLegend, RollChallenger
from osrad_desktop.engine.osrad.last_word import Correct, SetHouseRules, Tally, UseBook, WrapItUp
from osrad_desktop.engine.osrad.seats import HandOver, Hands, Join
from osrad_desktop.engine.osrad.skater import why_not_stats
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.daily import daily_code, daily_skater, daily_weekend, share_text
from osrad_desktop.play.osrad.daily_diary import Diary, Score, Try, beginning, day_words, ending
from osrad_desktop.play.osrad.medals import medal_of
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from osrad_desktop.ui.osrad.daily.sharing import read_diary
from tests.lettering import layout_faults
from tests.person import Loaded

DAY = date(2027, 1, 4)
SILVER = Score(92, "Silver", (40, 30, 22))


def lines(day, score=SILVER, number=1, late=False):
    token = f"{day}#{number}"
    return dict([beginning(Try(day, number, token, 99, late)), *([ending(token, score)] if score else [])])


def ago(days, day=DAY):
    return day - timedelta(days)


def until(table, done):
    while not done(table.state):
        play_step(table)
    return table


def calling(state):
    return isinstance(state.prompt, Calling)


def end_early(you):
    table = until(Table.resume(OSRAD, you.screen.table.game.id, you.window.store, you.dice), calling)
    table.answer(WrapItUp())
    return until(table, lambda state: not state.prompt)


def back_to_calendar(you):
    you.window.navigation.home()
    return you.press("D")


def test_a_days_skater_is_fixed_and_legal_and_days_differ():
    skater = daily_skater(DAY)
    assert (skater.name, skater.species, skater.flip, skater.grind, skater.tech) == ("Brakka", "Orc", 2, 2, 3)
    month = [daily_skater(ago(days)) for days in range(30)]
    assert not any(map(why_not_stats, month))
    assert len(set(month)) > 25


def test_nothing_about_the_skater_or_the_rules_can_be_changed():
    state = until(Table.start(OSRAD, daily_weekend(DAY, 1), None, Loaded()), calling).state
    changes = (
        SetHouseRules(replace(state.house, take_backs=True)),
        UseBook(Book()),
        Join(replace(daily_skater(DAY), name="Ringer")),
        HandOver(0, Hands.BOT),
        HandOver(0, Hands.CHAT),
        HandOver(0, Hands.REAL_DICE),
        Correct(Tally.GNAR, 1),
    )
    for change in changes:
        advance(replace(state, daily=""), change)
        with pytest.raises(Refusal, match="daily challenge"):
            advance(state, change)


def test_the_code_picks_the_legend():
    met = set()
    for seed in range(3):
        table = Table.start(OSRAD, daily_weekend(DAY, 1), None, Loaded(seed))
        until(table, lambda state: isinstance(state.prompt, Challenger | RollChallenger))
        with pytest.raises(Refusal):
            table.answer(PickLegend(1))
        met.add(until(table, lambda state: state.sk8).state.sk8.legend)
    assert len(met) == 1


@pytest.mark.parametrize(
    ("settings", "streak"),
    [
        (lines(DAY) | lines(ago(1)) | lines(ago(3)), 2),
        (lines(ago(1)) | lines(ago(2)), 2),
        (lines(DAY, None) | lines(ago(1)), 1),
        (lines(ago(2)), 0),
        (lines(DAY) | lines(ago(1), late=True) | lines(ago(2)), 1),
        (lines(ago(1), None) | lines(ago(1), number=2), 0),
        (dict.fromkeys(lines(DAY), "[{"), 0),
    ],
)
def test_a_streak_is_of_first_tries_begun_on_their_day_and_finished(settings, streak):
    assert Diary(settings).streak(DAY) == streak


def test_the_shared_text_says_which_try_it_was():
    diary = Diary(lines(ago(1)) | lines(DAY) | lines(DAY, Score(7, "", (7,)), 2, late=True))
    assert [share_text(diary, one) for one in diary.tries(DAY)] == [
        "OSRad daily, 4 January 2027\nSilver · 92 pts\nClips: 40 + 30 + 22\nFirst try · 2-day streak",
        "OSRad daily, 4 January 2027\n7 pts\nClips: 7\nTry 2 · played late",
    ]


def test_the_first_try_counts_and_outlives_its_weekend_a_second_try_and_a_restart(you):
    today = date.today()
    begun = you.press("D", "Space").saved
    assert (begun.skaters[0].profile, begun.challenge) == (daily_skater(today), daily_code(today))
    assert back_to_calendar(you).click("Carry on").saved.daily == begun.daily
    # No window shows the last step, as when the app is killed just after it.
    table = until(Table.resume(OSRAD, 1, you.window.store, you.dice), lambda state: not state.prompt)
    result = f"{medal_of(table.state)} · {table.state.skaters[0].total} pts"
    you.window.navigation.open_game("osrad", 1)
    assert you.breathe().click("Share").sees("Copied")
    assert QGuiApplication.clipboard().text().splitlines()[:2] == [f"OSRad daily, {day_words(today)}", result]
    you.press("Escape").click("Home").click("Past weekends").click("Delete")
    assert back_to_calendar(you).click("Try again").saved.video_name.endswith(", try 2")
    end_early(you)
    you.quit()
    you.launch()
    assert you.sees(f"Daily challenge. {result}. Done for today\n1-day streak")
    assert you.press("D").sees(f"{day_words(today)}: {result}")
    assert you.sees("Try 2: 0 pts")
    QGuiApplication.clipboard().clear()
    you.press("S")
    assert result in QGuiApplication.clipboard().text()


def test_deleting_an_unfinished_first_try_does_not_give_it_back(you):
    you.press("D", "Space", "Escape").click("Home").click("Past weekends").click("Delete")
    assert back_to_calendar(you).sees("Not finished")
    assert you.click("Try again").saved.video_name.endswith(", try 2")


def test_a_past_day_is_played_late_and_a_day_to_come_is_not_offered(you):
    today = date.today()
    last = ago(1, today.replace(day=1))
    assert you.press("D", "Right", "Down").screen.day == today
    assert you.why_not("Later")
    assert you.click("Earlier").click("Skate it").saved.challenge == daily_code(last)
    end_early(you)
    diary = read_diary(you.window)
    assert (diary.first(last).late, diary.first(last).score.total, diary.streak(today)) == (True, 0, 0)


@pytest.mark.parametrize("size", ["Desk size", "TV size"])
def test_a_full_month_and_its_shared_text_fit(you, monkeypatch, size):
    last = ago(1, date.today().replace(day=1))
    for days in range(6):
        for number in range(1, days + 2):
            for line in lines(ago(days, last), Score(188, "Platinum", (38,) * 5), number, late=days > 3).items():
                you.window.settings.keep(*line)
    you.click("Settings").click(size).press("Escape", "D")
    for keys in ((), ("E",), ("Left",) * 5, ("S",)):
        assert layout_faults(you.press(*keys).window, monkeypatch) == []
