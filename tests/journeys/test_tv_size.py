from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from osrad_desktop.art.draw import TvPainter, text
from osrad_desktop.art.osrad.panels.strip import Badge, paint_badge
from osrad_desktop.art.theme import SUN
from osrad_desktop.play.osrad.crew import roll_skater
from osrad_desktop.ui.osrad.turn import stage
from tests.lettering import record_lettering
from tests.story import at_spot, challenged, pair


def faults(painted):
    return {one for one in painted if one.size < 28 or one.spills or ("…" in one.words and "goes to" not in one.words)}


def on_tv(you):
    return you.press("S").click("TV size").press("Escape")


@pytest.mark.parametrize("skaters", [1, 4])
def test_every_turn_of_a_weekend_can_be_read_from_across_the_room(arrive, monkeypatch, skaters):
    you = on_tv(arrive(seed=skaters, size=(960, 540))).press(str(skaters))
    painted, stages = record_lettering(monkeypatch, you.window), set()
    # Dragging every die, and painting a street that has no words in it, would only take longer.
    monkeypatch.setattr(you, "_work", lambda _: you.press("Space"))
    for scenery in ("paint_backdrop", "paint_foreground"):
        monkeypatch.setattr(stage, scenery, lambda *_: None)
    you.press("Space").play_until(lambda s: s.prompt is None, lambda you: stages.add(type(you.screen.stage).__name__))
    assert {f"{name}Stage" for name in ("Builder", "Call", "Attempt", "Kudos", "Night", "LastPart")} <= stages
    assert len(painted) > 1000
    assert not faults(painted)


def test_so_can_a_game_of_sk8(you, monkeypatch):
    painted = record_lettering(monkeypatch, on_tv(you).window)
    you.sit_down_to(challenged(crew=pair())).play_until(lambda state: state.sk8).play_until(lambda state: not state.sk8)
    assert "Concede" in {one.words for one in painted}
    assert not faults(painted)


def test_so_can_real_dice_and_hints(you, monkeypatch):
    painted = record_lettering(monkeypatch, on_tv(you).window)
    you.sit_down_to(at_spot().with_skater(real_dice=True).call("smith")).type_line("9")
    you.click("Menu").point_at(you.find("Redo").geometry().center())
    assert {"d6", you.why_not("Redo")} <= {one.words for one in painted}
    assert not faults(painted)


def test_so_can_the_book_the_menu_and_the_keys(you, monkeypatch):
    painted = record_lettering(monkeypatch, on_tv(you).window)
    you.sit_down_to(at_spot().ready()).press("T").click("Kickflip").click("Smith").press("Escape", "Escape", "F1")
    assert {"The trick book", "Taking five", "Full screen"} <= {one.words for one in painted}
    assert not faults(painted)


def test_the_size_is_kept_and_only_the_turn_stays_large_at_desk_size(you, monkeypatch):
    on_tv(you).sit_down_to(at_spot().ready()).restart()
    painted = record_lettering(monkeypatch, you.window)

    def size_of(words):
        return [one.size for one in painted if one.words == words][-1]

    you.press("Escape")
    assert size_of("Settings") == 28
    you.press("S").click("Desk size").press("Escape", "Escape")
    assert size_of("Settings") < 26
    painted.clear()
    you.press("Escape", "Space")
    assert min(one.size for one in painted) >= 26


def test_f11_and_the_settings_button_go_in_and_out_of_full_screen(you):
    assert you.press("F11").window.isFullScreen()
    assert not you.press("S").click("Leave full screen").window.isFullScreen()


@pytest.mark.parametrize("total", [8, 104])
@pytest.mark.parametrize("down", ["", "Out"])
def test_an_ordinary_name_is_whole_on_a_crew_card_of_any_width(qapp, total, down):
    painted = []

    class Noting(TvPainter):
        def drawText(self, rect, flags, words):
            painted.append(words)

    who = replace(roll_skater(Random(0)), name="Brunhild")
    picture = QImage(600, 76, QImage.Format.Format_RGB32)
    widths = range(270, 600, 6)
    with Noting(picture) as painter:
        for width in widths:
            paint_badge(painter, QRectF(0, 0, width, 76), Badge(who, SUN, False, 5, 6, total, down=down))
    assert painted.count("Brunhild") == painted.count(str(total)) == len(widths)


def test_words_with_no_room_at_all_are_not_an_error(qapp):
    picture = QImage(9, 9, QImage.Format.Format_RGB32)
    with TvPainter(picture) as painter:
        assert text(painter, QRectF(0, 0, -4, 9), "") == 0
