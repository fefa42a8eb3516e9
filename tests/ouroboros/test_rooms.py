"""The map, what its rooms keep, picked results and prompts."""

import pytest

from osrad_desktop.engine.flow import Rolled
from osrad_desktop.engine.ouroboros.character import Ware
from osrad_desktop.engine.ouroboros.exploring import Explore, SetPrompting
from osrad_desktop.engine.ouroboros.mapping import DrawRoom, DressRoom, LinkRooms, RemoveRoom, RenameRoom, ShiftRoom
from osrad_desktop.engine.ouroboros.montage import Montage
from osrad_desktop.engine.ouroboros.pack import Drop, Loot
from osrad_desktop.engine.ouroboros.settings import Setting, guess_setting
from osrad_desktop.engine.ouroboros.state import ENCOUNTERS, Adventure, CallOff, Find, Meeting, Weather
from osrad_desktop.engine.ouroboros.tables import Decree, SetPicking
from osrad_desktop.engine.record import Malformed, replace
from osrad_desktop.play.ouroboros import room_words, spurs
from osrad_desktop.play.ouroboros.game import OUROBOROS
from osrad_desktop.store.codec import dump_state, load_state
from tests.ouroboros.test_fights import journal
from tests.ouroboros.test_rules import MAUD, maud

FAIR = (4, 5, 2)
QUIET = (6,)


def test_moving_on_grows_the_map_and_a_room_keeps_what_was_searched_met_and_left():
    tale = maud(Ware.GEAR).then(Explore(), FAIR, (3,), Explore(search=True), QUIET, Drop(MAUD, 0))
    first = tale.state.room
    tale.then(Explore(), QUIET).refuses(Loot(MAUD, None, 0), "not here").refuses(Explore(to=0), "No way")
    assert [room.links for room in tale.state.rooms] == [(1,), (0, 2), (1,)]
    assert room_words.memory(tale.state.room) == ()
    tale.then(Explore(to=first.id), QUIET)
    obstacle = spurs.name_of(first.met[0])
    assert room_words.memory(tale.state.room) == ("Searched", f"Found: {obstacle}", "Left here: Kit")
    assert f"Turn 4: back to {first.name}" in journal(tale)
    tale.then(Loot(MAUD, None, 0))
    assert (tale.state.room.items, [item.name for item in tale.maud.items]) == ((), ["Kit"])


def test_a_long_walk_repeats_no_name_and_no_cell_and_survives_saving():
    tale = maud().then(Explore(), FAIR, QUIET, *(Explore(), QUIET) * 40)
    assert len({room.name for room in tale.state.rooms}) == len({room.cell for room in tale.state.rooms}) == 42
    assert repr(load_state(Adventure, dump_state(tale.state))) == repr(tale.state)
    OUROBOROS.check(tale.state, (tale.state, *tale.events))


def test_rooms_drawn_ahead_tell_nothing_until_they_are_visited():
    tale = maud()
    told = (list(tale.events), OUROBOROS.bulletin(tale.state))
    tale.then(DrawRoom(0), RenameRoom(1, "Secret crypt"), DrawRoom(1, (5, 3)), LinkRooms(0, 2), ShiftRoom(2, (4, 0)))
    assert (tale.events, OUROBOROS.bulletin(tale.state)) == told
    tale.refuses(ShiftRoom(2, (0, 1)), "already").refuses(ShiftRoom(2, (0, 4)), "edge").refuses(RemoveRoom(0), "party")
    tale.then(RemoveRoom(2), Explore(to=1), FAIR, QUIET)
    assert [room.links for room in tale.state.rooms] == [(1,), (0,)]
    bulletin = OUROBOROS.bulletin(tale.state)
    assert (bulletin.who, bulletin.gauges) == ("Secret crypt", ())
    tale.then(DressRoom(1, Setting.WOOD), RenameRoom(1, "Secret cave"))
    assert (tale.state.room.setting, len(OUROBOROS.bulletin(tale.state).gauges)) == (Setting.WOOD, 3)


@pytest.mark.parametrize(
    ("name", "setting"),
    [("Tomb of the Forest King", Setting.CRYPT), ("The chapel garden", Setting.WOOD), ("Old Mines", Setting.CAVE)],
)
def test_a_setting_is_guessed_from_the_name(name, setting):
    assert guess_setting(name, Setting.HALL) is setting


def test_a_montage_starts_a_region_or_returns_to_one():
    tale = maud().then(Montage("Salt Caves"), FAIR, (1, 1), CallOff(), QUIET)
    assert (tale.state.room.region, tale.state.room.setting, tale.state.room.links) == ("Salt Caves", Setting.CAVE, ())
    tale.refuses(LinkRooms(0, 1), "no such room").then(Montage("the threshold"), (1, 1), CallOff(), QUIET)
    assert (tale.state.place, tale.state.at, len(tale.state.rooms)) == ("The threshold", 0, 2)


def test_a_game_saved_with_no_map_has_one_room_named_for_its_place():
    (room,) = replace(maud().state, place="The Drowned Chapel").atlas
    assert (room.name, room.setting, room.visited) == ("The Drowned Chapel", Setting.TEMPLE, True)


def test_every_table_can_be_picked_and_the_journal_says_so():
    tale = maud().refuses(Decree((1,)), "Only a table")
    tale.events.clear()
    tale.then(SetPicking(True), Explore()).refuses(Decree((1,)), "no such result")
    assert tale.state.prompt.roll(tale.state).by_hand
    tale.then(Decree(FAIR), Decree((2,)), Decree((6, 2)))
    assert (tale.state.weather, tale.state.found, tale.state.attitude.friendly) == (Weather(*FAIR), Find.PERSON, True)
    tale.then(Explore(), Decree((3,)), Montage(), Decree((1, 2)))
    picked = ["the weather", "an encounter", "an attitude", "a depletion", "the montage"]
    assert [line for line in journal(tale) if "picks" in line] == [
        f"The referee picks {what}, with no roll." for what in picked
    ]
    assert not any(isinstance(event, Rolled) for event in tale.events)


def test_prompts_are_not_soon_repeated():
    for what in ENCOUNTERS[:-1]:
        for setting in Setting:
            sights = [spurs.sight(Meeting(what, setting, number)) for number in range(60)]
            assert all(len(set(sights[start : start + 9])) == 9 for start in range(50))


def test_a_prompt_names_the_opponent_is_the_same_when_replayed_and_can_be_turned_off():
    tale, again = (maud().then(Explore(), FAIR, (1,), (6, 1)) for _ in range(2))
    name = spurs.opponent_name(tale.state)
    prompt = room_words.prompt(tale.state)
    assert name and prompt.startswith(name) and prompt == room_words.prompt(again.state)
    tale.then(Explore(), QUIET, Explore(), (1,), (6, 1))
    assert spurs.opponent_name(tale.state) not in ("", name)
    tale.then(SetPrompting(False), Explore(), QUIET, Explore(), (1,), (6, 1))
    assert (room_words.prompt(tale.state), spurs.opponent_name(tale.state)) == ("", "")


@pytest.mark.parametrize("wrong", [{"links": (9,)}, {"links": ()}, {"row": 7}, {"id": 0}, {"column": 0, "row": 1}])
def test_an_impossible_map_is_refused(wrong):
    state = maud().then(DrawRoom(0)).state
    state = replace(state, rooms=(state.rooms[0], replace(state.rooms[1], **wrong)))
    with pytest.raises(Malformed):
        OUROBOROS.check(state, (state,))
