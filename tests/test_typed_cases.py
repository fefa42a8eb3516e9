"""What people really type means what they meant, or is refused with the reason."""

import json
from pathlib import Path

import pytest

from osrad_desktop.engine.notation import read_dice
from osrad_desktop.engine.osrad.book import Approach
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.engine.osric.notation import read_level
from osrad_desktop.engine.record import Refusal
from osrad_desktop.engine.typed_dice import read_faces, read_roll
from osrad_desktop.play.osrad.suggest import typed_calls

CASES = [json.loads(line) for line in (Path(__file__).parent / "cases/typed.jsonl").read_text("utf-8").splitlines()]
READERS = {
    "trick": [lambda text: read_trick(text).name, lambda text: typed_calls(text, Approach.NORMAL)[0].name],
    "roll of four d6": [lambda text: list(read_roll(text, (6,) * 4)), lambda text: list(read_faces(text))],
    "damage": [lambda text: str(read_dice(text))],
    "hit dice": [read_level],
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["typed"])
def test_a_case(case):
    for read in READERS[case["as"]]:
        if "means" in case:
            assert read(case["typed"]) == case["means"]
        else:
            with pytest.raises(Refusal) as refusal:
                read(case["typed"])
            assert case["refused"].removeprefix("it ") in str(refusal.value).lower()


@pytest.mark.parametrize("typed", ["(2, 2, 5, 4)", "2/2/5/4", "2 – 2 – 5 – 4", "2, 2, 5 and 4.", "⚁⚁⚄⚃", "\u200f٢٢٥٤"])
def test_other_ways_to_write_a_roll(typed):
    assert read_roll(typed, (6,) * 4) == (2, 2, 5, 4)


@pytest.mark.parametrize("typed", ["-2 2 5 4", "2x2 5 4", "4d6 5 4", "2+2+5=4", "2 2 5 0"])
def test_what_is_not_a_list_of_faces_is_refused(typed):
    with pytest.raises(Refusal):
        read_roll(typed, (6,) * 4)


def test_a_nought_is_the_highest_face_only_on_dice_that_print_one():
    assert read_roll("0 00 17", (10, 100, 20)) == (10, 100, 17)
    with pytest.raises(Refusal, match="A d20 shows 1 to 20, not 0"):
        read_roll("0", (20,))
