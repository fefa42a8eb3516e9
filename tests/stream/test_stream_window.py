import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from osrad_desktop.art.osrad.panels import deck
from osrad_desktop.art.osrad.panels.grid import cell_rect
from osrad_desktop.art.theme import PINK, SUN
from osrad_desktop.play.osrad.suggest import GRID
from osrad_desktop.play.referee import Bulletin, Card
from osrad_desktop.ui.kit.moment import replay_places
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.referee.moment import BulletinMoment
from osrad_desktop.ui.stream.choices import KEYS, SIZES, StreamLayout
from tests.story import at_spot, new_game
from tests.stream import keying
from tests.stream.swatches import every_colour


def captured(you):
    """What the window has really put on the screen, as a capture sees it. It makes nothing repaint."""
    window = you.breathe().studio.window
    return window.screen().grabWindow(window.winId()).toImage().convertToFormat(QImage.Format.Format_RGB32)


def where_is(you, die):
    picture, pose = you.studio.window.picture, you.mat.dice[die].pose
    return (picture.top.place(pose).map(QPointF(pose.x, pose.y)) * picture.canvas.zoom).toPoint()


def pink_at(image, point):
    """Whether the first seat's board die is there."""
    around = keying.colours_in(image.copy(QRect(point - QPoint(12, 12), point + QPoint(12, 12))))
    return any(keying.colour_distance(pixel, PINK.rgb()) < 0.2 for pixel in around)


def smith(*faces):
    """A Smith is 2 5 4, from four dice."""
    game = at_spot().call("smith")
    return game.roll(*faces) if faces else game


def stream_windows():
    return [one for one in QApplication.topLevelWidgets() if one.isVisible() and one.windowTitle() == "OSRad Stream"]


def test_the_overlay_turns_the_stream_on_and_sizes_it_and_it_closes_with_the_main_window(you):
    you.click("Stream").click("On").click("Picture")
    for name, size in SIZES.items():
        you.click(name).click("Transparent" if name == "1080p" else "Green")
        assert [window.size().toTuple() for window in stream_windows()] == [size]
    you.quit()
    assert stream_windows() == []
    you.launch()
    assert (you.window.settings.values["stream"], you.window.settings.values["stream_size"]) == ("On", "UPRIGHT")
    assert you.window.settings.values["stream_place"]


def test_the_stream_stays_on_when_quitting_is_refused(on_air, tmp_path):
    class Unfinished:
        name = "The film"
        finished = False

        def compose(self):
            pass

        def stop(self):
            self.finished = True

    you = on_air()
    you.studio.choose_folder(str(tmp_path / "obs"))
    you.window.export_job = Unfinished()
    assert not you.window.close()
    you.breathe().click("Keep going")
    assert stream_windows() == [you.studio.window]
    assert you.studio.files.folder
    you.window.close()
    you.breathe().click("Quit")
    assert (stream_windows(), you.studio.files.folder) == ([], None)


def test_any_screen_is_streamed_from_its_moment(on_air, tmp_path):
    class Darts(Screen):
        def compose(self):
            pass

        def moment(self):
            bulletin = Bulletin("Leg 1", "Ada", "Throws", (), (Card("Ada", "501"),))
            return BulletinMoment("darts", "Darts", lambda painter, rect: painter.fillRect(rect, PINK), "Pub", bulletin)

    you = on_air()
    you.studio.choose_folder(str(tmp_path / "obs"))
    you.window.go(Darts())
    you.studio.files.folder.finish()
    assert captured(you).pixel(280, 200) == PINK.rgb()
    assert (tmp_path / "obs/scores.txt").read_text() == "Ada: 501"


def test_closing_the_stream_window_turns_the_stream_off(on_air):
    you = on_air()
    you.studio.window.close()
    assert (you.window.settings.values["stream"], you.window.isVisible()) == ("Off", True)


@pytest.mark.parametrize(("layout", "background"), list(zip(StreamLayout, list(KEYS) * 3, strict=True)))
def test_keying_takes_all_of_the_background_and_nothing_else(on_air, layout, background):
    you = on_air(layout=layout, background=background).sit_down_to(smith(2, 5, 4, 6))
    # As far from the table as a hand can take it, where its shadow would fall on the key.
    you.hold(0, QPoint(1270, 715))
    keyed, key = captured(you), QColor(KEYS[background]).rgb()
    assert keyed.pixel(0, 0) == key
    assert min(keying.colour_distance(p, key) for p in keying.colours_in(keyed) - {key}) > keying.COLOUR_KEY_REACH
    if you.studio.window.picture.top:
        assert pink_at(keyed, where_is(you, 0))
        assert key not in keying.colours_in(
            keyed.copy(QRect(where_is(you, 0) - QPoint(24, 24), where_is(you, 0) + QPoint(24, 24)))
        )
    # A pixel that is any blend with the key changes when the key does.
    other = next(name for name in KEYS if name != background)
    you.studio.choose("background", other)
    pairs = zip(*(memoryview(bytes(image.constBits())).cast("I") for image in (keyed, captured(you))), strict=True)
    assert {pair for pair in set(pairs) if pair[0] != pair[1]} == {(key, QColor(KEYS[other]).rgb())}


def test_no_colour_of_the_art_is_within_reach_of_a_key(qapp):
    colours = every_colour()
    for key in (QColor(name).rgb() for name in KEYS.values()):
        assert min(keying.colour_distance(pixel, key) for pixel in colours) > keying.COLOUR_KEY_REACH


def test_a_transparent_stream_is_clear_around_its_cards(on_air):
    you = on_air(layout="Lower third", background="Transparent").sit_down_to(smith(2, 5, 4, 6))
    image = you.studio.window.grab().toImage()
    assert [image.pixelColor(point).alpha() for point in (QPoint(600, 200), where_is(you, 0))] == [0, 255]


@pytest.mark.parametrize("window", [(1000, 900), (1700, 560)])
def test_a_held_die_moves_on_the_stream_and_lies_in_its_slot_whatever_the_main_windows_shape(on_air, window):
    you = on_air(window=window).sit_down_to(smith(2, 5, 4, 6))
    picture, home = you.studio.window.picture, where_is(you, 0)
    area, scale = picture.top.area, picture.top.scale
    offset = deck.slot_centres(you.screen.stage.dice_area, 3, deck.BIG)[0] - you.screen.stage.dice_area.center()
    slot = ((area.center() + offset * scale) * picture.canvas.zoom).toPoint()
    assert (pink_at(captured(you), home), pink_at(captured(you), slot)) == (True, False)
    you.hold(0, you.slot(0))
    assert (pink_at(captured(you), home), pink_at(captured(you), slot)) == (False, True)
    you.let_go()
    assert (where_is(you, 0) - slot).manhattanLength() < 8


def test_a_die_in_the_builder_lies_on_the_same_cell(on_air):
    you = on_air(window=(1000, 900)).sit_down_to(new_game().roll(1, 3, 5, 4))
    you.drag(0, you.cell((1, 5)))
    picture = you.studio.window.picture
    cell = cell_rect(picture.top.area, GRID, (1, 5)).center() * picture.canvas.zoom
    assert (where_is(you, 0) - cell.toPoint()).manhattanLength() < 5


def test_a_throw_is_drawn_while_the_main_window_is_minimised_and_leaves_no_trail(on_air):
    you = on_air(animated=True).sit_down_to(smith()).press("Space")
    you.window.showMinimized()
    seen = set()
    while you.window.projector.cue:
        QTest.qWait(30)
        seen.add(bytes(captured(you).constBits()))
    assert you.window.isMinimized()
    assert len(seen) > 3
    piecemeal = captured(you.wait_until_still())
    you.studio.window.update()
    assert captured(you) == piecemeal


def test_the_stream_gives_nothing_away_before_its_time(on_air, tmp_path):
    you = on_air(animated=True, layout="Crew")
    you.studio.choose_folder(str(tmp_path / "obs"))
    before = captured(you.sit_down_to(smith(1, 1, 3, 3)))
    you.press("B").window.projector.pause(True)
    assert you.state.skaters[0].gnar < you.screen.shown.skaters[0].gnar
    you.window.refresh()
    you.studio.files.folder.finish()
    assert (captured(you), (tmp_path / "obs/result.txt").read_text()) == (before, "")
    you.window.projector.skip()
    you.studio.files.folder.finish()
    assert captured(you) != before
    assert (tmp_path / "obs/result.txt").read_text() == "Wren slams on Smith"


def test_an_overlay_stays_off_the_stream_and_a_still_stream_is_not_repainted(on_air):
    class Paints(QObject):
        count = 0

        def eventFilter(self, target, event):
            self.count += event.type() == QEvent.Type.Paint
            return False

    you = on_air().sit_down_to(smith(2, 5, 4, 6)).breathe()
    you.studio.window.installEventFilter(paints := Paints())
    you.press("Escape")
    assert you.window.overlay
    QTest.qWait(100)
    assert paints.count == 0
    you.press("Escape", "A")
    assert paints.count


def test_a_big_trick_is_replayed_while_play_goes_on(on_air):
    you = on_air(animated=True).sit_down_to(smith(2, 5, 4, 6)).press("A", "Return", "Space")
    assert you.studio.replay.shot
    you.press("Space")
    while you.window.projector.cue:
        you.press("Space")
    assert you.state.skaters[0].clips
    before = captured(you)
    QTest.qWait(250)
    assert you.studio.replay.shot
    assert captured(you) != before


def test_f9_starts_and_stops_a_replay_that_does_not_start_by_itself(on_air):
    you = on_air(animated=True, replay="Only on F9").sit_down_to(smith(2, 5, 4, 6)).press("A", "Return", "Space")
    live = captured(you)
    assert not you.studio.replay.shot
    you.window.activateWindow()
    assert captured(you.breathe().press("F9")) != live
    assert captured(you.press("F9")) == live


def test_the_replays_tag_is_off_the_picture_unless_that_is_a_long_strip(on_air):
    you = on_air(animated=True).sit_down_to(smith(2, 5, 4, 6)).press("A", "Return", "Space")
    picture = you.studio.window.picture
    tag, action = (QRectF(*place) for place in replay_places(picture.plan.screen))
    assert tag.bottom() <= action.top()
    assert picture.footage_sizes()[1].height() < action.height() * picture.canvas.zoom
    beside_the_word = QPointF(tag.right() - 40, tag.center().y()) * picture.canvas.zoom
    assert captured(you).pixelColor(beside_the_word.toPoint()) == SUN
    tag, action = (QRectF(*place) for place in replay_places((0, 0, 920, 244)))
    assert action.contains(tag)
    assert tag.right() < action.width() / 4


def test_the_weekends_opening_plays_on_the_stream_unless_the_streamer_is_away(on_air):
    you = on_air(animated=True)
    title = captured(you)
    you.studio.be_right_back()
    away = captured(you)
    assert captured(you.click("Quick start")) == away
    you.studio.be_right_back()
    first = captured(you)
    assert first not in (title, away)
    QTest.qWait(100)
    assert captured(you) != first
    you.press("Space").window.navigation.home()
    assert captured(you) == title


def test_the_title_card_comes_back_when_the_weekend_is_left(on_air):
    you = on_air(layout="Lower third")
    title = captured(you)
    assert captured(you.sit_down_to(smith(2, 5, 4, 6))) != title
    you.window.navigation.home()
    assert captured(you) == title
