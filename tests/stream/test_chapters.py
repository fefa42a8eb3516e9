from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QGuiApplication

from osrad_desktop.play.alerts import Alert
from osrad_desktop.play.chapters import Mark, chapters_of, timestamps
from osrad_desktop.play.osrad.stream_highlights import highlight_of
from osrad_desktop.play.remote import Order
from osrad_desktop.play.stream_marks import StreamMarks
from osrad_desktop.ui.remote.orders import obey
from osrad_desktop.ui.stream.setup import StreamSetup
from tests.lettering import layout_faults
from tests.story import at_spot, pair


@given(st.lists(st.builds(Mark, st.floats(-50, 900), st.just("x"), st.integers(0, 5))), st.floats(10, 900))
def test_any_marks_keep_to_youtubes_rules(marks, length):
    starts = [mark.seconds for mark in chapters_of(marks, length, "On air")]
    assert starts[0] == 0 and len(starts) <= 42
    assert all(later - earlier >= 10 for earlier, later in pairwise([*starts, length]))


def test_the_weightier_stays_and_a_name_cannot_add_a_timestamp():
    marks = [Mark(400, "small", 1), Mark(404, "<b>\n1:23 big", 9), Mark(3700, "late")]
    assert timestamps(chapters_of(marks, 4000, "On air")) == "0:00 On air\n6:44 ‹b› 1\N{RATIO}23 big\n1:01:40 late\n"
    assert not timestamps(chapters_of(marks, 500, "On air"))


def test_a_line_starts_before_its_first_call():
    seen = StreamMarks()
    for time in (10, 30, 50):
        seen.see(Alert("call", "Calls", {}, is_call=True), time)
    line = Alert("line", "Away", {"skater": "Wren", "tricks": ["Ollie", "Smith"], "points": 9})
    seen.see(line._replace(highlight=highlight_of(line)), 60)
    assert seen.marks == [Mark(28, "Wren: Ollie into Smith, for 9 points", 9)]


def streamed(on_air, folder):
    """Three attempts, a minute apart."""
    you = on_air(layout="Clocks")
    now = [1000.0]
    you.studio.chapters.clock = lambda: now[0]
    you.studio.choose_folder(str(folder))
    you.sit_down_to(at_spot(crew=pair()))
    you.studio.files.folder.finish()
    obey(you.window, Order("recording", "", ""))
    for _ in range(3):
        now[0] += 60
        you.play_until(lambda state: state.attempt).play_until(lambda state: not state.attempt)
    now[0] += 60
    you.studio.switch(False)
    return you


def test_a_stream_leaves_its_chapters_which_can_be_moved_and_copied(on_air, tmp_path, monkeypatch):
    you = streamed(on_air, tmp_path / "obs")
    written = (tmp_path / "obs" / "chapters.txt").read_text().splitlines()
    assert [line.split()[0] for line in written[:2]] == ["0:00", "0:58"]
    assert "Wren" in written[1]
    you.window.open(StreamSetup(you.window))
    you.click("Chapters").click("1 min earlier").click("Copy them")
    assert QGuiApplication.clipboard().text().splitlines()[1] == written[1].replace("0:58", "1:58")
    assert not layout_faults(you.window, monkeypatch)


def test_somebody_elses_chapters_are_left_alone(on_air, tmp_path):
    (tmp_path / "obs").mkdir()
    theirs = tmp_path / "obs" / "chapters.txt"
    theirs.write_text("0:00 Mine\n")
    you = streamed(on_air, theirs.parent)
    assert theirs.read_text() == "0:00 Mine\n"
    assert "did not write" in you.studio.chapters.trouble
