"""Answers that come from outside the window."""

from osrad_desktop.engine.osrad.attempt import Bail, WorkPool
from osrad_desktop.engine.osrad.calling import Pass
from osrad_desktop.play.table import Turn
from tests.story import at_spot, dwarf, elf, goblin


def three_at_a_spot(you):
    return you.sit_down_to(at_spot(crew=[goblin(), dwarf(), elf()]).ready()).screen


def test_a_pass_that_is_sent_twice_passes_one_player(you):
    screen, heard = three_at_a_spot(you), []
    turn = screen.table.turn
    for _ in range(2):
        screen.presenter.receive(Pass(), turn, heard.append)
    assert heard == [None, "The game has moved on since that was sent."]
    assert (you.saved.prompt.seat, you.window.notice) == (1, "")


def test_an_answer_is_late_even_if_an_undo_has_brought_its_prompt_back(you):
    screen, heard = three_at_a_spot(you), []
    turn = screen.table.turn
    you.press("P", "Ctrl+Z")
    screen.presenter.receive(Pass(), turn, heard.append)
    assert (heard, you.saved.prompt.seat) == (["The game has moved on since that was sent."], 0)


def test_nobody_answers_for_another_seat(you):
    screen, heard = three_at_a_spot(you), []
    screen.presenter.receive(Pass(), Turn(2, screen.table.turn.step), heard.append)
    assert (heard, you.saved.prompt.seat) == (["It is not that seat's turn."], 0)


def in_mid_throw(arrive):
    you = arrive(animated=True)
    you.dice.next = [3, 3, 3, 3]
    you.sit_down_to(at_spot(crew=[goblin(), dwarf()]).ready().call("kickflip")).wait_until_still().press("Space")
    assert you.window.projector.cue.frame
    return you


def test_one_sent_during_a_throw_waits_until_the_dice_have_settled(arrive):
    you, heard = in_mid_throw(arrive), []
    throw = you.window.projector.cue
    for _ in range(2):
        you.screen.presenter.receive(Bail(), you.screen.table.turn, heard.append)
    assert (heard, you.window.projector.cue, type(you.saved.prompt)) == ([], throw, WorkPool)
    you.play_until(lambda state: len(heard) == 2)
    assert heard == [None, "The game has moved on since that was sent."]
    assert you.saved.prompt.seat == 1


def test_a_press_in_the_window_during_a_throw_only_skips_it(arrive):
    you = in_mid_throw(arrive)
    steps = you.screen.table.game.steps
    you.press("B").wait_until_still()
    assert (you.screen.table.game.steps, type(you.state.prompt), you.window.overlay) == (steps, WorkPool, None)
