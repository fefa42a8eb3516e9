"""What each command prints. test_process.py has what needs a process of its own."""

import json
import shlex
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from osrad_desktop.cli.arguments import parser
from osrad_desktop.cli.main import main
from osrad_desktop.engine.flow import advance
from osrad_desktop.engine.osrad.attempt import Called
from osrad_desktop.engine.osrad.layout import parse_layout, read
from osrad_desktop.engine.osrad.sk8 import Sk8Ended
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.starts import bot_weekend
from osrad_desktop.store.store import Store

STATS = "--flip 2 --grind 2 --tech 3"


@pytest.fixture
def osrad(capsys):
    def run(command):
        status = main(shlex.split(command))
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return json.loads(out) if "--json" in command else out

    return run


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))


def test_odds_gives_the_exact_chances_of_a_call(osrad):
    assert osrad(f"odds kickflip to smith {STATS} --json") == {
        "trick": "Kickflip to Smith",
        "sequence": [2, 2, 5, 4],
        "pool": 5,
        "land": pytest.approx(0.4780842846751215),
        "clean": pytest.approx(0.03343621399176955),
        "slam": pytest.approx(0.24168367838133725),
    }


def test_odds_prints_a_table_for_people(osrad):
    heading, row = osrad(f"odds kickflip to smith {STATS}").splitlines()
    assert heading.split() == ["Call", "Sequence", "Pool", "Land", "Clean", "Slam"]
    assert row.split()[-4:] == ["5", "47.8%", "3.3%", "24.2%"]


def test_each_reroll_makes_a_call_likelier_and_there_are_two_unless_told(osrad):
    none, one, two = (osrad(f"odds smith {STATS} --rerolls {rerolls} --json") for rerolls in range(3))
    assert none["land"] == pytest.approx(6 / 6**3)
    assert none["land"] < one["land"] < two["land"]
    assert two == osrad(f"odds smith {STATS} --json")


def test_lock_in_lets_a_spare_2_land_a_call_clean(osrad):
    # 2 5 4 comes up in six orders, and 2 5 2 in three more.
    assert osrad(f"odds smith {STATS} --lock-in --json")["clean"] == pytest.approx(9 / 6**3)


def test_all_gives_every_call_that_fits_under_a_name_that_odds_reads_back(osrad):
    stats = "--flip 1 --grind 1 --tech 1 --json"
    calls = {call["trick"]: call for call in osrad(f"odds --all {stats}")}
    assert "Kickflip" in calls
    assert "Tre Flip" not in calls
    for name, call in calls.items():
        assert osrad(f'odds "{name}" {stats}') == call


@pytest.mark.parametrize(
    "typed",
    [
        "FAKIE SMITH TO HEELFLIP",
        '"  Fakie   Smith\tto Heelflip\r\n"',
        "fakie-smith-to-heel-flip",
        "fakie_smith_to_heelflip",
        '"fakie smith > heel"',
        '"ｆａｋｉｅ\u00a0smith → heelflip"',
    ],
)
def test_a_trick_reads_the_same_in_any_letter_case_spacing_or_separator(osrad, typed):
    assert osrad(f"odds {typed} {STATS}") == osrad(f'odds "fakie smith to heelflip" {STATS}')


def test_spot_gives_the_features_in_reading_order(osrad):
    spot = osrad('spot "1 3 55 / . 4 2" --json')
    features = spot.pop("features")
    assert spot == {"legal": True, "layout": "1 3 55 / . 4 2", "vibe": 0}
    assert [(one["face"], one["sum"]) for one in features] == [(1, 4), (3, 18), (5, 15), (4, 9), (2, 16)]
    assert features[0] == {
        "face": 1,
        "sum": 4,
        "name": "Merchant Crate Stack",
        "gnarly": False,
        "technical": 0,
        "condition": "Gravel",
    }


@pytest.mark.parametrize(
    "typed",
    ["1 3 55 / . 4 2", '" 1  3\t55/. 4 2 "', "1,3,55/.,4,2", '"1 3 55\r\n. 4 2\r\n"', '". . . / . 1 3 55 / . . 4 2"'],
)
def test_a_layout_reads_the_same_in_any_spacing_or_separator(osrad, typed):
    printed = osrad(f"spot {typed}")
    assert printed == osrad('spot "1 3 55 / . 4 2"')
    assert "Merchant Crate Stack - Gravel" in printed


@pytest.mark.parametrize(("given", "words"), [('"5 3 5 2"', "5s must be stacked"), ("--arrange 1111", "no legal")])
def test_an_illegal_spot_is_an_answer_and_not_an_error(osrad, given, words):
    spot = osrad(f"spot {given} --json")
    assert spot == {"legal": False, "reason": spot["reason"]}
    assert words in spot["reason"]
    assert osrad(f"spot {given}") == f"Not legal. {spot['reason']}\n"


def test_each_goal_finds_a_layout_of_the_roll_that_is_best_by_its_own_measure(osrad):
    goals = ("gnarliest", "mellow", "quietest")
    spots = {goal: osrad(f"spot --arrange 1,3,5,5,4,2 --goal {goal} --json") for goal in goals}
    for spot in spots.values():
        assert sorted(filter(str.isdigit, spot["layout"])) == list("123455")
        assert osrad(f'spot "{spot["layout"]}" --json') == spot
    bonus = {goal: read(*parse_layout(spot["layout"])).bonus for goal, spot in spots.items()}
    assert bonus["mellow"] <= bonus["quietest"] <= bonus["gnarliest"] != bonus["mellow"]
    assert spots["quietest"]["vibe"] == max(spot["vibe"] for spot in spots.values())


@pytest.mark.parametrize("typed", ["135542", '"1 3 5 5 4 2"', '"1; 3; 5; 5; 4; 2"', "1,3,5,5,4,2 --goal GNARLIEST"])
def test_a_roll_reads_the_same_with_any_separator(osrad, typed):
    assert osrad(f"spot --arrange {typed}") == osrad("spot --arrange 1,3,5,5,4,2 --goal gnarliest")


def test_simulate_reports_each_weekend_and_saves_nothing_unasked(osrad, tmp_path):
    weekends = osrad("simulate --players 3 --seed 7 --weekends 2 --json")
    assert [weekend["id"] for weekend in weekends] == [1, 2]
    assert weekends[0]["skaters"] != weekends[1]["skaters"]
    for weekend in weekends:
        skaters = weekend["skaters"]
        assert set(weekend) >= {"id", "days", "attempts", "sk8_games", "last_part", "skaters"}
        assert weekend["days"] == 3
        assert weekend["attempts"] >= sum(len(skater["clips"]) for skater in skaters) > 0
        assert len({skater["name"] for skater in skaters}) == 3
        best = max(skater["total"] for skater in skaters)
        assert {skater["total"] for skater in skaters if skater["name"] in weekend["last_part"]} == {best}
        for skater in skaters:
            assert set(skater) >= {"name", "species", "total", "clips"}
            assert all(clip["trick"] for clip in skater["clips"])
            assert skater["total"] == sum(clip["score"] for clip in skater["clips"])
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("rules", "longest"), [("book", 1), ("street", 3)])
def test_simulate_gives_each_line_on_a_layout_that_spot_reads(osrad, rules, longest):
    (weekend,) = osrad(f"simulate --rules {rules.upper()} --players 2 --seed 5 --json")
    assert weekend["rules"] == rules
    assert weekend["all_attempts"] > weekend["attempts"] and weekend["sk8_attempts"] >= weekend["sk8_games"] > 0
    assert 0 <= weekend["sk8_won"] <= weekend["sk8_games"]
    clips = [clip for skater in weekend["skaters"] for clip in skater["clips"]]
    assert max(len(clip["tricks"]) for clip in clips) == longest
    for clip in clips:
        assert clip["trick"] == ", ".join(trick["trick"] for trick in clip["tricks"])
        assert clip["score"] <= sum(trick["score"] for trick in clip["tricks"])
        features = osrad(f"spot '{clip['layout']}' --json")["features"]
        assert all(trick["feature"] < len(features) and 4 in trick["sequence"] for trick in clip["tricks"])
        areas = read(*parse_layout(clip["layout"])).areas
        for before, after in pairwise(clip["tricks"]):
            assert after["feature"] in areas[before["feature"]].touches
            assert len(after["sequence"]) > len(before["sequence"])


def test_simulate_plays_by_the_book_unless_told(osrad):
    assert osrad("simulate --players 1 --seed 2 --json") == osrad("simulate --rules book --players 1 --seed 2 --json")


@pytest.mark.parametrize("rules", ["book", "street"])
def test_simulate_counts_the_attempts_and_wins_of_the_weekend_that_it_saved(osrad, rules):
    (weekend,) = osrad(f"simulate --rules {rules} --players 1 --seed 5 --file saves --json")
    with closing(Store(Path("saves"))) as store:
        saved = store.whole(OSRAD, 1)
    state = bot_weekend(1, None, Random(5), RuleSet[rules.upper()]).state
    beats = []
    for answer, _ in saved.steps:
        state, more = advance(state, answer)
        beats += more
    in_sk8 = [beat.state.sk8 is not None for beat in beats if isinstance(beat.event, Called)]
    won = [beat.state.game.won for beat in beats if isinstance(beat.event, Sk8Ended)]
    counts = [weekend[key] for key in ("all_attempts", "sk8_attempts", "sk8_games", "sk8_won")]
    assert counts == [len(in_sk8), sum(in_sk8), len(won), sum(won)]
    assert won


def test_a_weekend_saved_by_simulate_is_the_same_weekend_and_is_listed(osrad):
    (weekend,) = osrad("simulate --players 1 --seed 2 --file saves --json")
    assert [weekend] == osrad("simulate --players 1 --seed 2 --json")
    (game,) = osrad("list --file saves --json")
    assert (game["id"], game["game"]) == (1, "osrad")
    assert game["finished"] is True
    assert game["steps"] > weekend["attempts"]
    assert osrad("--file saves list").startswith(f"   1  {game['title']}  (Last Part: {weekend['last_part'][0]}")


def test_list_with_nothing_saved_says_so(osrad):
    assert (osrad("list --file saves"), osrad("list --file saves --json")) == ("No saved games.\n", [])


def test_a_tilde_that_the_shell_left_alone_is_the_home_folder():
    assert parser().parse_args(["--file=~/saves"]).file == Path.home() / "saves"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("skate", "invalid choice: 'skate'"),
        ("list --colour", "--colour"),
        (f"odds kikflip {STATS}", "Nearest: Kickflip"),
        (f"odds 滑板 {STATS}", 'No trick is called "滑板"'),
        (f"odds {STATS}", "Name one trick"),
        (f"odds kickflip --all {STATS}", "Name one trick"),
        (f"odds switch fakie kickflip {STATS}", "never both"),
        (f"odds kickflip to heelflip {STATS}", "one flip and one grind"),
        ("odds kickflip --flip 2", "--grind, --tech"),
        ("odds tre flip --flip 1 --grind 1 --tech 1", "the pool is only 2"),
        (f"odds kickflip {STATS} --flip 5", "--flip: must be a whole number from 1 to 4"),
        (f"odds kickflip {STATS} --grind 0", "--grind: must be a whole number from 1 to 3"),
        (f"odds kickflip {STATS} --tech -1", "--tech: must be a whole number from 0 to 8"),
        (f"odds kickflip {STATS} --rerolls two", 'from 0 to 2, not "two"'),
        ("spot", "Give a layout"),
        ("spot 1 2 3 4 --arrange 1234", "Give a layout"),
        ("spot 1 2 3", "4 to 7 dice, and this is 3"),
        ("spot 1 2 3 4 / 1 2 3 4", "4 to 7 dice, and this is 8"),
        ("spot 1 2 3 7", '"7" is not a cell'),
        ("spot 1 2 3 \x1b[2J", r'"\x1b[2J" is not a cell'),
        ("spot 1 2 3 4 --goal mellow", "--goal goes with --arrange"),
        ("spot --arrange 1,2,3", "4 to 7 dice, and this is 3"),
        ("spot --arrange 1,2,3,0", '"0" is not the face of a d6'),
        ("spot --arrange 1234 --goal loudest", "loudest"),
        ("simulate --players 5", "--players"),
        ("simulate --weekends 0", "--weekends"),
        ("simulate --rules park", "--rules"),
        ("simulate --seed x", "--seed"),
        ("demo --players 0", "--players"),
        ("demo --rules house", "--rules"),
        ("simulate --rules house", "--rules"),
        ("simulate --file notes.txt", "notes.txt is not an OSRad save file"),
        ("simulate --file notes.txt/saves", "saves cannot be"),
        ("list --file notes.txt", "notes.txt is not an OSRad save file"),
        ("list --file .", "is a folder"),
        ('list --file ""', "needs the name of a file"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(command, cause, capsys):
    Path("notes.txt").write_text("Milk, eggs, grip tape.\n")
    assert main(shlex.split(command)) == 2
    out, err = capsys.readouterr()
    (line,) = err.splitlines()
    assert out == ""
    assert line.startswith("osrad: ")
    assert cause in line
