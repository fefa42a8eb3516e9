import os
import shutil
import subprocess
import sys
import threading
from array import array
from contextlib import contextmanager
from functools import cache
from itertools import pairwise

import pytest
import shiboken6

from osrad_desktop.art.sound import RATE, samples_of, takes, takes_of
from osrad_desktop.ui.kit import sound, speaker
from osrad_desktop.ui.kit.mixer import Loop, Mixer
from osrad_desktop.ui.kit.sound import NAMES, Sounds
from tests.story import at_spot
from tests.ui.test_cinema import premiere

BLOCK = 500
with_pulseaudio = pytest.mark.skipif(
    sys.platform != "linux" or not all(map(shutil.which, ("pulseaudio", "pactl", "parec"))),
    reason="needs pulseaudio and its utilities",
)


class NoSpeaker:
    """Leaves the mixer for the test to listen to."""

    def __init__(self, _mixer, load):
        load()

    def wake(self):
        pass

    def close(self):
        pass


@pytest.fixture
def no_speaker(monkeypatch):
    monkeypatch.setattr(sound, "Speaker", NoSpeaker)
    monkeypatch.setattr(sound, "samples_of", decoded)


@cache
def decoded(take):
    return samples_of(take)


@pytest.fixture
def sounds(qapp, tmp_path, monkeypatch):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/socket")
    for variable in ("HOME", "XDG_CONFIG_HOME", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setattr(speaker, "_STALLED", 0.5)
    monkeypatch.setattr(speaker, "_RETRY", 0.05)
    monkeypatch.setattr(speaker, "_LINGER", 0.05)
    made = Sounds(None)
    yield made
    if shiboken6.isValid(made):
        shiboken6.delete(made)


@pytest.fixture
def ear(sounds, no_speaker, monkeypatch):
    """Each sound that reaches the mixer, as its samples and its gain."""
    heard = []
    monkeypatch.setattr(sounds.mixer, "add", lambda *play: heard.append(play))
    sounds.warm_up()
    return heard


def listen(sounds, seconds):
    """The peak of the last quarter of a second."""
    for _ in range(round(seconds * 4)):
        block = sounds.mixer.block(RATE // 4)
    return max(map(abs, block))


def brightness(samples):
    return sum((after - before) ** 2 for before, after in pairwise(samples)) / sum(each**2 for each in samples)


def pactl(*words):
    return subprocess.run(["pactl", *words], capture_output=True, text=True).stdout


@contextmanager
def daemon(qtbot):
    socket = os.environ["PULSE_SERVER"].removeprefix("unix:")
    options = ["-n", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm", "--realtime=no"]
    command = ["pulseaudio", *options, "-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
    no_bus = {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, env=os.environ | no_bus) as process:
        try:
            qtbot.waitUntil(lambda: bool(pactl("info")))
            plug_in()
            yield
        finally:
            process.kill()


def plug_in():
    pactl("load-module", "module-null-sink", "sink_name=ear", "norewinds=1")


def is_heard(sounds, track=None):
    with subprocess.Popen(["parec", "-d", "ear.monitor", "--latency-msec=20"], stdout=subprocess.PIPE) as recorder:
        try:
            for _ in range(40):
                sounds.play_track(track) if track else sounds.play("whistle")
                if max(array("h", recorder.stdout.read(16_000))) > 3000:
                    return True
            return False
        finally:
            recorder.kill()


@pytest.mark.parametrize("name", NAMES)
def test_no_take_clips_or_starts_or_ends_with_a_click(name):
    for take in (take for same_force in takes()[name] for take in same_force):
        samples = decoded(take)
        assert 10_000 < max(map(abs, samples)) < 30_000, take.name
        # An MP3 leaves a little hiss at its ends.
        rest = 8 if take.name.endswith(".wav") else 200
        assert max(map(abs, (samples[0], *samples[-8:]))) < rest, take.name


@pytest.mark.parametrize(("name", "seconds"), [("crowd", 7), ("music", 72)])
def test_a_loop_has_no_gap_at_its_seam(name, seconds):
    samples = decoded(*takes_of(name))
    assert len(samples) == seconds * RATE
    assert min(max(samples[:BLOCK]), max(samples[-BLOCK:])) > 500


def test_a_damaged_file_is_silent(tmp_path):
    (damaged := tmp_path / "roar-0-0.mp3").write_bytes(b"not a sound")
    assert not samples_of(damaged)


@pytest.mark.parametrize("name", ["rattle", "clack", "knock", "thud", "snap"])
def test_dice_that_hit_harder_are_brighter_and_louder(sounds, ear, name):
    for force in (0.1, 0.1, 1, 1):
        sounds.play(name, force)
    soft, hard = ear[:2], ear[2:]
    assert sum(brightness(take) for take, _ in soft) < sum(brightness(take) for take, _ in hard)
    assert soft[0][1] < hard[0][1] == 1


@pytest.mark.parametrize("name", NAMES)
def test_no_take_is_played_twice_running(sounds, ear, name):
    for force in (-1, 0.5, 7) * 4 + (1,) * 12:
        sounds.play(name, force)
    assert len(ear) == 24
    assert all(a is not b and a and 0 < gain <= 1 for (a, gain), (b, _) in pairwise(ear))


def test_muting_stops_what_is_playing_and_tells_of_no_more(sounds, no_speaker):
    told = []
    sounds.warm_up()
    sounds.played.connect(lambda *play: told.append(play))
    for sounds.muted in (False, True):
        sounds.play("cheer", 0.5)
        sounds.crowd(1)
        sounds.keep_music()
        assert bool(listen(sounds, 0.5)) is not sounds.muted
    assert (sounds.mixer.busy(), told) == (False, [("cheer", 0.5), ("crowd", 1)])


def test_the_crowd_swells_to_its_level_and_dies_away_by_itself(sounds, no_speaker):
    sounds.warm_up()
    sounds.crowd(0.2)
    murmur = listen(sounds, 1)
    sounds.crowd(1)
    assert listen(sounds, 1) > 3 * murmur > 0
    listen(sounds, 3)
    assert not sounds.mixer.busy()


def test_a_loop_goes_round_without_a_step_and_resumes_where_it_stopped():
    loop = Loop(rise=1 / RATE, stay=1, fall=1)
    loop.samples = [1, 2, 3]
    loop.swell(1)
    loop.block(1)
    assert loop.block(7) == [2, 3, 1, 2, 3, 1, 2]
    loop.clear()
    loop.swell(1)
    assert loop.block(2) == [0, 0.5]


def test_music_plays_in_a_game_outlasts_a_skip_and_fades_when_the_table_is_still(arrive, no_speaker):
    you = arrive(animated=True, size=(960, 540))
    sounds = you.window.sounds
    sounds.warm_up()
    you.press("F1", "Escape")
    assert not sounds.mixer.busy()
    you.sit_down_to(at_spot().ready())
    sounds.hush()
    assert listen(sounds, 20) > 500
    listen(sounds, 10)
    assert not sounds.mixer.busy()
    you.press("F12")
    assert listen(sounds, 2) > 500
    you.window.navigation.home()
    assert listen(sounds, 0.5) == 0


def test_the_music_has_its_own_volume_which_is_heard_in_settings_and_kept(arrive, no_speaker):
    you = arrive(animated=True, size=(960, 540))
    sounds = you.window.sounds
    sounds.warm_up()
    you.window.navigation.settings()
    you.click("Music 10%")
    quiet = listen(sounds, 2)
    you.click("Music 100%")
    assert listen(sounds, 1) > 20 * quiet > 0
    you.click("Music off")
    assert (listen(sounds, 0.5), sounds.mixer.busy()) == (0, False)
    you.quit()
    you.launch()
    sounds = you.window.sounds
    assert (sounds.music_volume, sounds.volume) == (0, 0.7)


def test_the_music_gives_way_to_the_film_even_while_that_is_paused(arrive, no_speaker):
    you = arrive(animated=True, size=(960, 540))
    you.window.sounds.warm_up()
    playback = premiere(you)
    you.press("Space")
    you.window.sounds.hush()
    assert (playback.playing, listen(you.window.sounds, 1)) == (False, 0)


def test_the_volume_turns_it_down(sounds, ear):
    for sounds.volume in (1, 0.5, 0):
        sounds.play("pop")
    assert [gain for _, gain in ear] == [1, 0.25]


def test_a_misspelt_sound_is_refused(sounds):
    with pytest.raises(ValueError, match="clak"):
        sounds.play("clak")


def test_overlapping_sounds_add_up_and_a_pile_of_them_does_not_wrap():
    mixer = Mixer()
    mixer.add([1000] * (BLOCK + 1), 1)
    mixer.block(BLOCK)
    mixer.add([400, 400], 0.5)
    assert list(mixer.block(BLOCK)[:3]) == [1200, 200, 0]
    assert not mixer.busy()
    for _ in range(9):
        mixer.add([30_000, -30_000], 1)
    assert list(mixer.block(BLOCK)[:2]) == [32_767, -32_767]


def test_a_hushed_sound_fades_out_within_a_block():
    mixer = Mixer()
    mixer.add([1000] * BLOCK * 9, 1)
    mixer.hush()
    faded = mixer.block(BLOCK)
    assert (faded[0], faded[BLOCK // 2], faded[-1], mixer.busy()) == (1000, 500, 2, False)


def test_importing_it_loads_nothing_heavy():
    check = "import sys, osrad_desktop.ui.kit.sound; sys.exit(bool({'miniaudio', 'numpy'} & {*sys.modules}))"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a test take the device away")
def test_with_no_server_it_plays_on_says_nothing_and_leaves_no_thread(qtbot, sounds, capfd):
    before = set(threading.enumerate())
    sounds.warm_up()
    with qtbot.waitSignal(sounds.played):
        sounds.play("slam")
    sounds.play_track([9000] * RATE * 60)
    qtbot.waitUntil(lambda: not sounds.mixer.busy())
    shiboken6.delete(sounds)
    qtbot.waitUntil(lambda: set(threading.enumerate()) <= before)
    assert capfd.readouterr() == ("", "")


@with_pulseaudio
def test_a_track_is_heard_until_it_is_hushed(qtbot, sounds):
    sounds.warm_up()
    with daemon(qtbot):
        assert is_heard(sounds, array("h", [9000] * 40 + [-9000] * 40) * 24_000)
        sounds.hush()
        qtbot.waitUntil(lambda: not pactl("list", "short", "sink-inputs"))


@with_pulseaudio
def test_sound_comes_back_after_an_unplug_and_after_the_server_dies(qtbot, sounds):
    sounds.warm_up()
    with daemon(qtbot):
        assert is_heard(sounds)
        pactl("unload-module", "module-null-sink")
        sounds.play("cheer")
        plug_in()
        assert is_heard(sounds)
    sounds.play("cheer")
    with daemon(qtbot):
        assert is_heard(sounds)
        sounds.hush()
        qtbot.waitUntil(lambda: not pactl("list", "short", "sink-inputs"))
