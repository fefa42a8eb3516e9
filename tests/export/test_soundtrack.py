from types import SimpleNamespace

import numpy as np

from osrad_desktop.art.osrad.show.shot import Heard, TrickShot
from osrad_desktop.art.sound import RATE
from osrad_desktop.export.osrad.film.film import Film
from osrad_desktop.export.osrad.film.soundtrack import soundtrack
from tests.story import at_spot, clip


def test_a_film_has_each_sound_of_its_shots_and_passes_over_one_that_it_does_not_know(qapp):
    film = Film(at_spot().with_skater(clips=(clip(),)).state, [], 0, 0)
    shot = next(shot for _, shot in film.cuts if isinstance(shot, TrickShot))
    short = SimpleNamespace(seconds=3, chapters=film.chapters[:1], cuts=[(0, shot)])

    def scored(*heard):
        vars(shot)["sounds"] = heard
        return np.array(soundtrack(short), float)

    bare = scored()
    added = {name: scored(Heard(1, name)) - bare for name in ("wheels", "crowd", "roar", "groan", "tick", "kazoo")}
    assert not added.pop("kazoo").any()
    for name, sound in added.items():
        assert not sound[:RATE].any(), name
        assert sound[RATE:].max() > 1000, name
    assert (scored(Heard(1, "roar", 0.2)) - bare).std() < added["roar"].std() / 2


def test_no_seam_is_heard_between_the_stretches_of_a_mix(qapp, monkeypatch):
    film = Film(at_spot().with_skater(clips=(clip(),)).state, [], 0)
    mixes = []
    for samples in (round(film.seconds * RATE), 21_001):
        monkeypatch.setattr("osrad_desktop.export.osrad.film.soundtrack._STRETCH", samples)
        mixes.append(np.array(soundtrack(film), float))
    whole, pieced = mixes
    assert whole.std() > 1000
    assert np.abs(whole - pieced).max() <= 1
