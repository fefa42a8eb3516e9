"""`osrad simulate --season`."""

import json
from contextlib import closing
from itertools import pairwise

import pytest

from osrad_desktop.cli.main import main
from osrad_desktop.engine.osrad.season.hosts import HOSTS
from osrad_desktop.play.osrad import bot_season
from osrad_desktop.store import seasons
from osrad_desktop.store.store import Store


def simulate(capsys, *options):
    assert main(["simulate", "--season", *options]) == 0
    return capsys.readouterr().out


def test_a_bot_goes_on_with_three_stars_and_stops_when_it_has_beaten_tony(capsys):
    tries = json.loads(simulate(capsys, "--seed", "5", "--json"))
    assert list(dict.fromkeys(one["host"] for one in tries)) == [host.legend.name for host in HOSTS]
    for one in tries:
        (skater,) = one["skaters"]
        took_last_part = skater["total"] >= one["host_total"]
        assert one["last_part"] == [skater["name"] if took_last_part else one["host"]]
        assert one["stars"] == bool(one["sk8_won"]) + took_last_part + sum(goal["met"] for goal in one["goals"])
        assert len({goal["goal"] for goal in one["goals"]}) == 3
    for one, following in pairwise(tries):
        goes_on = one["stars"] >= 3 and one["weekend"] < len(HOSTS)
        assert following["weekend"] == one["weekend"] + goes_on
    against_tony = [bool(one["sk8_won"]) for one in tries if one["weekend"] == len(HOSTS)]
    assert against_tony[-1] and not any(against_tony[:-1])


def test_a_bot_that_runs_out_of_tries_gives_up_and_a_file_keeps_its_season(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr(bot_season, "TRIES", 1)
    tries = json.loads(simulate(capsys, "--seed", "31", "--json"))
    assert tries[-1]["stars"] < 3
    lines = simulate(capsys, "--seed", "31", "--file", str(tmp_path / "saves")).splitlines()
    for one, line in zip(tries, lines, strict=True):
        assert line.startswith(f"{one['id']}. Weekend {one['weekend']}, {one['stars']} star")
    with closing(Store(tmp_path / "saves")) as store:
        (listed,) = seasons.seasons(store)
        results = seasons.load(store, listed.id).results
    assert [len(result.stars) for result in results] == [one["stars"] for one in tries]


@pytest.mark.parametrize("option", ["--players=2", "--rules=book", "--weekends=3"])
def test_a_season_refuses_what_it_cannot_be(capsys, option):
    assert main(["simulate", "--season", option]) == 2
    assert "--season is one skater's" in capsys.readouterr().err
