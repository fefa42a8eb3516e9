"""The film, in the window."""

from random import Random

import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSlider, QWidget

from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.show import plates
from osrad_desktop.art.sound import RATE
from osrad_desktop.art.theme import INK
from osrad_desktop.engine.osrad.weekend import Talk
from osrad_desktop.export.osrad.film.soundtrack import soundtrack
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from osrad_desktop.ui.osrad.ending import cinema
from osrad_desktop.ui.osrad.turn.screen import PlayScreen
from osrad_desktop.ui.stream.studio import studio_of
from tests.ui.test_part import cutting


class Ear:
    """A mixer that keeps the track that it is playing."""

    track = None

    def add(self, samples, gain):
        self.track = samples, gain

    def hush(self):
        self.track = None

    def busy(self):
        return False


@pytest.fixture
def you(arrive):
    return arrive(animated=True, size=(960, 540))


def premiere(you):
    return you.sit_down_to(cutting().answer(Talk())).press("Space").window.overlay.playback


def ticking(you):
    timers = [timer for timer in you.window.findChildren(QTimer) if timer.isActive()]
    return timers + [one for one in you.window.findChildren(QAbstractAnimation) if one.state() == one.State.Running]


def test_the_weekend_ends_with_the_film_and_only_then_last_part(you, qtbot):
    playback = premiere(you)
    assert you.sees("The film: One More Try")
    assert not you.sees("Last Part")
    playback.seek(playback.film.seconds - 0.1)
    qtbot.waitUntil(lambda: you.sees("Best Slam"))
    assert you.press("V").sees("Last Part: Cass")
    assert (you.window.overlay, you.window.projector.cue) == (None, None)


def test_it_can_be_skipped_and_watched_again_and_a_finished_weekend_opens_at_last_part(you):
    premiere(you)
    assert you.press("Escape").click("Last Part").sees("Last Part: Cass")
    assert you.click("Watch the film").sees("The film:")
    you.press("Space").click("Close").click("Home").click("Past weekends").press("1")
    assert you.sees("Last Part: Cass")
    assert not you.sees("The film:")


def test_the_controls_cover_none_of_a_paused_picture(you):
    premiere(you).seek(1)
    screen = you.press("Space").find("The film:", QWidget)
    foot = you.find("Seek", QAbstractSlider).geometry().bottom()
    picture = screen.grab().toImage()
    assert {picture.pixelColor(x, foot).name() for x in range(0, 960, 8)} == {INK.name()}
    assert picture.pixelColor(480, foot + 20) != INK


def test_a_hurried_window_skips_it(arrive):
    assert arrive().sit_down_to(cutting()).press("Space", "Space").sees("Last Part: Cass")


def test_a_demo_ends_only_after_its_film(you, qtbot):
    state, ended = cutting().with_skater(0, bot=True).with_skater(1, bot=True).state, []
    you.window.projector.speed = 50
    PlayScreen(you.window, Table.start(OSRAD, state, you.window.store, Random(1))).demonstrate(
        lambda: ended.append(True)
    )
    qtbot.waitUntil(lambda: you.sees("The film:"))
    QTest.qWait(150)
    assert not ended
    you.press("Escape")
    qtbot.waitUntil(lambda: ended == [True])


def test_paused_it_holds_still_and_nothing_ticks(you, qtbot):
    playback = premiere(you)
    qtbot.waitUntil(lambda: playback.seconds > 0.05)
    you.click_at(QPoint(400, 300))
    at = playback.seconds
    QTest.qWait(80)
    assert (playback.seconds, ticking(you)) == (at, [])
    you.click("Play")
    qtbot.waitUntil(lambda: playback.seconds > at)
    assert not ticking(you.press("Escape"))


def test_chapters_are_stepped_and_the_bar_seeks(you):
    playback = premiere(you)
    starts = [chapter.start for chapter in playback.film.chapters]
    you.press("Space", "Right", "Right")
    assert playback.seconds == starts[2]
    you.press("Left")
    assert playback.seconds == starts[1]
    you.press("L")
    assert playback.seconds == starts[1] + 5
    you.click("Previous chapter")
    assert playback.seconds == starts[1]
    you.click("Seek", QAbstractSlider)
    assert playback.seconds == pytest.approx(playback.film.seconds / 2, abs=0.2)
    assert not playback.playing


def test_the_controls_come_with_the_pointer_and_get_out_of_the_way(you, monkeypatch):
    monkeypatch.setattr(cinema, "LINGER", 600)
    premiere(you)
    assert not you.sees("Pause")
    assert you.point_at(QPoint(400, 300)).point_at(QPoint(410, 310)).sees("Pause")
    (linger,) = (timer for timer in you.window.findChildren(QTimer) if timer.interval() == 600_000)
    assert linger.isActive()
    linger.timeout.emit()
    assert not you.breathe().sees("Pause")
    assert you.press("Tab").sees("Pause")


def test_the_soundtrack_follows_the_picture_the_volume_and_mute(you, qtbot):
    ear = you.window.sounds.mixer = Ear()
    you.window.sounds.warm_up()
    you.window.prefer("volume", "50")
    playback = premiere(you)
    qtbot.waitUntil(lambda: ear.track is not None)
    you.press("Space")
    assert ear.track is None
    you.press("Right")
    at = playback.seconds
    you.press("Space")
    samples, gain = ear.track
    assert gain == 0.25
    assert samples == soundtrack(playback.film)[-len(samples) :]
    assert playback.film.seconds - len(samples) / RATE == pytest.approx(at, abs=0.2)
    you.press("Ctrl+M")
    QTest.qWait(60)
    assert ear.track is None
    you.press("Ctrl+M")
    qtbot.waitUntil(lambda: ear.track is not None)
    you.window.close()
    assert ear.track is None


def test_with_reduced_motion_it_plays_as_stills(you):
    you.window.prefer("pace", "Reduced motion")
    playback, frames = premiere(you), set()
    for tenth in range(int(playback.film.seconds * 10)):
        playback.seek(tenth / 10)
        frames.add(playback.frame)
    assert len(playback.film.chapters) < len(frames) < playback.film.seconds / 1.5


def test_the_film_fills_an_upright_stream(you):
    studio = studio_of(you.window)
    studio.switch(True)
    studio.choose("size", "Upright")
    you.window.activateWindow()
    playback = premiere(you)
    you.press("Space")
    playback.seek(playback.film.chapters[1].start + 1)
    you.breathe()
    picture = studio.window.grab().toImage()
    assert picture.height() > picture.width()
    # The rays behind a skater's name reach both ends, and are of one hue.
    hues = [picture.pixelColor(picture.width() // 2, y).hue() for y in (30, picture.height() - 30)]
    assert hues == [pytest.approx((colour_of(playback.film.chapters[1].seat).hue() - 20) % 360, abs=2)] * 2


def test_the_stream_shows_the_film_and_keeps_last_part_until_it_is_over(you):
    studio = studio_of(you.window)
    studio.switch(True)
    you.window.activateWindow()
    playback = premiere(you)
    you.press("Space").breathe()
    title = studio.window.grab().toImage()
    playback.seek(playback.film.chapters[1].start + 4)
    you.breathe()
    assert studio.window.grab().toImage() != title
    assert you.screen.shown.agenda
    you.press("Escape")
    assert not you.screen.shown.agenda


def test_the_scenery_of_shots_that_are_over_is_let_go(you, qtbot):
    playback = premiere(you)
    qtbot.waitUntil(lambda: plates.kept_bytes() > 0)
    title = plates.kept_bytes()
    playback.seek(playback.film.chapters[1].start)
    qtbot.waitUntil(lambda: 0 < plates.kept_bytes() < title / 2)
