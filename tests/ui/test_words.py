"""Words in the window: picturing a spot, the narration, and what waits or costs."""

import pytest

from osrad_desktop.engine.osrad.attempt import Landed
from osrad_desktop.engine.osrad.building import Place, PutOnDeck
from osrad_desktop.engine.osrad.challenge import PickLegend
from osrad_desktop.engine.osrad.consequences import FOR_TOMORROW
from osrad_desktop.engine.osrad.layout import parse_layout
from osrad_desktop.engine.osrad.spot_names import SECOND_WORDS, Quarter
from osrad_desktop.engine.osrad.state import Consequence
from osrad_desktop.export.osrad.story import story
from osrad_desktop.export.story import plain
from osrad_desktop.play.osrad import words
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.standing import in_force
from osrad_desktop.store.errors import Damaged
from osrad_desktop.ui.kit.pieces import Picture
from osrad_desktop.ui.osrad.narration import narration
from tests.lettering import layout_faults
from tests.story import HUGE, MIXED, TRICKY, at_spot, human, new_game, on_the_street, pair


def picturing(layout):
    faces, cells = parse_layout(layout)
    crew = [human(name) for name in ("Wren", "Cass", "Moss", "Pip")[: len(faces) - 3]]
    return new_game(crew).roll(*faces).answer(Place(cells)).answer(PutOnDeck())


@pytest.mark.parametrize(
    ("layout", "quarter", "sort"),
    [
        (TRICKY, Quarter.ALLEY, "a back alley"),
        (MIXED, Quarter.STREET, "a working street"),
        (HUGE, Quarter.CIVIC, "civic"),
    ],
)
def test_a_spots_sums_set_its_name_and_its_question(you, monkeypatch, layout, quarter, sort):
    you.sit_down_to(picturing(layout))
    assert you.reads("Its name").split()[-1] in SECOND_WORDS[quarter]
    assert you.sees(sort)
    longest = "The Very Long Parade of the Old Mint Kin"
    assert you.type_in("Its name", longest).reads("Its name") == longest
    assert layout_faults(you.window, monkeypatch) == []


def test_each_feature_can_be_looked_at_and_the_log_keeps_their_conditions(you):
    you.sit_down_to(picturing(MIXED))
    assert you.sees("What wore the Shipyard Half Pipe so smooth?")
    assert you.press("Right").sees("Who sweeps the Ruined Wall Quarter Pipe")
    assert you.click("Tavern Awning Drop").sees("Who keeps feeding the pigeons")
    assert you.press("Left").sees("What did so much damage to the Marble Manual Slab?")
    you.type_line("Tar and rope.")
    built, features, *_ = words.lines(you.screen.table.log, you.state)
    assert built.text.endswith("is on deck. Tar and rope.")
    assert features.text.endswith("Marble Manual Slab (Cracked and Rough).")


def test_the_call_names_the_condition_in_full(you):
    assert you.sit_down_to(at_spot()).sees("Cracked Flagstone Steps. Full of Gravel")


def land_one(you):
    you.sit_down_to(at_spot()).dice.next = [2, 4, 3]
    you.press("Slash").type_line("kickflip").press("Space", "Space")
    return landing(you)


def landing(you):
    return next(event for event in you.screen.table.log if isinstance(event, Landed))


def test_the_window_the_log_and_the_story_agree_after_a_restart(you):
    told = narration(land_one(you), you.screen.table)
    assert any(line.text.startswith(told) for line in you.screen.news)
    you.restart()
    table = you.screen.table
    assert narration(landing(you), table) == told
    assert you.press("G", "T").sees(told)
    assert plain(told) in story(you.window.store.whole(OSRAD, table.game.id))


def test_a_game_whose_log_cannot_be_read_is_still_narrated(you, monkeypatch):
    landed = land_one(you)
    you.restart()

    def damaged(*_):
        raise Damaged("The log is damaged.")

    monkeypatch.setattr(type(you.window.store), "events", damaged)
    assert narration(landed, you.screen.table).startswith("Wren ")


def test_moving_on_says_what_it_costs(you):
    you.sit_down_to(at_spot().bails().with_visit(lamplight=1)).press("M")
    assert you.sees("It costs no Daylight")
    assert you.sees("The Lantern goes out.")
    assert not you.sees("line is lost")


def test_a_morning_does_not_show_the_last_tick_of_the_day_before(you):
    you.sit_down_to(at_spot().with_state(daylight=5)).press("P", "Space")
    assert you.state.day == 2
    assert "Just now" not in you.find("Daylight 0", Picture).hint


def test_a_waiting_consequence_says_when_and_what():
    at_once = {Consequence.CAMEO, Consequence.RESPECT, Consequence.FOLLOWED, Consequence.FILMED}
    labels = {due: in_force(at_spot().with_state(waiting=(due,)).state)[0].label for due in set(Consequence) - at_once}
    assert labels[Consequence.HYPED] == "Tomorrow: +1 TECH"
    assert all(label.startswith("Tomorrow" if due in FOR_TOMORROW else "Next") for due, label in labels.items())


def test_the_log_says_why_respect_is_rolled_again():
    game = on_the_street(crew=pair()).with_spot(fame=5).lands("kickflip").link("tre flip", 1).nail().roll_away()
    game.claim().answer(PickLegend(1)).with_letters(2, 0, 0).legend_calls(2).miss().roll(5)
    assert "S.K.8. takes none under Street rules" in words.lines(game.events, game.state)[-1].text
