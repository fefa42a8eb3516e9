"""`packaging/play` in a checkout of its own, whose pip only takes a note and waits to be let go."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it is a shell script")

PYTHON = """#!/bin/sh
case $* in *"pip install"*) echo install >>installs; echo "pip has begun" >&2; cat go ;; esac
"""


@pytest.fixture(params=[["flock"], []], ids=["with flock", "without, as on macOS"])
def play(request, tmp_path):
    for folder in ("packaging", "tools", ".venv/bin"):
        (tmp_path / folder).mkdir(parents=True)
    for name in ("packaging/play", "packaging/setup.sh", "pyproject.toml"):
        shutil.copy(Path(__file__).parents[2] / name, tmp_path / name)
    for tool in ("cat", "dirname", "tee", "uname", *request.param):
        (tmp_path / "tools" / tool).symlink_to(shutil.which(tool) or pytest.skip(f"needs {tool}"))
    (tmp_path / "tools/python3").symlink_to(Path(sys.executable).resolve())
    for name, script in (("python", PYTHON), ("osrad", "#!/bin/sh\necho played\n")):
        (tmp_path / ".venv/bin" / name).write_text(script)
        (tmp_path / ".venv/bin" / name).chmod(0o755)
    os.mkfifo(tmp_path / "go")
    started = []

    def start():
        process = subprocess.Popen(
            [tmp_path / "packaging/play"],
            cwd=tmp_path,
            env=os.environ | {"PATH": str(tmp_path / "tools")},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        if process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        process.communicate()


def next_step(process):
    return next(line.split()[0] for line in process.stderr if line.startswith(("pip", "Waiting")))


def test_of_two_at_once_one_installs_and_both_play(play, tmp_path):
    first = play()
    assert next_step(first) == "pip"
    second = play()
    assert next_step(second) == "Waiting"
    (tmp_path / "go").write_text("")
    assert [process.communicate(timeout=30)[0] for process in (first, second)] == ["played\n"] * 2
    assert (tmp_path / "installs").read_text() == "install\n"


def test_an_install_that_is_killed_holds_nobody_up(play):
    first = play()
    assert next_step(first) == "pip"
    second = play()
    assert next_step(second) == "Waiting"
    os.killpg(first.pid, signal.SIGKILL)
    assert next_step(second) == "pip"
