from dataclasses import replace
from itertools import pairwise
from random import Random

import av
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from osrad_desktop.art.osrad.show.camera import camera_at
from osrad_desktop.art.osrad.show.casting import moves_of
from osrad_desktop.art.osrad.show.shot import TrickShot
from osrad_desktop.art.osrad.show.timing import BEAT
from osrad_desktop.art.osrad.tricks.run import RunEnding, pose_at
from osrad_desktop.art.sound import RATE
from osrad_desktop.engine.osrad.book import LONGEST_BODY, Approach, Book, every_trick
from osrad_desktop.engine.osrad.legend import signature_trick
from osrad_desktop.engine.osrad.sk8 import Sk8Began, Sk8Ended
from osrad_desktop.engine.record import NOTE_LIMIT, Refusal
from osrad_desktop.export.files import whole
from osrad_desktop.export.mp4 import FRAME_RATE, Cancelled
from osrad_desktop.export.osrad.film.cards import Introduction, LegendCard
from osrad_desktop.export.osrad.film.film import Film
from osrad_desktop.export.osrad.film.soundtrack import soundtrack
from osrad_desktop.export.osrad.writers import write_film
from osrad_desktop.play.osrad.starts import bot_weekend
from tests.seasons import play_out
from tests.story import at_spot, clip, dwarf, elf, goblin, in_sk8, new_game, orc, two_landed

pytestmark = pytest.mark.usefixtures("qapp")
WIDE, UPRIGHT = QRectF(0, 0, 1920, 1080), QRectF(0, 0, 1080, 1920)
UNPAINTED = QColor("#00ff00")


@pytest.fixture(scope="module")
def weekend():
    table = bot_weekend(4, None, Random(3))
    play_out(table)
    return table.state, table.log


def with_clips(*clips):
    return at_spot().with_skater(clips=clips).state


def actions(film):
    return [cut for cut in film.cuts if isinstance(cut.shot, TrickShot)]


def still(film, seconds, rect=WIDE):
    image = QImage((rect.size() / 12).toSize(), QImage.Format.Format_RGB32)
    image.fill(UNPAINTED)
    with QPainter(image) as painter:
        painter.scale(1 / 12, 1 / 12)
        film.paint(painter, rect, seconds)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return pixels[..., 2::-1].astype(int)


def exported(film, path, **options):
    write_film(film, path, **{"height": 90} | options)
    with av.open(str(path)) as file:
        frames = [frame.to_ndarray(format="rgb24").astype(int) for frame in file.decode(video=0)]
    with av.open(str(path)) as file:
        sound = np.concatenate([frame.to_ndarray()[0] for frame in file.decode(audio=0)])
        return frames, sound, file.streams.audio[0].codec_context.sample_rate


def difference(one, other):
    return np.abs(one - other).mean()


def test_a_part_decodes_with_its_clips_in_order_and_moving(tmp_path):
    clips = [replace(clip(), daylight=daylight) for daylight in (5, 0, 3)]
    film = Film(with_clips(*clips), [], 0)
    frames, sound, rate = exported(film, tmp_path / "part.mp4")
    assert len(frames) == round(film.seconds * FRAME_RATE)
    assert len(sound) / rate == pytest.approx(film.seconds, abs=0.05)
    assert 0.08 < sound.std() < 0.3 and np.abs(sound).max() < 1
    skies = [still(Film(with_clips(one), [], 0, 0), 1)[:30].mean((0, 1)) for one in clips]
    seen = []
    for start, shot in actions(film):
        run = frames[round(start * FRAME_RATE) : round((start + shot.timing.impact) * FRAME_RATE)]
        seen.append(np.argmin([difference(run[30][:30].mean((0, 1)), sky) for sky in skies]))
        assert all(difference(*pair) > 1 for pair in pairwise(run[::6]))
    assert seen == [0, 1, 2]


@pytest.mark.parametrize(("upright", "size"), [(False, (160, 90)), (True, (90, 160))])
def test_the_file_is_one_that_phones_play(tmp_path, upright, size):
    film, path = Film(with_clips(clip()), [], 0, 0), tmp_path / "a: клип.mp4"
    frames, _, _ = exported(film, path, upright=upright)
    with av.open(str(path)) as file:
        video, audio = file.streams.video[0].codec_context, file.streams.audio[0].codec_context
        assert (video.name, video.pix_fmt, (video.width, video.height), audio.name) == ("h264", "yuv420p", size, "aac")
        assert (video.colorspace, video.color_primaries, video.color_trc, video.color_range) == (1, 1, 1, 1)
        assert file.streams.video[0].average_rate == 30
    assert path.read_bytes().index(b"moov") < path.read_bytes().index(b"mdat")
    painted = still(film, 1, UPRIGHT if upright else WIDE)
    assert np.abs(frames[30].mean((0, 1)) - painted.mean((0, 1))).max() < 3


def test_cancelling_leaves_nothing(tmp_path):
    told = []
    with pytest.raises(Cancelled), whole(tmp_path / "clip.mp4") as draft:
        film = Film(with_clips(clip()), [], 0, 0)
        write_film(film, draft, height=90, progress=lambda done: told.append(done) or done < 0.2)
    assert told == sorted(told) and 0.2 <= told[-1] < 0.21
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("seat", "slot"), [(1, None), (-1, None), (0, 1), (0, -1), (None, 0)])
def test_what_was_never_filmed_is_refused(seat, slot):
    with pytest.raises(Refusal):
        Film(with_clips(clip()), [], seat, slot)


def test_an_odd_height_is_refused(tmp_path):
    with pytest.raises(Refusal, match="even"):
        write_film(Film(new_game().state, []), tmp_path / "odd.mp4", height=91)


def test_the_whole_video_ends_with_last_part_then_slams_then_credits(weekend):
    state, log = weekend
    beaten = [f"S.K.8. with {event.legend.name}" for event in log if isinstance(event, Sk8Ended) and event.won]
    film = Film(*weekend)
    totals = [state.skaters[chapter.seat].total for chapter in film.chapters[1:5]]
    assert totals == sorted(totals)
    assert [chapter.title for chapter in film.chapters[5:]] == [*beaten, "Slam reel", "Credits"]
    assert 100 < film.seconds < 140
    assert sum(shot.timing.slow for _, shot in actions(film)) == 4
    for start, shot in actions(film):
        assert (start + shot.timing.impact) / BEAT == pytest.approx(round((start + shot.timing.impact) / BEAT))
        if shot.run.who.name in (skater.name for skater in state.skaters):
            assert (shot.run.ending is RunEnding.LANDED) == (start < film.chapters[5].start)


def test_the_sound_is_loud_enough_and_never_clips(weekend):
    film = Film(*weekend)
    sound = np.array(soundtrack(film)) / 32_768
    assert len(sound) == round(film.seconds * RATE)
    assert np.abs(sound).max() < 0.9
    assert min(second.std() for second in np.array_split(sound, int(film.seconds))[:-1]) > 0.02


@pytest.mark.parametrize("rect", [WIDE, UPRIGHT])
def test_the_camera_keeps_the_skater_in_the_picture(weekend, rect):
    line = two_landed().roll_away().claim(clip=True)
    for _, shot in actions(Film(*weekend)) + actions(Film(line.state, [], 0, 0)):
        for seconds in np.linspace(0, shot.seconds, 12):
            camera = camera_at(rect, shot.run, shot.timing, shot.angle, seconds)
            aside = pose_at(shot.run, shot.timing.moment(seconds)).x - camera.x
            assert abs(aside) + 60 < rect.width() / 2 * camera.span / 1080


def test_a_frame_depends_only_on_its_time(weekend):
    film, times = Film(*weekend), (1, 9, 40, 41, 110)
    forwards = [still(film, seconds) for seconds in times]
    assert all((still(film, times[at]) == forwards[at]).all() for at in (4, 2, 0, 3, 1))


def test_a_slam_is_shown_at_its_own_hour():
    game = at_spot().bails(ones=1)
    ((_, slam),) = actions(Film(game.state, game.events))
    assert (slam.run.ending, slam.scene.street.daylight, slam.run.legs[0].trick.name) == (RunEnding.SLAM, 0, "Kickflip")


def test_a_weekend_that_has_not_begun_exports(tmp_path):
    film = Film(new_game().state, [])
    frames, _, _ = exported(film, tmp_path / "empty.mp4", height=72)
    assert len(frames) == round(film.seconds * FRAME_RATE) and frames[0].std() > 20


@pytest.mark.parametrize("rect", [WIDE, UPRIGHT])
def test_a_tie_with_six_clips_and_awkward_names_fills_every_shot(rect, tmp_path):
    crew = [dwarf("W" * 40), elf("山田 太郎"), orc("ليلى الشامي"), goblin("<b>Żółć</b> & Вера")]
    game = at_spot(crew=crew).with_state(agenda=(), cameo=True, crew_name="M" * 40, video_name="Ω" * 40)
    words = ("all day long " * 30)[:NOTE_LIMIT]
    for seat in (0, 1):
        game.with_skater(seat, clips=(replace(clip(), note=words),) * 6, commentary=words)
    film = Film(game.state, [])
    billings = [shot.billing for _, shot in film.cuts if isinstance(shot, Introduction)]
    assert billings == ["Part 1", "Part 2", "Last Part, shared", "Last Part, shared"]
    assert len(actions(film)) == 12
    for start, shot in film.cuts:
        for share in (0, 0.4, 0.99):
            picture = still(film, start + shot.seconds * share, rect)
            assert picture.std() > 8 and not (picture == UNPAINTED.getRgb()[:3]).all(axis=2).any()
    one = Film(game.state, [], seat=1, clip=5)
    frames, _, _ = exported(one, tmp_path / "awkward.mp4", height=72, upright=rect is UPRIGHT)
    assert len(frames) == round(one.seconds * FRAME_RATE)


BODIES = st.lists(st.integers(1, 6), max_size=LONGEST_BODY).map(tuple)
TRICKS = st.sampled_from(Approach).flatmap(lambda approach: st.sampled_from(every_trick(approach)))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(TRICKS, BODIES, BODIES)
def test_a_clip_keeps_its_dice_whatever_the_book_is_now(trick, flip, grind):
    other = Book((flip,) * 20, (grind,) * 20)
    assert moves_of(trick, Book().sequence(trick), Book()) == Book().moves(trick)
    assert moves_of(trick, other.sequence(trick), other) == other.moves(trick)
    for filmed, now in ((Book(), other), (other, Book())):
        dice = filmed.sequence(trick)
        film = Film(replace(with_clips(replace(clip(), trick=trick, dice=dice)), book=now), [], 0, 0)
        assert tuple(move.face for move in film.cuts[0].shot.run.legs[-1].moves) == dice


def test_a_line_is_one_unbroken_take_that_ends_on_its_total():
    game = two_landed().roll_away().claim(clip=True)
    line = replace(game.skater.clips[0], docked=2, note="All of it")
    ((_, shot),) = actions(Film(game.with_skater(clips=(line,)).state, game.events, 0))
    assert [(leg.trick.name, leg.feature) for leg in shot.run.legs] == [
        ("Kickflip", game.spot.feature(0)),
        ("Tre Flip", game.spot.feature(1)),
    ]
    assert (shot.scene.said, shot.counts[-1].points) == (("All of it", ""), 13)
    frames = np.arange(0, shot.seconds, 1 / FRAME_RATE)
    cameras = [camera_at(WIDE, shot.run, shot.timing, shot.angle, seconds) for seconds in frames]
    assert max(abs(one.x - other.x) for one, other in pairwise(cameras)) < 40


def riders(film):
    return [(shot.run.who.name, shot.run.legs[-1].trick, shot.scene.landed) for _, shot in actions(film)]


def test_a_beaten_legend_is_in_the_film_with_their_last_miss():
    game = in_sk8().win().roll(1)
    legend = game.last(Sk8Began).legend
    film = Film(game.state, game.events)
    assert [shot.legend for _, shot in film.cuts if isinstance(shot, LegendCard)] == [legend]
    assert [(trick.name, landed) for name, trick, landed in riders(film) if name == legend.name] == [("Shuvit", False)]
    assert legend.name in [credit.words for credit in film.cuts[-2].shot.lines]


def test_a_legend_who_won_is_not_in_the_film():
    game = in_sk8().concede()
    assert not any(isinstance(shot, LegendCard) for _, shot in Film(game.state, game.events).cuts)


def test_a_cameo_is_skated_even_if_no_sixth_clip_is_filmed():
    game = in_sk8().win().roll(3)
    legend = game.last(Sk8Began).legend
    assert riders(Film(game.state, game.events))[-1] == (legend.name, signature_trick(legend), True)


def test_a_cameo_leads_into_the_sixth_clip_wherever_it_is_moved():
    game = in_sk8().win().roll(3)
    legend = game.last(Sk8Began).legend
    game.ready().with_skater(clips=(clip(),) * 5).lands("tre flip", on=1).claim(clip=True)
    *others, sixth = game.skater.clips
    game.with_skater(clips=(others[0], replace(sixth, note="With the Captain"), *others[1:]))
    film = Film(game.state, game.events)
    cameo = legend.name, signature_trick(legend), True
    assert riders(film)[1:3] == [cameo, ("Wren", sixth.trick, True)]
    assert riders(film).count(cameo) == 1
    guest, host = (shot for _, shot in actions(film)[1:3])
    assert guest.run.legs[0].feature == host.run.legs[0].feature
    assert host.scene.crew[0].who == legend
