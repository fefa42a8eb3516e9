"""Nightfall's highlights, and the pictures of clips."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from osrad_desktop.art.osrad.panels.clip_card import paint_thumbnail
from osrad_desktop.art.osrad.show.highlights import still_of
from osrad_desktop.art.osrad.tricks.run import RunEnding
from osrad_desktop.engine.osrad.attempt import Bail
from osrad_desktop.engine.osrad.moving_on import CallItADay
from osrad_desktop.play.osrad.highlights import best_clip, worst_slam
from tests.lettering import layout_faults
from tests.story import at_spot, clip, dwarf, human, orc, pair


def call_it_a_day(you):
    you.screen.presenter.send(CallItADay())
    return you.breathe()


def a_clip_and_a_slam(you, crew):
    """The Slam is played at the window, so that it is in the table's log."""
    game = at_spot(crew=crew).lands("tre flip").claim(clip=True).call("heelflip")
    you.sit_down_to(game)
    you.dice.next = [1, 1, 3]
    you.press("Space").screen.presenter.send(Bail())
    return you.breathe()


def test_night_plays_the_best_clip_and_the_worst_slam_beside_the_standings(you):
    a_clip_and_a_slam(you, pair())
    played = []

    def watch():
        if shot := you.screen.stage.shot:
            played.append((shot.directed.run, you.sees("Wren: 7")))

    you.window.refreshed.connect(watch)
    you.window.projector.speed = 100
    call_it_a_day(you).wait_until_still()
    assert [(run.who.name, run.ending, ranked) for run, ranked in dict.fromkeys(played)] == [
        ("Wren", RunEnding.LANDED, True),
        ("Cass", RunEnding.SLAM, True),
    ]


def test_one_press_skips_the_highlights_and_the_next_brings_the_morning(you):
    a_clip_and_a_slam(you, pair())
    you.window.projector.speed = 1
    assert call_it_a_day(you).screen.stage.shot
    assert you.press("Space").sees("Clip of the day: Wren, Tre Flip")
    assert you.sees("Slam of the day: Cass, Heelflip")
    assert not you.press("Space").sees("Night falls")


def test_the_longest_names_fit_at_night(you, monkeypatch):
    crew = [
        human("Wren of the Long Road Round the Old Moat"),
        dwarf("Brunna Stonebeard-Anvilhammer the Eighth"),
    ]
    a_clip_and_a_slam(you, crew)
    assert call_it_a_day(you).sees("Slam of the day")
    monkeypatch.setattr(you.window, "cover", lambda *_, **__: None)
    you.window.refresh()
    assert not layout_faults(you.breathe().window, monkeypatch)


def test_a_day_with_nothing_to_show_says_so(you):
    assert call_it_a_day(you.sit_down_to(at_spot())).sees("Not one clip today")


def test_only_that_day_counts_and_a_bail_is_no_slam():
    game = at_spot(crew=[dwarf()]).lands("tre flip").claim(clip=True).bails(ones=1).bails("heelflip", ones=2)
    game.next_morning().bails()
    assert worst_slam(game.events, 1).event.call.trick.name == "Heelflip"
    assert worst_slam(game.events, 2) is None
    assert best_clip(game.state, 1) and best_clip(game.state, 2) is None


def test_a_thumbnail_shows_who_did_which_trick(qapp):
    def thumbnail(who, filmed):
        image = QImage(96, 54, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            paint_thumbnail(painter, QRectF(image.rect()), still_of(at_spot(crew=[who]).state, 0, filmed))
        return image

    heelflip = thumbnail(human(), clip())
    assert heelflip == thumbnail(human(), replace(clip(), note="Again"))
    assert heelflip != thumbnail(orc(), clip())
    assert heelflip != thumbnail(human(), clip("boardslide"))


def test_b_roll_pictures_the_clip_that_would_go(you):
    clips = clip("smith", 2), clip("kickflip", 3), *[clip(score=9)] * 3
    assert you.sit_down_to(at_spot().with_skater(clips=clips).lands("tre flip")).sees("Swap out: Smith")
    assert you.click("3").sees("Swap out: Kickflip")
