from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter

from osrad_desktop.art.osrad.show.shot import peak_of
from osrad_desktop.art.osrad.tricks.run import Leg, Run, RunEnding, die_times, pose_at
from osrad_desktop.art.theme import SEATS, Face
from osrad_desktop.engine.osrad.book import FLIPS, Book, Trick, sentence
from osrad_desktop.engine.osrad.features import FEATURES
from osrad_desktop.export.osrad.paper import poster as module
from osrad_desktop.export.osrad.paper.poster import SIZE, poster
from osrad_desktop.export.osrad.paper.stationery import CREDIT
from osrad_desktop.export.paper.lettering import letter
from osrad_desktop.play.osrad.starts import bot_weekend
from tests.seasons import play_out
from tests.story import at_spot, clip, human, in_sk8, new_game, pair, two_landed

pytestmark = pytest.mark.usefixtures("qapp")

NAMES = ("W" * 40, "Zoë 滑板 🛹 <b>x</b>", "Bartholomew Fitzwilliam Ravenscroft XIII", "滑板" * 20)


@cache
def played(players):
    table = bot_weekend(players, None, Random(players))
    play_out(table)
    return table.state, table.log


def with_clips(state, *parts):
    return replace(
        state, skaters=tuple(replace(one, clips=part) for one, part in zip(state.skaters, parts, strict=True))
    )


def crowded(players):
    """Six clips each, and every name and note as awkward as it can be."""
    state, note = played(players)[0], ("Upside down over the fountain. " * 10)[:280]
    part = (replace(clip("switch big spin flip to 270 lipslide", 14), dice=(1, 5, 3, 2, 3, 5, 4), note=note),) * 6
    crew = zip(state.skaters, NAMES, strict=False)
    skaters = (replace(one, profile=replace(one.profile, name=name), clips=part, commentary=note) for one, name in crew)
    spots = (replace(spot, name=NAMES[place % 4], description=note) for place, spot in enumerate(state.spots))
    return replace(
        state, crew_name=NAMES[0], video_name=NAMES[2], skaters=tuple(skaters), spots=tuple(spots), cameo=True
    )


def record_words(monkeypatch, module):
    """A list that grows with (words, where they fall, whether they fit), measured apart from the code that set them."""
    drawn = []

    class Recorder(QPainter):
        def drawText(self, rect, flags, words):
            super().drawText(rect, flags, words)
            needs = QFontMetricsF(self.font(), self.device()).boundingRect(rect, flags, words)
            if words:
                drawn.append((words, self.transform().mapRect(needs), rect.adjusted(-2, -2, 2, 2).contains(needs)))

    monkeypatch.setattr(module, "QPainter", Recorder)
    return drawn


@pytest.fixture
def read(monkeypatch):
    drawn = record_words(monkeypatch, module)

    def words_on(state, log=()):
        drawn.clear()
        poster(state, log)
        assert [words for words, where, fits in drawn if not (fits and SIZE.contains(where))] == []
        return [words for words, _, _ in drawn]

    words_on.drawn = drawn
    return words_on


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_poster_names_the_video_each_skater_and_every_clip(read, players):
    state, log = played(players)
    words = read(state, log)
    assert {state.video_name, f"{state.crew_name} present", CREDIT, "Last Part"} <= set(words)
    for skater in state.skaters:
        assert {skater.name, f"{skater.total} PTS", *(sentence(one.trick.name) for one in skater.clips)} <= set(words)


def test_the_picture_is_of_the_best_trick_and_its_skater(read):
    state = at_spot(crew=pair()).state
    first, second = (with_clips(state, (clip("kickflip", 6),), (clip("heelflip", score),)) for score in (5, 9))
    assert "Wren, on the Cracked Flagstone Steps, Spot 1, day 1. 6 points." in read(first)
    assert "Cass, on the Cracked Flagstone Steps, Spot 1, day 1. 9 points." in read(second)
    one, other = poster(first, ()), poster(second, ())
    assert one.size().toTuple() == (1600, 2400)
    assert one.copy(0, 500, 1600, 900) != other.copy(0, 500, 1600, 900)


@pytest.mark.parametrize("feature", FEATURES, ids=lambda feature: feature.name)
def test_a_flip_is_caught_in_the_air(feature):
    kickflip = Trick((FLIPS[1],))
    run = Run(human(), SEATS[0].name(), (Leg(kickflip, Book().moves(kickflip), feature),), RunEnding.LANDED)
    ((flick, stomp),) = die_times(run)
    assert flick <= peak_of(run) < stomp
    assert pose_at(run, peak_of(run)).y > 10


def test_a_tie_shares_last_part(read):
    assert read(with_clips(played(3)[0], (clip(),), (), (clip(),))).count("Last Part") == 2


def test_a_weekend_with_no_clips_still_has_a_poster(read):
    assert "All slams, no clips" in read(with_clips(played(2)[0], (), ()))


def test_an_unfinished_weekend_awards_nothing(read):
    assert {"Coming soon", "Scouting Glimmerhold"} <= set(read(new_game().state))
    words = read(with_clips(at_spot().state, (clip(score=60),)))
    assert "Still filming in Glimmerhold: day 1 of 3" in words
    assert not {"Last Part", "Platinum"} & set(words)


def test_a_solo_poster_has_its_medal_and_challenge_code(read):
    state = with_clips(played(1)[0], (clip(score=53),))
    assert "Gold" not in read(state)
    words = read(replace(state, skaters=(replace(state.skaters[0], bot=False),), challenge="K7Q-2MX"))
    assert {"Gold", "Filmed in Glimmerhold · Challenge K7Q-2MX"} <= set(words)


def test_legends_are_shown_with_how_it_went(read):
    game = in_sk8()
    assert {"The Watch Captain", "Game on"} <= set(read(game.state, game.events))
    game.win()
    assert {"The Watch Captain", "We won 1"} <= set(read(game.state, game.events))


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_six_clips_and_awkward_names_are_whole_and_keep_clear_of_each_other(read, players):
    words = read(crowded(players), played(players)[1])
    assert set(NAMES[:players]) <= set(words)
    assert words.count("Switch Big Spin Flip to 270 Lipslide") == 6 * players
    below = [(said, where.adjusted(2, 4, -2, -4)) for said, where, _ in read.drawn if where.top() > SIZE.height() / 2]
    assert [(a, b) for (a, here), (b, there) in combinations(below, 2) if here.intersects(there)] == []


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text("Wim 滑ë", min_size=1, max_size=40).filter(str.strip), st.integers(120, 500))
def test_any_name_is_inked_inside_its_room(name, width):
    paper, blank = (QImage(700, 270, QImage.Format.Format_RGB32) for _ in range(2))
    paper.fill("white")
    blank.fill("white")
    with QPainter(paper) as painter:
        letter(painter, room := QRectF(100, 100, width, 70), name, 42, QColor("black"), Face.MARKER)
    assert paper != blank
    with QPainter(paper) as painter:
        painter.fillRect(room.adjusted(-6, -3, 6, 3), "white")
    assert paper == blank


def test_a_line_is_listed_whole_and_pictured_by_its_best_trick(read):
    words = read(two_landed().roll_away().claim(clip=True).state)
    assert {"Kickflip, Tre Flip", "Tre Flip"} <= set(words)
    assert any(one.endswith("Part of a line of 2, for 15 points.") for one in words)
    assert any(one.endswith("Street rules") for one in words)


def test_all_of_eight_seats_are_on_it(read):
    state = played(4)[0]
    names = [f"Skater {seat}" for seat in range(8)]
    crew = zip(state.skaters * 2, names, strict=True)
    skaters = tuple(replace(one, profile=replace(one.profile, name=name)) for one, name in crew)
    assert set(names) <= set(read(replace(state, skaters=skaters)))
