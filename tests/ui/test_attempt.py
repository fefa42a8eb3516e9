import pytest
from PySide6.QtCore import QPoint, Qt

from osrad_desktop.engine.osrad import tweaks
from osrad_desktop.engine.osrad.attempt import Landed, WorkPool
from osrad_desktop.engine.osrad.calling import Calling, SendIt
from osrad_desktop.engine.osrad.kudos import Celebrate, KudoTaken
from osrad_desktop.engine.osrad.state import Call
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.engine.typed_dice import read_off_d8
from osrad_desktop.ui.kit.pieces import Picture
from osrad_desktop.ui.osrad.turn.attempt import AttemptStage
from osrad_desktop.ui.osrad.turn.landings import Landings
from tests.play.test_coach import in_freestyle
from tests.story import at_spot, challenged, clip, elf, halfling, on_the_street, pair


def rolled(you, *faces, trick="smith", crew=None):
    """A Smith is 2 5 4, from four dice."""
    return you.sit_down_to(at_spot(crew=crew).call(trick).roll(*faces))


def test_a_die_dragged_to_its_slot_lies_there_and_is_saved(you):
    rolled(you, 5, 2, 3, 6).drag(1, you.slot(0))
    assert you.saved.trying.slots == (1, None, None)
    assert (you.die(1) - you.slot(0)).manhattanLength() < 8


def test_the_deck_takes_a_wrong_die_anywhere_on_it_and_says_what_is_wrong(you):
    rolled(you, 5, 2, 3, 6).drag(3, you.slot(0) - QPoint(380, 0))
    assert you.state.trying.slots == (3, None, None)
    assert you.sees("wants a 2, not a 6")


def test_dice_can_be_reordered_on_the_board_and_dragged_back(you):
    tray = rolled(you, 5, 2, 4, 6).die(0)
    you.press("A").drag(0, you.slot(0))
    assert you.state.trying.on_deck == (0, 1, 2)
    assert you.sees("That slot wants a 2, not a 5.")
    assert you.sees("Tre Flip? Not your call")
    you.drag(0, you.slot(1))
    assert you.state.trying.slots == (1, 0, 2)
    you.drag(0, QPoint(you.die(0).x(), tray.y()))
    assert you.state.trying.slots == (1, None, 2)


def test_a_click_sends_a_die_to_its_slot_or_else_marks_it_up_to_tech(you):
    rolled(you, 5, 3, 3, 6, 6, 1, trick="kickflip to smith")
    for die in range(5):
        you.click_at(you.die(die))
    assert (you.state.trying.slots, you.state.trying.marked) == ((None, None, 0, None), (1, 2, 3))
    assert you.sees("at most 3 dice")


def test_a_reroll_throws_only_the_marked_dice(you):
    rolled(you, 5, 3, 3, 6).click_at(you.die(1), Qt.MouseButton.RightButton).click_at(you.die(3))
    you.dice.next = [2, 4]
    you.click("Reroll")
    assert [die.rest.face for die in you.mat.dice] == [5, 2, 3, 4]
    assert you.state.trying.rerolls == 1


def test_with_nothing_marked_space_rerolls_the_dice_that_it_names(you):
    assert rolled(you, 5, 3, 3, 6).sees("Space rerolls two 3s and a 6")
    you.dice.next = [1, 1, 2]
    you.press("Space")
    assert (you.state.trying.faces, you.state.trying.rerolls) == ((5, 1, 1, 2), 1)


def test_the_coach_speaks_when_asked_or_after_a_poor_reroll(you):
    assert not rolled(you, 2, 6, 6, 3).sees("Coach: ")
    assert you.press("C").sees("Coach: Reroll a 3 and two 6s")
    you.dice.next = [6]
    assert you.click_at(you.die(1)).press("Space").sees("Coach: That Reroll left you 52% to land")


def tweakable(you):
    """A Heelflip is 6 4, and a 5 is spare."""
    return you.sit_down_to(on_the_street().call("heelflip").roll(6, 4, 5))


def test_a_spare_die_says_what_it_would_make_and_tweaks_the_row_that_it_is_slid_into(you):
    tweakable(you).press("A").hold(2, you.die(2) + QPoint(0, -20))
    assert you.sees("A 5 in front tweaks it into Laserflip, for 7 points")
    you.press("Escape").let_go().hold(2, you.slot(0) - QPoint(200, 0))
    assert you.sees("Let go to tweak it into Laserflip")
    assert you.state.trying.call.trick.name == "Heelflip"
    assert you.let_go().press("Space").state.line[0].trick.name == "Laserflip"


def test_a_key_and_a_click_tweak_too(you):
    assert tweakable(you).press("T").state.trying.on_deck == (2, 0, 1)
    assert you.press("T").state.trying.on_deck == (0, 1)
    assert you.click_at(you.die(2)).state.trying.call.trick.name == "Laserflip"
    assert you.click("Land as Heelflip").state.trying.call.trick.name == "Heelflip"


def test_space_sorts_a_row_that_spells_nothing_and_lands_the_call(you):
    tweakable(you).press("A").drag(2, you.slot(1) + QPoint(200, 0))
    assert you.sees("That spells nothing")
    assert you.press("Space").state.line[0].trick.name == "Heelflip"


def test_typed_dice_can_be_tweaked(you):
    you.sit_down_to(on_the_street().with_skater(real_dice=True).call("heelflip")).type_line("6 4 5")
    assert you.press("T", "Space").state.line[0].trick.name == "Laserflip"


def test_a_d4_can_be_read_off_a_d8():
    assert [read_off_d8(f"6 {face}", (6, 4)) for face in range(1, 9)] == [(6, d4) for d4 in (1, 1, 2, 2, 3, 3, 4, 4)]


def test_where_one_row_spells_several_tricks_the_skater_picks(you):
    you.sit_down_to(on_the_street().call("kickflip to boardslide").roll(2, 3, 4, 5, 6, 6)).press("A")
    assert you.drag(3, you.slot(1) - QPoint(50, 0)).sees("This row spells 3 tricks")
    names = set()
    for _ in range(len(tweaks.landable_tricks(you.state))):
        if you.press("T").state.trying.on_deck == (0, 3, 1, 2):
            names.add(you.state.trying.call.trick.name)
    assert names == {"fs/bs Flip to Boardslide", "Smith to Shuvit", "5-0 to Big Spin"}


def test_in_freestyle_the_row_decides_the_trick(you):
    game = in_freestyle(at_spot()).answer(SendIt(Call(read_trick("kickflip"), 0, freestyle=True))).roll(6, 2, 4)
    you.sit_down_to(game).drag(0, you.slot(0) - QPoint(300, 0)).drag(2, you.slot(0) + QPoint(400, 0))
    assert you.state.trying.call.trick.name == "Heelflip"
    assert isinstance(you.press("Space").state.prompt, Celebrate)


def test_a_link_shows_the_whole_line_at_stake(you):
    you.sit_down_to(on_the_street().lands("kickflip").link("smith", 1))
    assert you.sees(f"{you.state.line_points + 6} at stake. 1 Reroll left")


def test_a_spare_die_turns_to_4_in_the_stomp_and_back_when_taken_off(you):
    rolled(you, 5, 2, 3, 6).drag(3, you.slot(2))
    assert you.mat.dice[3].rest.face == 4
    you.click_at(you.die(3))
    assert you.mat.dice[3].rest.face == 6


def test_four_inputs_call_throw_land_clip_and_take_kudos(you):
    you.sit_down_to(at_spot(crew=pair()).ready())
    sequence = you.state.book.sequence(you.screen.stage.choice.call.trick)
    you.dice.next = [*sequence, 3, 3]
    you.press(*["Space"] * 4)
    assert you.state.prompt == Calling(1)
    assert you.state.skaters[0].total == len(sequence) + 1 + 3
    assert any(isinstance(event, KudoTaken) for event in you.screen.table.log)


def test_bailing_with_a_pool_that_could_land_asks_first(you):
    rolled(you, 5, 2, 3, 6).press("B")
    assert you.sees("Bail?")
    you.press("Space")
    assert isinstance(you.state.prompt, WorkPool)
    you.press("B", "Y")
    assert you.state.spot.kickout == 1


def test_undo_takes_back_board_score_and_log_together_and_stops_at_the_roll(you):
    you.dice.next = [5, 2, 4, 6]
    you.sit_down_to(at_spot().call("smith")).press("Space", "A", "Return", "Space")
    assert you.state.skaters[0].total == 7
    you.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (you.saved.skaters[0].total, you.saved.trying.slots) == (0, (None, None, None))
    assert not any(die.rest.at for die in you.mat.dice)
    assert not any(isinstance(event, Landed) for event in you.screen.table.log)
    assert you.press("Ctrl+Z").state.trying.faces == (5, 2, 4, 6)
    you.press("Ctrl+Y", "Ctrl+Y")
    assert isinstance(you.state.prompt, Celebrate)


def test_a_halfling_throws_the_whole_pool_again(you):
    rolled(you, 1, 1, 1, 1, crew=[halfling()])
    you.dice.next = [2, 5, 4, 3]
    you.click("Lucky")
    assert (you.state.trying.faces, you.state.trying.rerolls) == ((2, 5, 4, 3), 2)


@pytest.mark.parametrize("interruption", ["Escape", "Ctrl+Z", "resize", "focus"])
def test_an_interrupted_drag_puts_the_die_back(you, qtbot, interruption):
    rolled(you, 5, 2, 3, 6).click_at(you.die(0))
    before = you.state
    you.hold(1, you.slot(0))
    if interruption == "resize":
        you.window.resize(1400, 800)
    elif interruption == "focus":
        from PySide6.QtWidgets import QWidget

        qtbot.addWidget(other := QWidget())
        other.show()
        other.activateWindow()
        qtbot.waitUntil(other.isActiveWindow)
    else:
        you.press(interruption)
    you.breathe().point_at(you.at + QPoint(2, 2)).let_go()
    assert (you.state, you.window.overlay) == (before, None)
    assert you.mat.dice[1].pose == you.mat.dice[1].home
    assert you.mat.tray.contains(you.mat.dice[1].pose.x, you.mat.dice[1].pose.y)


def test_a_roll_is_saved_before_it_is_shown_and_quitting_earns_no_other(arrive):
    you = arrive(animated=True).sit_down_to(at_spot().call("smith"))
    you.dice.next = [1, 1, 3, 3]
    you.press("Space")
    assert you.saved.trying.faces == (1, 1, 3, 3)
    assert not you.screen.shown.trying.faces
    assert you.restart().state.trying.faces == (1, 1, 3, 3)


def test_an_input_during_an_animation_skips_it_and_does_nothing_else(arrive):
    you = arrive(animated=True).sit_down_to(at_spot().call("smith"))
    you.dice.next = [2, 5, 4, 3]
    you.press("Space", "Space")
    assert not you.window.projector.cue
    assert you.state.trying.slots == (None, None, None)


def test_the_tray_never_hides_the_dice_when_animations_are_skipped(arrive):
    you, dice_in_sight = arrive(animated=True).sit_down_to(challenged()), []
    while len(dice_in_sight) < 8:
        you.press("Space") if you.window.projector.cue else you.take_a_step()
        if isinstance(you.screen.stage, AttemptStage) and not you.screen.stage.shot:
            stack = you.window.children()
            under = [one for one in you.widgets(Picture) if one.geometry().contains(you.die(0))]
            dice_in_sight.append(all(stack.index(one) < stack.index(you.mat) for one in under))
    assert all(dice_in_sight)


def test_tweaks_are_listed_after_the_called_trick_with_the_best_first(you):
    game = on_the_street(crew=[elf(flip=2, grind=2, tech=3)])
    game.with_skater(0, clips=(clip("kickflip"), clip("5-0"), clip("varial flip")))
    you.sit_down_to(game.call("shuvit to 50-50").roll(2, 3, 4, 5, 6))
    listed = Landings(you.state).presses(lambda trick: None)
    points = [int(press.detail.split()[0]) for press in listed[1:]]
    assert listed[0].command.label == "Shuvit to 50-50"
    assert len(set(points)) > 1 and points == sorted(points, reverse=True)
