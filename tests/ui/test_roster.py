from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.store import keepsakes
from tests.story import human


def kept(you):
    return you.kept(Profile)


def test_a_kept_skater_comes_back_after_a_restart(you):
    skater = you.click("New weekend").type_in("The skater's name", "<b>Zoë</b> 滑板").click("Keep skater").screen.skater
    you.quit()
    you.launch()
    you.click("New weekend").click("Bring one back").click("<b>Zoë").click("Start the weekend")
    assert you.state.skaters[0].profile == skater


def test_a_changed_skater_replaces_the_kept_one_only_when_asked(you):
    you.click("New weekend").click("Dwarf").click("Keep skater").click("Elf")
    assert [one.species for one in kept(you)] == ["Dwarf"]
    assert [one.species for one in kept(you.click("Update kept"))] == ["Elf"]


def test_a_skater_is_forgotten_and_brought_back(you):
    you.click("New weekend").press("K", "B").click("Forget")
    assert kept(you) == []
    assert kept(you.click("Bring back")) == [you.screen.skater]
    assert you.click("Forget").press("Escape").why_not("Keep skater") is None


def test_nobody_is_in_a_crew_twice_and_a_stranger_can_take_the_seat(you):
    you.click("New weekend").type_in("The skater's name", "Ada").click("Keep skater").press("A", "B")
    assert you.why_not("Ada") == "The crew already has someone called Ada."
    stranger = you.window.overlay.strangers[1]
    assert you.press("2").screen.skaters[1] == stranger


def test_many_kept_skaters_are_paged(you):
    for number in range(7):
        keepsakes.keep(you.window.store.connection, human(f"No. {number}"))
    assert you.click("New weekend").press("B").click("Next").click("No. 6").screen.skater == human("No. 6")


def test_each_seat_says_whose_hands_play_it(you):
    you.click("New weekend").click("Real dice").press("A").click("A bot").press("A").click("Start the weekend")
    assert [(one.real_dice, one.bot) for one in you.saved.skaters] == [(True, False), (False, True), (False, False)]
