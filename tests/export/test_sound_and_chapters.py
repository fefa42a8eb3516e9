from contextlib import contextmanager
from random import Random
from types import SimpleNamespace

import av
import numpy as np
import pytest

from osrad_desktop.cli.main import main
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.engine.record import Refusal
from osrad_desktop.export.osrad.chapters import film_timestamps
from osrad_desktop.export.osrad.film.film import Film
from osrad_desktop.export.osrad.writers import write_film
from osrad_desktop.play.osrad.starts import bot_weekend
from tests.seasons import play_out
from tests.story import at_spot, clip, human

pytestmark = pytest.mark.usefixtures("qapp")


def unpainted(film):
    film.paint = lambda *_: None
    return film


def heard(path):
    with av.open(str(path)) as file:
        return np.concatenate([frame.to_ndarray() for frame in file.decode(audio=0)], axis=1)


def test_the_sound_is_stereo_loud_and_mostly_what_a_phone_can_play(tmp_path):
    state = at_spot().with_skater(clips=(clip(),)).state
    write_film(unpainted(Film(state, [], 0)), tmp_path / "part.mp4", height=72)
    left, right = sound = heard(tmp_path / "part.mp4")
    power = np.abs(np.fft.rfft(left + right)) ** 2
    assert power[np.fft.rfftfreq(len(left), 1 / 48_000) > 300].sum() > power.sum() / 2
    assert 0.15 < (left - right).std() / (left + right).std() < 0.6
    assert -19 < 20 * np.log10(sound.std()) < -16
    assert np.abs(sound).max() < 10 ** (-1 / 20)


def test_without_music_the_cards_are_silent_and_the_file_has_its_chapters(you, tmp_path, monkeypatch):
    you.sit_down_to(at_spot(crew=[human("a=b;#\\ é")]).with_skater(clips=(clip(),)))
    monkeypatch.setattr(Film, "paint", lambda *_: None)
    out = tmp_path / "bare.mp4"
    assert main(["export", "1", str(out), "--no-music", "--size", "360", "--file", str(you.path)]) == 0
    sound = heard(out)
    assert np.abs(sound[:, :96_000]).max() < 1e-4
    assert np.abs(sound).max() > 0.3
    with av.open(str(out)) as file:
        found = [(float(one["start"] * one["time_base"]), one["metadata"]["title"]) for one in file.chapters()]
    assert found == [(one.start, one.title) for one in Film(you.state, []).chapters]


def test_a_pyav_that_knows_no_chapters_still_writes_the_film(tmp_path, monkeypatch):
    real_open = av.open

    @contextmanager
    def open_as_pyav_15(*arguments, **options):
        with real_open(*arguments, **options) as file:
            yield SimpleNamespace(metadata=file.metadata, add_stream=file.add_stream, mux=file.mux)

    film = unpainted(Film(at_spot().with_skater(clips=(clip(),)).state, [], 0))
    with monkeypatch.context() as patch:
        patch.setattr(av, "open", open_as_pyav_15)
        write_film(film, tmp_path / "part.mp4", height=72)
    assert heard(tmp_path / "part.mp4").shape[1] / 48_000 == pytest.approx(film.seconds, abs=0.2)


def test_a_film_has_timestamps_unless_it_is_too_short():
    table = play_out(bot_weekend(1, None, Random(2), RuleSet.STREET))
    film = Film(table.state, table.log)
    times = [line.split()[0].split(":") for line in film_timestamps(film).splitlines()]
    starts = [60 * int(minutes) + int(seconds) for minutes, seconds in times]
    assert starts[0] == 0 and len(starts) >= 3 and min(np.diff([*starts, film.seconds])) >= 10
    with pytest.raises(Refusal, match="too short"):
        film_timestamps(Film(table.state, table.log, 0, 0))
