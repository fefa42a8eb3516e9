from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.store.bin import delete_game
from osrad_desktop.ui.osrad.records.lab import TrickLab
from osrad_desktop.ui.osrad.records.records import Records
from tests.benchmarks.library import make_library
from tests.store.files import sql
from tests.story import at_spot, human


def ready(qtbot, you):
    qtbot.waitUntil(lambda: (you.window.overlay or you.screen).work.done, timeout=20_000)
    return you.breathe()


def records(qtbot, you):
    you.window.go(Records(you.window))
    return ready(qtbot, you).screen.library


def test_empty_records_say_so_and_leave_no_timer(qtbot, you):
    records(qtbot, you)
    assert you.sees("Best part: up for grabs")
    assert you.press("2").sees("Tricks landed: 0 of 40")
    assert you.press("3", "Right").sees("Too soon to say")
    assert you.press("4").sees("Call a trick")
    assert you.press("5").sees("Keep skater")
    assert not any(timer.isActive() for timer in you.window.children() if isinstance(timer, QTimer))


def test_damaged_and_deleted_weekends_drop_out_and_digests_are_mended(qtbot, tmp_path, arrive):
    make_library(tmp_path / "osrad.sqlite", weekends=4, played=1)
    you = arrive()
    assert records(qtbot, you).book.weekends == 4
    sql(you.path, "UPDATE step SET events = '[' WHERE game_id = 1 AND number = 9")
    assert records(qtbot, you).book.weekends == 4, "a fresh digest is enough"
    sql(you.path, "UPDATE game SET played = played + 1 WHERE id = 1")
    sql(you.path, "UPDATE digest SET fields = '{}' WHERE game_id = 2")
    delete_game(you.window.store.connection, 3)
    assert records(qtbot, you).book.weekends == 2
    assert you.sees("Left out as damaged: 1 weekend")
    assert sql(you.path, "SELECT game_id FROM digest WHERE fields = '{}'") == []
    plot = you.press("5").find("A career", QWidget)
    total = you.screen.library.book.hall_of_fame(RuleSet.BOOK)[0].showing.total
    assert [mark[:2] for mark in plot.chart.series[0].marks] == [(1, total), (2, total)]


def test_a_weekend_is_plotted_from_the_log_with_values_by_pointer_and_key(qtbot, you):
    you.sit_down_to(at_spot(crew=[human("<b>Wren")]).ready()).press("Slash").type_line("kickflip")
    you.dice.next = [2, 4, 6]
    you.play_until(lambda state: state.skaters[0].clips).press("G", "P")
    plot = ready(qtbot, you).find("Each part's score", QWidget)
    you.point_at(plot.pos() + plot.place(1, 6).toPoint())
    assert plot.accessibleDescription().startswith("<b>Wren: 6 points")
    assert you.press("2", "Right").sees("Landed 1 of 1")
    assert plot.accessibleDescription().startswith("<b>Wren's luck: +0.2")
    you.press("3", "Right")
    assert plot.accessibleDescription() == "Kickflip: 81% for 3 points. <b>Wren landed."


def test_the_lab_follows_its_dials(qtbot, you):
    you.window.go(TrickLab(you.window))
    ready(qtbot, you).click("Rerolls 0").click("FLIP 1")
    # With two dice and no Reroll, a Kickflip is a 2 and a 4, in either order.
    assert ready(qtbot, you).press("Right").sees("Kickflip: 6% land, 6% clean")


def test_the_lab_opens_on_the_calls_with_the_most_points_a_try(qtbot, you):
    you.window.go(TrickLab(you.window))
    ready(qtbot, you).click("Rerolls 0").click("FLIP 1").click("GRIND 1")
    listed = [one for one in ready(qtbot, you).widgets() if "% land, " in one.accessibleName()]
    # With two dice and no Reroll, an Ollie's 1 point at 31% beats any 2 points at 6%.
    assert min(listed, key=lambda one: one.y()).accessibleName().startswith("Ollie: 31% land")
