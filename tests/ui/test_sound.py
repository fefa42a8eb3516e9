import os
import shutil
import subprocess
import sys
import threading
import time
from array import array
from contextlib import contextmanager
from importlib.resources import files
from itertools import pairwise

import pytest
import shiboken6

from osrad_desktop.ui.kit import pulse_speaker, sound
from osrad_desktop.ui.kit.mixer import BLOCK, Mixer, samples_of
from osrad_desktop.ui.kit.sound import NAMES, Sounds

TAKES = {take.name: samples_of(take) for take in (files("osrad_desktop.resources") / "sounds").iterdir()}
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="PulseAudio is only used on Linux")
with_pulseaudio = pytest.mark.skipif(
    sys.platform != "linux" or not all(map(shutil.which, ("pulseaudio", "pactl", "parec"))),
    reason="needs pulseaudio and its utilities",
)


class Ear(list):
    """A speaker that notes what it is asked to play."""

    def __bool__(self):
        return True

    def play(self, take, gain):
        self.append((take, gain))

    def hush(self):
        self.clear()


@pytest.fixture
def sounds(qapp, tmp_path, monkeypatch):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/socket")
    for variable in ("HOME", "XDG_CONFIG_HOME", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"):
        monkeypatch.setenv(variable, str(tmp_path))
    made = Sounds(None)
    yield made
    if shiboken6.isValid(made):
        shiboken6.delete(made)


@pytest.fixture
def ear(sounds, monkeypatch):
    made = Ear()
    monkeypatch.setattr(sound, "_speaker_for", lambda *_: made)
    sounds.warm_up()
    return made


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


def test_no_take_clips_or_starts_or_ends_with_a_click():
    for name, samples in TAKES.items():
        assert 10_000 < max(map(abs, samples)) < 30_000, name
        assert max(map(abs, (samples[0], *samples[-8:]))) < 8, name


@pytest.mark.parametrize("name", ["rattle", "clack", "knock", "thud", "snap"])
def test_dice_that_hit_harder_are_brighter_and_louder(sounds, ear, name):
    for force in (0.1, 0.1, 1, 1):
        sounds.play(name, force)
    soft, hard = ear[:2], ear[2:]
    assert sum(brightness(TAKES[take]) for take, _ in soft) < sum(brightness(TAKES[take]) for take, _ in hard)
    assert soft[0][1] < hard[0][1] == 1


@pytest.mark.parametrize("name", NAMES)
def test_no_take_is_played_twice_running(sounds, ear, name):
    for force in (-1, 0.5, 7) * 4 + (1,) * 12:
        sounds.play(name, force)
    assert len(ear) == 24
    assert all(a != b and a.startswith(name) and 0 < gain <= 1 for (a, gain), (b, _) in pairwise(ear))


def test_muting_stops_what_is_playing_and_tells_of_no_more(sounds, ear):
    told = []
    sounds.played.connect(lambda *play: told.append(play))
    sounds.play("cheer", 0.5)
    sounds.muted = True
    sounds.play("pop")
    assert (list(ear), told) == ([], [("cheer", 0.5)])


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
    mixer.block()
    mixer.add([400, 400], 0.5)
    assert list(array("h", mixer.block())[:3]) == [1200, 200, 0]
    assert not mixer.busy()
    for _ in range(9):
        mixer.add([30_000, -30_000], 1)
    assert list(array("h", mixer.block())[:2]) == [32_767, -32_767]


def test_a_hushed_sound_fades_out_within_a_block():
    mixer = Mixer()
    mixer.add([1000] * BLOCK * 9, 1)
    mixer.hush()
    faded = array("h", mixer.block())
    assert (faded[0], faded[BLOCK // 2], faded[-1], mixer.busy()) == (1000, 500, 2, False)


def test_importing_it_loads_nothing_heavy():
    check = "import sys, osrad_desktop.ui.kit.sound; sys.exit(bool({'PySide6.QtMultimedia', 'wave'} & {*sys.modules}))"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@on_linux
@pytest.mark.parametrize("library", ["libpulse-simple.so.0", "libmissing.so"])
def test_with_no_server_or_no_library_it_plays_on_and_leaves_no_thread(qtbot, sounds, monkeypatch, library):
    monkeypatch.setattr(pulse_speaker, "_LIBRARY", library)
    before = set(threading.enumerate())
    sounds.warm_up()
    time.sleep(0.05)
    with qtbot.waitSignal(sounds.played):
        sounds.play("slam")
    shiboken6.delete(sounds)
    qtbot.waitUntil(lambda: set(threading.enumerate()) <= before)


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
