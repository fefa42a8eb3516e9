"""`osrad remote`, and the window's end of it."""

import json
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from osrad_desktop.cli import remote
from osrad_desktop.cli.main import main
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play import remote as protocol
from osrad_desktop.play.remote import LONGEST, MOST_CALLERS, Order, address_of, line_of
from osrad_desktop.store.moves import remember_move
from osrad_desktop.ui.app.file_switch import switch_file
from osrad_desktop.ui.remote import receiver
from osrad_desktop.ui.remote.receiver import Receiver
from osrad_desktop.ui.stream.chat import chat_of
from osrad_desktop.ui.stream.studio import studio_of
from tests.person import Person
from tests.story import at_spot

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these talk through Unix sockets")


@pytest.fixture(autouse=True)
def no_real_window(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture
def listen():
    with ExitStack() as stack:
        yield lambda you: stack.callback(Receiver(you.window).close)


@pytest.fixture
def send(qtbot, tmp_path):
    def run(words, file=tmp_path / "osrad.sqlite"):
        with ThreadPoolExecutor() as pool:
            status = pool.submit(main, ["remote", *words.split(" "), "--file", str(file)])
            qtbot.waitUntil(status.done, timeout=30_000)
        return status.result()

    return run


def caller(stack, you):
    made = stack.enter_context(socket.socket(socket.AF_UNIX))
    made.settimeout(5)
    made.connect(address_of(you.path))
    return made


def test_the_stream_is_run_from_outside_however_a_name_is_spelt(you, listen, send, capsys):
    listen(you)
    studio = studio_of(you.window)
    assert (send("brb"), send("replay"), capsys.readouterr().err) == (3, 3, "osrad: The stream is off.\n" * 2)
    assert (send("Stream ON"), studio.on) == (0, True)
    for spelt, layout in (("lower third", "Lower third"), ("CAMERA_corner", "Camera corner"), ("cLocks", "Clocks")):
        assert (send(f"layout {spelt}"), studio.choices.layout) == (0, layout)
    assert (send("layout sideways"), "Whole table" in capsys.readouterr().err) == (2, True)
    assert [(send(words), studio.choices.away) for words in ("brb", "brb on", "brb")] == [(0, 1), (0, 1), (0, 0)]
    assert (send("replay"), "no attempt" in capsys.readouterr().err) == (3, True)
    you.sit_down_to(at_spot().call("smith")).dice.next = [2, 5, 4, 6]
    you.press("Space", "A", "Space")
    assert (send("layout wholetable"), send("replay"), bool(studio.replay.shot)) == (0, 0, True)
    assert (send("stream off"), studio.on) == (0, False)


def test_viewers_are_counted_once_and_told_why_not(you, listen, send, capsys):
    listen(you)
    assert (send("bet make --from ana"), capsys.readouterr().err) == (3, "osrad: No weekend is being played.\n")
    you.sit_down_to(at_spot().ready())
    assert (send("vote 1 --from=-ana"), sum(chat_of(you.window).gallery.tally.votes)) == (0, 1)
    you.press("Space")
    for words in ("bet make --from ana", "bet MAKE --from ana", "bet slam --from 滑板"):
        send(words)
    tally = chat_of(you.window).gallery.tally
    assert (tally.makes, tally.slams) == (1, 1)


@pytest.mark.parametrize("words", ["dance", "bet make", "vote x --from a", f"vote 1 --from {'a' * LONGEST}"], ids=len)
def test_bad_input_is_one_line_and_is_never_sent(send, capsys, words):
    assert send(words) == 2
    complaint = capsys.readouterr().err
    assert (complaint.count("\n"), "No window" in complaint) == (1, False)


def test_each_window_answers_for_the_file_that_it_has_now(you, listen, send, tmp_path):
    (deep := tmp_path / ("long " * 40) / ("é" * 100)).mkdir(parents=True)
    other = Person(deep / "other.sqlite")
    listen(you)
    listen(other)
    (link := tmp_path / "link").symlink_to(deep)
    assert send("layout crew", link / "other.sqlite") == 0
    assert [studio_of(one.window).choices.layout for one in (you, other)] == ["Whole table", "Crew"]
    other.window.close()
    switch_file(you.window, third := tmp_path / "third.sqlite")
    assert (send("layout board"), send("layout board", third)) == (2, 0)
    remember_move(you.path, third)
    assert send("layout board") == 0


def test_a_crashed_windows_socket_is_no_window_and_is_taken_over(you, listen, send):
    with socket.socket(socket.AF_UNIX) as crashed:
        crashed.bind(address_of(you.path))
    assert send("layout crew") == 2
    listen(you)
    # One that is alive is not.
    Receiver(you.window).close()
    assert send("layout crew") == 0


@pytest.mark.parametrize("pipe", [False, True], ids=["socket", "as on Windows"])
def test_silence_and_nonsense_hold_nobody_up(you, listen, send, monkeypatch, pipe):
    if pipe:
        listener = pytest.importorskip("osrad_desktop.ui.remote.pipe_listener", exc_type=ImportError).PipeListener
        monkeypatch.setattr(receiver, "Listener", listener)
    listen(you)
    with ExitStack() as stack:
        silent = []
        for _ in range(MOST_CALLERS + 1):
            silent.append(caller(stack, you))
            you.breathe()
        (endless := caller(stack, you)).sendall(b"x" * 3 * LONGEST)
        nonsense = [b"\xff\n", b"[" * 4000 + b"\n", b'["vote", 1, null]\n', line_of(Order("quit"))]
        babblers = [caller(stack, you) for _ in nonsense]
        for babbler, line in zip(babblers, nonsense, strict=True):
            babbler.sendall(line)
        assert send("layout crew") == 0
        assert [json.loads(babbler.recv(LONGEST))[0] for babbler in babblers] == [2] * len(nonsense)
        assert silent[0].recv(1) == b""
        with suppress(ConnectionResetError):
            assert endless.recv(1) == b""


def test_a_command_that_gave_up_on_a_busy_window_is_not_carried_out_later(you, listen, send, monkeypatch, capsys):
    listen(you)
    with monkeypatch.context() as patch:
        patch.setattr(remote, "PATIENCE", 0.05)
        assert main(["remote", "stream", "on", "--file", str(you.path)]) == 3
    assert "did not answer" in capsys.readouterr().err
    assert (send("layout crew"), studio_of(you.window).on) == (0, False)


def test_the_sockets_folder_is_one_that_nobody_else_can_open(tmp_path):
    assert Path(address_of(tmp_path)).parent.stat().st_mode & 0o777 == 0o700
    (shared := tmp_path / "shared").mkdir()
    shared.chmod(0o755)
    (link := tmp_path / "link").symlink_to(protocol.own(tmp_path / "private"))
    for folder in (shared, link):
        with pytest.raises(Refusal, match="only you"):
            protocol.own(folder)


LOADED = "import sys; from osrad_desktop.cli.main import main; print(main(sys.argv[1:]), *sys.modules)"


def test_a_real_demo_is_reached_with_no_qt_or_sql_and_a_signal_leaves_no_call_behind(tmp_path, qtbot):
    obs = tmp_path / "obs"
    address = Path(address_of(protocol.unsaved_demo(tmp_path / "data/OSRad/osrad.sqlite")))
    command = [sys.executable, "-m", "osrad_desktop", "demo", "--game", "osric", "--stream-dir", obs]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as demo:
        try:
            qtbot.waitUntil(lambda: address.exists() and (obs / "events.jsonl").exists(), timeout=60_000)
            done = subprocess.run([sys.executable, "-c", LOADED, "remote", "layout", "crew"], capture_output=True)
            assert (obs / "spot.txt").read_text()
            demo.send_signal(signal.SIGTERM)
            complaints = demo.communicate(timeout=60)[1]
        finally:
            demo.kill()
    status, *modules = done.stdout.decode().split()
    assert (status, {"PySide6", "sqlite3", "sqlalchemy", "sqlmodel"} & set(modules)) == ("0", set())
    assert (demo.returncode, b"Traceback" in complaints, address.exists()) == (143, False, False)
    assert {file.read_text() for file in obs.glob("*.txt")} == {""}
    assert json.loads((obs / "state.json").read_bytes()) == {"playing": False}


def test_the_file_option_may_be_shortened_before_the_command(tmp_path, capsys):
    path = str(tmp_path / "osrad.sqlite")
    assert main(["--fil", path, "remote"]) == 2
    assert "COMMAND" in capsys.readouterr().err
    assert main(["--fil", path, "remote", "replay"]) == 2
    assert "No window has" in capsys.readouterr().err
