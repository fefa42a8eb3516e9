"""Game night from Home, and a table's comings and goings."""

from dataclasses import replace
from random import Random

import pytest
from PySide6.QtGui import QImage

from osrad_desktop.engine.osrad.last_word import why_not_wrap_up
from osrad_desktop.engine.osrad.seats import HandOver, Hands
from osrad_desktop.engine.osrad.skater import Profile, Species, Stance, Steez, Style
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.engine.record import Refusal
from osrad_desktop.export.osrad.story import story
from osrad_desktop.play.osrad import words
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.starts import same_again
from osrad_desktop.store import keepsakes
from osrad_desktop.ui.app.preferences import ScreenSize
from osrad_desktop.ui.kit.handset import Portrait, Press, Row, TextBox
from osrad_desktop.ui.phones.switch import phones_of
from tests.lettering import layout_faults
from tests.phones.phone import Phone, seat_phones
from tests.story import dwarf, goblin, human, on_the_street

LONG = "Wilhelmina Thistlewood of Glimmerhold 0{}"


def lobby(you, players):
    return you.click("Game night").press(str(players)).click("No phones")


def control(you, seat, kind):
    return next(one for one in you.screen.handset(seat).controls if isinstance(one, kind))


def command(you, seat, label):
    controls = you.screen.handset(seat).controls
    presses = [press for one in controls for press in (one.presses if isinstance(one, Row) else [one])]
    return next(one.command for one in presses if isinstance(one, Press) and one.command.label == label)


def tap(you, seat, *labels):
    for label in labels:
        assert command(you, seat, label).why_not is None
        command(you, seat, label).action()
    return you.breathe()


def kept(you):
    return you.kept(Profile)


def finish(you):
    you.press("H", "3", "W", "Y")
    return you.play_until(lambda state: state.prompt is None)


def test_four_presses_start_a_night_without_phones(you):
    saved = you.press("M", "3", "N", "Space").saved
    assert (len(saved.skaters), saved.rule_set) == (3, RuleSet.STREET)
    assert you.window.preferences.size is ScreenSize.TV
    assert not phones_of(you.window).on


def test_rolled_skaters_are_renamed_and_rerolled_at_the_monitor(you):
    first, second = lobby(you, 2).screen.skaters
    you.type_in("Name in seat 1", "Ada").click("Reroll: seat 2").click("Start the weekend")
    ada, other = (one.profile for one in you.saved.skaters)
    assert ada == replace(first, name="Ada")
    assert other.name != second.name


def test_a_crew_outlasts_a_step_back_and_a_restart_until_it_starts(you):
    crew = lobby(you, 2).type_in("Name in seat 1", "Ada").screen.skaters
    assert you.click("Back").click("Back").press("3", "N").screen.skaters[:2] == crew
    you.quit()
    you.launch()
    assert lobby(you, 2).screen.skaters == crew
    you.press("Space").window.navigation.home()
    assert lobby(you.breathe(), 2).screen.skaters[0].name != "Ada"


def test_two_of_one_name_do_not_start(you):
    lobby(you, 2).type_in("Name in seat 1", "Ada").type_in("Name in seat 2", "ada").click("Start the weekend")
    assert you.sees("Two skaters are called")
    assert you.screen.playing() is None


def test_everyone_makes_a_skater_at_once_and_the_last_ready_starts_it(you):
    keepsakes.keep(you.window.store.connection, dwarf("Old Flint"))
    lobby(you, 2)
    control(you, 0, TextBox).enter(" Ada ")
    tap(you, 0, "Elf", "FLIP 4", "Goofy", "Leathers", "Chaos")
    before = control(you, 0, Portrait).png
    assert tap(you, 0, "Next face").sees("Ada, Elf")
    assert QImage.fromData(before) != QImage.fromData(control(you, 0, Portrait).png)
    ada = you.screen.skaters[0]
    assert (ada.species, ada.flip, ada.stance) == (Species.ELF, 4, Stance.GOOFY)
    assert (ada.style, ada.steez) == (Style.LEATHERS, Steez.CHAOS)
    for name in ("ADA", " ", "x" * 41):
        with pytest.raises(Refusal):
            control(you, 1, TextBox).enter(name)
    tap(you, 1, "Roll one for me", "Old Flint")
    assert "already" in command(you, 0, "Old Flint").why_not
    asked = [you.screen.handset(seat).question for seat in (0, 1)]
    tap(you, 0, "Ready", "Change my skater")
    assert [you.screen.handset(seat).question == asked[seat] for seat in (0, 1)] == [False, True]
    assert tap(you, 1, "Ready").screen.playing() is None
    seats = you.screen.seats()
    assert [one.profile for one in tap(you, 0, "Ready").saved.skaters] == [ada, dwarf("Old Flint")]
    assert you.screen.seats() == seats


def test_phones_keep_their_seats_from_the_lobby_into_the_weekend(you, monkeypatch):
    assert you.press("M", "4").sees("opens a port")
    assert not phones_of(you.window).on
    assert you.press("P").sees("The QR code")
    ada, bea = (Phone(you, phones_of(you.window).url).sit(seat) for seat in (2, 0))
    ada.enter("Name", "Ada").press("Orc").press("Ready")
    bea.enter("Name", LONG.format(1))
    assert all(map(you.sees, ("Ada, Orc", "Ready!", "Making a skater", "No phone yet", "1 of 4 ready")))
    assert layout_faults(you.window, monkeypatch) == []
    assert you.press("Space").saved.name_of(2) == "Ada"
    assert [phone.view["seat"]["name"] for phone in (ada, bea)] == ["Ada", LONG.format(1)]


def test_a_latecomer_makes_a_skater_in_the_place_of_one_who_left(you):
    you.sit_down_to(on_the_street(crew=[human(name) for name in "ABCD"])).press("H").click("B: Sit out").press("J", "M")
    assert you.type_in("The skater's name", "a").click("Join the crew").sees("already has someone called")
    you.window.tell("")
    you.type_in("The skater's name", "Late").click("Orc").click("More faces")
    face = next(one for one in you.widgets() if one.accessibleName().startswith("Face ")).accessibleName()
    late = you.click(face).click("Join the crew").saved.skaters[4].profile
    assert (late.name, late.species, f"Face {late.face}") == ("Late", Species.ORC, face)
    assert you.saved.active == [0, 2, 3, 4]
    assert seat_phones(you.press("Escape"), 4)[0].view["seat"]["name"] == "Late"


def test_renaming_leaves_the_past_and_the_face_as_they_were(you):
    table = you.sit_down_to(on_the_street(crew=[goblin("Snik")])).screen.table
    you.play_until(lambda state: state.skaters[0].clips)
    past = words.lines(table.log, table.state)
    for name in ("Ada", "Bea"):
        you.press("H").type_in("Name in seat 1", name).press("Return", "Escape")
    told = words.lines(table.log, table.state)
    assert told[: len(past)] == past
    assert [line.text for line in told[len(past) :]] == ["Snik is now called Ada.", "Ada is now called Bea."]
    assert you.saved.skaters[0].profile.likeness == "Snik"
    tale = story(you.window.store.whole(OSRAD, table.game.id))
    assert ("Snik calls" in tale, "Bea calls" in tale, "### Bea" in tale) == (True, False, True)
    you.window.open(you.screen.log())
    trick = you.press("T").saved.skaters[0].clips[0].trick.name
    assert (you.sees(f"Snik: {trick}"), you.sees(f"Bea: {trick}"), you.sees("Bea ")) == (True, False, False)


def test_a_quick_start_skater_is_kept_at_the_end(you):
    you.press("2", "Space").play_until(lambda state: why_not_wrap_up(state) is None)
    skater = finish(you).saved.skaters[1].profile
    assert you.press("K", "2").sees(f"Kept: {skater.name}")
    assert kept(you) == [skater]


def test_the_same_crew_starts_again_with_one_press(you):
    you.sit_down_to(on_the_street(crew=[human(name) for name in "ABC"], bots=[1])).press("H").click("A: Sit out")
    last = finish(you.press("Escape").play_until(lambda state: state.prompt.whose(state) == 2)).saved
    first = you.screen.table.game.id
    (phone,) = seat_phones(you, 2)
    again = you.press("A").saved
    assert phone.view["seat"] == {"name": "C", "colour": you.screen.seats()[1].colour}
    assert [(one.profile, one.bot) for one in again.skaters] == [(human("B"), True), (human("C"), False)]
    assert (again.crew_name, again.rule_set, again.day, again.wrapped_up) == (last.crew_name, RuleSet.STREET, 0, False)
    assert you.window.store.load(OSRAD, first).state == last


def test_the_chat_keeps_its_seat_when_the_same_crew_starts_again():
    last = on_the_street(crew=[human(name) for name in "ABC"], bots=[2]).answer(HandOver(1, Hands.CHAT)).state
    again = same_again(last, None, Random(1)).state
    assert [*map(Hands.of, again.skaters)] == [Hands.PLAYER, Hands.CHAT, Hands.BOT]


def test_every_step_fits_with_the_longest_names(you, monkeypatch):
    def faults():
        with monkeypatch.context() as patch:
            return layout_faults(you.window, patch)

    you.window.prefer("size", ScreenSize.TV)
    for key in ("M", "4", "N"):
        you.press(key)
        assert faults() == []
    for seat in range(4):
        control(you, seat, TextBox).enter(LONG.format(seat))
    assert faults() == []
    you.click("Change: seat 1")
    assert faults() == []
    you.press("Escape").sit_down_to(on_the_street(crew=[human(LONG.format(seat)) for seat in range(4)]))
    finish(you).press("K")
    assert faults() == []
