from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from osrad_desktop.engine.record import Refusal
from osrad_desktop.ui.stream.choices import CAMERAS, Choices, Odds, Piece, StreamLayout, StreamSize
from osrad_desktop.ui.stream.plans import plan_for, whole_for
from osrad_desktop.ui.stream.studio import studio_of
from tests.previews import wait_for_previews
from tests.story import at_spot, pair


def every_choice():
    usual = Choices.read({})
    return [
        usual._replace(layout=layout, size=size, cameras=cameras, away=away)
        for layout in StreamLayout
        for size in (StreamSize.FULL_HD, StreamSize.UPRIGHT)
        for cameras in CAMERAS
        for away in (False, True)
    ]


def titles():
    shown = (one.windowTitle() for one in QApplication.topLevelWidgets() if one.isVisible())
    return sorted(title for title in shown if title in ("OSRad Stream", *(piece.title for piece in Piece)))


def pictures(you):
    return {window.windowTitle(): window.grab().toImage() for window in you.breathe().studio.windows}


def test_cards_and_cameras_lie_in_the_picture_and_apart():
    for choices in every_choice():
        plan = plan_for(choices)
        cameras = [QRectF(*camera) for camera in plan.cameras]
        places = [*(QRectF(*card) for card in plan.cards.values()), *cameras]
        assert len(cameras) == (choices.cameras if choices.layout is StreamLayout.CAMERA_CORNER else 0)
        assert all(map(QRectF(*whole_for(choices)).contains, places)), choices
        assert not any(one.intersects(other) for one, other in combinations(places, 2)), choices
        kept_clear = [*cameras, *([QRectF(*plan.crew)] if plan.crew else [])]
        assert not plan.big_screen or not any(map(QRectF(*plan.big_screen).intersects, kept_clear)), choices


def test_upright_keeps_scores_and_dice_clear_of_what_phone_apps_cover():
    for choices in every_choice():
        plan = plan_for(choices)
        if choices.upright:
            cards = filter(None, (plan.crew, plan.table))
            assert all(top >= 192 and top + height <= 1440 for _, top, _, height in cards), choices


def test_pieces_open_beside_the_layout_or_instead_of_it_and_come_back(you):
    you.click("Stream").click("On").click("Pieces").click("Dice").click("Skater 2")
    assert titles() == ["OSRad Dice", "OSRad Skater 2", "OSRad Stream"]
    you.click("Layout").quit()
    assert titles() == []
    you.launch()
    studio = studio_of(you.window)
    studio.start(True)
    assert {one.windowTitle(): one.size().toTuple() for one in studio.windows} == {
        "OSRad Dice": Piece.DICE.size,
        "OSRad Skater 2": Piece.SKATER_2.size,
    }
    studio.windows[0].close()
    assert (titles(), studio.on) == (["OSRad Skater 2"], True)
    studio.want(Piece.SKATER_2, False)
    assert titles() == ["OSRad Stream"]


def test_a_skaters_piece_shows_that_skater_alone(on_air):
    you = on_air(background="Green")
    for piece in (Piece.SKATER_1, Piece.SKATER_2, Piece.SKATER_3):
        you.studio.want(piece, True)
    you.studio.want(None, False)
    before = pictures(you.sit_down_to(at_spot(crew=pair())))
    after = pictures(you.sit_down_to(at_spot(crew=pair()).with_skater(1, gnar=1)))
    assert [title for title in before if before[title] != after[title]] == ["OSRad Skater 2"]
    assert after["OSRad Skater 3"].pixelColor(300, 80).name() == "#00ff00"


def test_be_right_back_hides_the_play_and_keeps_the_scores(on_air):
    you = on_air().sit_down_to(at_spot().call("smith").roll(2, 5, 3, 6))
    you.studio.want(Piece.DICE, True)
    playing = pictures(you)
    you.window.activateWindow()
    QTest.keyClick(you.breathe().window, Qt.Key.Key_F8)
    away = pictures(you)
    assert you.sees("Be right back")
    assert all(away[title] != playing[title] for title in playing)
    assert pictures(you.sit_down_to(at_spot().call("kickflip").roll(1, 6, 6))) == away
    scored = pictures(you.sit_down_to(at_spot().with_skater(0, gnar=1)))
    assert [title for title in away if away[title] != scored[title]] == ["OSRad Stream"]
    you.studio.switch(False)
    with pytest.raises(Refusal, match="off"):
        you.studio.be_right_back()
    assert not you.studio.choices.away


def test_being_away_is_a_reminder_and_no_fault_and_it_outlasts_the_screen(on_air):
    you = on_air().sit_down_to(at_spot())
    you.studio.be_right_back()
    assert not you.window.notice
    you.window.navigation.home()
    assert you.breathe().sees("Viewers see")
    you.studio.be_right_back()
    assert not you.breathe().sees("Viewers see")
    you.studio.be_right_back()
    assert not you.breathe().click(you.window.reminder).sees("Viewers see")
    assert you.studio.choices.away


def test_the_panel_previews_the_cameras_and_keeps_them_and_the_odds(you):
    def preview():
        wait_for_previews(you.window)
        return next(one for one in you.widgets() if one.accessibleName() == "Preview").grab().toImage()

    you.sit_down_to(at_spot()).window.navigation.stream_setup()
    before = preview()
    you.click("3 cameras").click("Extras").click("Odds hidden")
    assert preview() != before
    assert titles() == []
    kept = Choices.read(you.restart().window.settings.values)
    assert (kept.layout, kept.cameras, kept.odds) == (StreamLayout.CAMERA_CORNER, 3, Odds.HIDDEN)


def test_the_panel_shows_one_page_at_a_time_and_opens_on_a_folder_in_trouble(you):
    you.click("Stream")
    assert (you.sees("Lower third"), you.sees("Magenta"), you.sees("Use folder")) == (True, False, False)
    you.click("Picture")
    assert (you.sees("Lower third"), you.sees("Magenta"), you.sees("Export for OBS")) == (False, True, True)
    studio_of(you.window).files.trouble = "The disk is full."
    assert you.press("Escape").click("Stream").sees("The disk is full.")


def test_settings_from_elsewhere_give_way_to_the_usual_ones():
    strange = {"stream_cameras": "9", "stream_pieces": "CAKE", "stream_main": "Off", "stream_odds": "?"}
    assert Choices.read(strange) == Choices.read({})


def test_a_piece_is_not_repainted_while_it_is_still(on_air):
    painted = []

    class Paints(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(watched.windowTitle())
            return False

    you = on_air().sit_down_to(at_spot().call("smith").roll(2, 5, 3, 6))
    you.studio.want(Piece.DICE, True)
    you.studio.want(Piece.CLOCKS, True)
    you.studio.want(None, False)
    paints = Paints()
    for window in you.breathe().breathe().studio.windows:
        window.installEventFilter(paints)
    you.hold(0, you.slot(0)).breathe()
    assert set(painted) == {"OSRad Dice"}
