"""The command as a script meets it: in a process of its own, with pipes and whatever terminal there is."""

import json
import os
import signal
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.store.store import Store

OSRAD_COMMAND = (sys.executable, "-m", "osrad_desktop")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals, devices or folders")


def osrad(command, stdout=subprocess.PIPE, **variables):
    arguments = [*OSRAD_COMMAND, *(command.split() if isinstance(command, str) else command)]
    return subprocess.run(arguments, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | variables, timeout=60)


def save_a_weekend(path, crew_name):
    with closing(Store(path)) as store:
        store.add(OSRAD, replace(roll_weekend(Random(1), 1), crew_name=crew_name))


@pytest.mark.parametrize(
    "command", ["odds ollie --flip 1 --grind 1 --tech 1", "spot --arrange 1,3,4,2", "simulate --players 1"]
)
def test_commands_that_only_compute_load_neither_qt_nor_sql(command):
    done = osrad(command, PYTHONPROFILEIMPORTTIME="1")
    loaded = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.decode().splitlines()}
    assert done.returncode == 0
    assert "osrad_desktop" in loaded
    assert not loaded & {"PySide6", "shiboken6", "sqlite3", "sqlalchemy", "sqlmodel", "pydantic"}


@pytest.mark.parametrize(("option", "rules"), [((), RuleSet.BOOK), (("--rules", "street"), RuleSet.STREET)])
def test_the_demo_plays_the_rules_asked_for_and_the_weekend_that_simulate_does(tmp_path, option, rules):
    bots = (*option, "--players", "1", "--seed", "5")
    done = osrad(["demo", *bots, "--fast", "--exit", "--file", tmp_path / "saves"], QT_QPA_PLATFORM="offscreen")
    assert done.returncode == 0, done.stderr
    with closing(Store(tmp_path / "saves")) as store:
        state = store.load(OSRAD, 1).state
    (weekend,) = json.loads(osrad(["simulate", *bots, "--json"]).stdout)
    assert (state.rule_set, state.prompt) == (rules, None)
    assert [clip.name for clip in state.skaters[0].clips] == [clip["trick"] for clip in weekend["skaters"][0]["clips"]]


def test_the_same_seed_gives_the_same_output_in_any_process():
    first, again, other = (
        osrad(f"simulate --players 2 --seed {seed} --json", PYTHONHASHSEED=hashing).stdout
        for seed, hashing in ((4, "1"), (4, "2"), (5, "1"))
    )
    assert json.loads(first) != json.loads(other)
    assert first == again


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_a_terminal_that_is_not_utf8_is_shown_what_it_can_show(tmp_path, encoding):
    save_a_weekend(tmp_path / "saves", "滑板 Rats")
    listing = ["list", "--file", tmp_path / "saves"]
    assert rb"\u6ed1\u677f Rats" in osrad(listing, PYTHONIOENCODING=encoding).stdout
    (game,) = json.loads(osrad([*listing, "--json"], PYTHONIOENCODING=encoding).stdout)
    assert game["title"].startswith("滑板 Rats")


def test_bad_input_ends_the_process_with_status_2_and_one_line_even_in_ascii():
    done = osrad("spot 1 2 3 é", PYTHONIOENCODING="ascii")
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, b"")
    assert line.startswith(rb'osrad: "\xe9" is not a cell.')


@linux_only
def test_list_reads_the_file_in_the_user_data_folder(tmp_path):
    save_a_weekend(tmp_path / "OSRad" / "osrad.sqlite", "Moat Rats")
    (game,) = json.loads(osrad("list --json", XDG_DATA_HOME=str(tmp_path)).stdout)
    assert game["title"].startswith("Moat Rats")
    assert (game["finished"], game["steps"]) == (False, 0)


def test_two_processes_can_save_to_one_new_file_at_once(tmp_path):
    command = [*OSRAD_COMMAND, "simulate", "--players", "1", "--seed", "2", "--file", tmp_path / "saves"]
    players = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [player.wait(60) for player in players] == [0, 0]
    games = json.loads(osrad(["list", "--json", "--file", tmp_path / "saves"]).stdout)
    assert [(game["id"], game["finished"]) for game in games] == [(1, True), (2, True)]


@linux_only
def test_a_reader_that_has_gone_is_not_complained_about():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = osrad("spot 1 3 4 2", stdout=pipe)
    assert (done.returncode, done.stderr) == (1, b"")


@linux_only
def test_output_to_a_full_disk_gets_one_line():
    with Path("/dev/full").open("wb") as full:
        done = osrad("spot 1 3 4 2", stdout=full)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert b"No space left" in line


@linux_only
def test_ctrl_c_stops_a_long_run_quietly():
    with subprocess.Popen(
        [*OSRAD_COMMAND, "simulate", "--players", "1", "--weekends", "500"],
        env=os.environ | {"PYTHONUNBUFFERED": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A shell's background jobs hand down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        run.stdout.readline()
        run.send_signal(signal.SIGINT)
        assert (run.communicate(timeout=60)[1], run.returncode) == (b"", 130)
