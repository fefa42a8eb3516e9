"""The layout kit, and the check that every dialog is put to."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import Pager, dialog
from osrad_desktop.ui.kit.layout import Block, centred, column, padded, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from tests.lettering import layout_faults


def test_fixed_sizes_come_first_and_the_rest_is_shared():
    placed = []
    item = Block(placed.append)
    padded(column(row(item.wide(100), item, item.filling(3), gap=10).tall(50), item, gap=10), 20).put((0, 0, 560, 300))
    assert placed == [(20, 20, 100, 50), (130, 20, 100, 50), (240, 20, 300, 50), (20, 80, 520, 200)]


@settings(derandomize=True)
@given(st.lists(st.integers(1, 90), min_size=1, max_size=8))
def test_a_centred_column_has_as_much_room_above_as_below(heights):
    placed = []
    centred(column(*(Block(placed.append).tall(height) for height in heights))).put((0, 0, 100, 1000))
    assert [rect[3] for rect in placed] == heights
    assert placed[0][1] == 1000 - placed[-1][1] - placed[-1][3]


def test_a_pager_falls_back_when_its_list_shrinks():
    pager = Pager(lambda: None)
    pager.turn_to(2)
    assert [pager.shown("abcdefg"[:total], 3) for total in (7, 6, 0)] == [["g"], ["d", "e", "f"], []]


class Made(Screen):
    def __init__(self, ui, body):
        self.ui, self.body = ui, body

    def compose(self):
        parts = Parts(self.ui)
        dialog(parts, "Made", self.body(parts), self.ui.shut)


@pytest.mark.parametrize(
    ("body", "faults"),
    [
        (lambda parts: column(parts.text("Words " * 90), parts.button(Command("Press", print))), []),
        (lambda parts: parts.text("Words " * 90).tall(30), ["cut"]),
        (lambda parts: row(parts.line("Unbreakable" * 9).wide(200).tall(26)), ["cut"]),
        (lambda parts: column(parts.line("Under"), parts.line("Over"), gap=-20), ["covered"]),
    ],
)
def test_text_that_is_cut_or_covered_is_found(you, monkeypatch, body, faults):
    you.window.open(Made(you.window, body))
    assert [fault.partition(":")[0] for fault in layout_faults(you.breathe().window, monkeypatch)] == faults
