"""The part, Last Part, the timeline, the records and the stream, with lines and with eight seats."""

from dataclasses import replace

import pytest

from osrad_desktop.engine.osrad.last_word import WrapItUp
from osrad_desktop.engine.osrad.skater import MAX_SEATS, Landing
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from osrad_desktop.ui.osrad.ending import look_back
from osrad_desktop.ui.stream.studio import studio_of
from tests.store.files import sql
from tests.story import Story, clip, on_the_street, pair, two_landed
from tests.ui.test_layout_records import LONG, faults, you  # noqa: F401
from tests.ui.test_records import ready, records


def long_line():
    links = (
        Landing(1, read_trick("hardflip to feeble grind"), (2, 3, 2, 3, 4), 10),
        Landing(2, read_trick("switch big spin to tailslide"), (1, 5, 3, 5, 2, 4), 12),
    )
    return replace(clip("fakie double flip", 28), links=links)


def full_house(seats):
    """The first part is up. Everybody has a long name and six long lines."""
    game = two_landed().roll_away().claim(clip=True)
    filmed = replace(game.skater, clips=(long_line(),) * 6)
    crew = (
        replace(filmed, profile=replace(filmed.profile, name=LONG.format(seat)), away=seat > 3) for seat in range(seats)
    )
    return game.with_state(skaters=tuple(crew), cameo=True).answer(WrapItUp())


@pytest.mark.parametrize("seats", [1, 4, MAX_SEATS])
def test_the_part_and_last_part_fit(you, monkeypatch, seats):  # noqa: F811
    game = full_house(seats)
    assert you.sit_down_to(game).sees("Clip 1: fakie Double Flip, Hardflip to Feeble Grind, switch Big Spin")
    assert faults(you, monkeypatch) == []
    state = game.state.with_skater(0, replace(game.skater, clips=(*game.skater.clips[1:], clip(score=40))))
    you.sit_down_to(Story(replace(state, agenda=())))
    assert you.sees("Corrected")
    assert faults(you, monkeypatch) == []
    assert faults(you.press("C"), monkeypatch) == []


def test_all_eight_parts_can_be_reached(qtbot, arrive):
    person = arrive()
    game = full_house(MAX_SEATS)
    person.sit_down_to(game).click("The other skaters' parts").click("The other skaters' parts").click(
        f"Edit {LONG.format(7)}"
    )
    assert person.screen.stage.seat == 7
    person.sit_down_to(Story(replace(game.state, agenda=())))

    def shown():
        return {seat for seat in range(MAX_SEATS) if person.sees(f"{LONG.format(seat)}: 168")}

    first = shown()
    person.press("M")
    assert (len(first), first | shown()) == (4, set(range(MAX_SEATS)))
    ready(qtbot, person.press("P")).press("PageDown", "PageDown")
    assert person.sees("3 of 3")
    assert person.sees(LONG.format(7))


def test_a_lost_line_is_in_the_timeline_and_the_plots(qtbot, arrive, monkeypatch):
    person = arrive()
    table = played(person, lambda game: game.lands("kickflip").link("tre flip", 1).miss())
    look_back.timeline(person.window, table)
    assert person.breathe().sees("Wren: Kickflip. Lost")
    assert person.press("Right").sees("Trick 2 of a line, with 6 points at stake.")
    assert faults(person, monkeypatch) == []
    look_back.plots(person.press("Escape").window, table)
    assert ready(qtbot, person).sees("6 more lost by linking")


def played(person, moves):
    """The story's answers, given to a table that saves them."""
    game = on_the_street(crew=pair())
    table = Table.start(OSRAD, game.state, person.window.store, person.dice)

    def answer(given):
        table.answer(given)
        return Story.answer(game, given)

    game.answer = answer
    moves(game)
    return table


def test_records_show_one_rule_set_at_a_time_and_old_digests_are_worked_out_again(qtbot, you, monkeypatch):  # noqa: F811
    played(you, lambda game: game.lands("kickflip").link("tre flip", 1).nail().roll_away())
    records(qtbot, you)
    sql(you.path, "UPDATE digest SET fields = json_remove(fields, '$.revision', '$.rule_set')")
    records(qtbot, you)
    assert you.sees("Best line: 15, by Wren. Kickflip, Tre Flip")
    assert faults(you, monkeypatch) == []
    assert you.press("B").sees("Biggest trick: up for grabs")
    assert not you.sees("Best line")


def test_the_stream_shows_what_is_at_stake_and_eight_seats(arrive):
    person = arrive()
    studio_of(person.window).switch(True)
    moment = person.sit_down_to(two_landed()).screen.moment()
    assert moment.report.figures[0] == ("15", "at stake")
    assert person.sit_down_to(full_house(MAX_SEATS)).screen.moment().crew_size == MAX_SEATS
