"""Make or Slam, Hype, cheers and telling it, at the monitor and from a seat's handset."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLineEdit

from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.guesses import GuessesSettled
from osrad_desktop.engine.osrad.telling import Told, Topic
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.osrad.asking import LINGERS
from osrad_desktop.play.osrad.words import line
from osrad_desktop.ui.kit.handset import Note, Press, Row, TextBox
from tests.lettering import layout_faults
from tests.story import PLAIN, dwarf, elf, human, in_sk8, new_game, on_the_street, orc

LONG = "Wilhelmina Wobblewheels of Westwall, No."


def four(name="{}"):
    return [make(name.format(who)) for make, who in zip((dwarf, human, elf, orc), "ABCD", strict=True)]


def sit(you, crew=None, bots=()):
    you.window.prefer("telling", "Often")
    return you.sit_down_to(on_the_street(crew=crew or four(), bots=bots))


def slam(you):
    you.dice.next = [1] * you.state.trying.pool
    return you.press("Space", "B")


def controls(you, seat, kind):
    every = you.screen.handset(seat).controls
    flat = [one for control in every for one in (control.presses if isinstance(control, Row) else (control,))]
    return [one for one in flat if isinstance(one, kind)]


def buttons(you, seat):
    return {one.command.label: one.command.action for one in controls(you, seat, Press)}


def told(you):
    return [event for event in you.screen.table.log if isinstance(event, Told)]


def test_calls_by_key_click_and_phone_survive_a_restart_and_are_settled(you):
    sit(you).press("1", "Space", "8", "9", "9")
    assert not you.sees("says A") and "Make" not in buttons(you, 0)
    you.click("Make, says D")
    buttons(you, 3)["Slam"]()
    assert (you.saved.trying.makes, you.saved.trying.slams) == ((1,), (2, 3))
    assert you.restart().find("Slam, says C").look.chosen
    slam(you)
    assert GuessesSettled(False, (2, 3), (1,)) in you.screen.table.log
    assert you.sees("B called Make: wrong") and you.sees("C called Slam: right")
    assert Note("On the last trick, you called Slam: right.") in controls(you, 2, Note)
    assert not you.press("1", "Space").sees("called Slam")


def test_three_who_called_it_are_listed(you):
    slam(sit(you).press("1", "Space", "8", "8", "9", "9", "0", "0"))
    (settled,) = (event for event in you.screen.table.log if isinstance(event, GuessesSettled))
    assert line(settled, you.state).text == "B, C and D called the Slam."


def test_a_call_is_not_settled_before_the_trick_is_shown(arrive):
    you = sit(arrive(animated=True))
    you.screen.presenter.holds_back = lambda: False
    you.press("1", "Space", "8")
    you.dice.next = [1] * 3
    you.press("Space", "Space", "B")
    assert you.screen.stage.shot and you.state.slammed == 0
    assert you.sees("B called Make") and not you.sees("wrong")
    assert Note("You called Make.") in controls(you, 1, Note)
    assert not any(controls(you, seat, TextBox) for seat in range(4))


def test_friends_leave_the_dice_in_the_throwers_hand(you):
    sit(you).press("1", "Space")
    tech = you.state.trying.tech
    question = you.screen.handset(0).question
    you.hold(0, you.die(0) + QPoint(90, -20))
    for label in ("Make", "Hype", "Cheer"):
        buttons(you, 1)[label]()
        assert you.window.hand.held == 0 and not you.window.projector.cue
    assert you.screen.handset(0).question == question
    assert you.let_go().saved.trying.faces and you.saved.trying.tech == tech + 1


def test_a_hammered_cheer_is_one_cheer_and_then_is_gone(you, qtbot, monkeypatch):
    monkeypatch.setattr("osrad_desktop.ui.osrad.turn.crew_cheer.SECONDS", 0.05)
    heard = []
    sit(you).window.sounds.muted = False
    you.window.sounds.played.connect(lambda name, _: heard.append(name))
    cheer = buttons(you, 1)["Cheer"]
    for _ in range(50):
        cheer()
    assert you.sees("B cheers") and heard.count("cheer") == 1 and you.screen.table.game.steps == 0
    qtbot.waitUntil(lambda: not you.breathe().sees("B cheers"))


def test_a_big_trick_is_told_at_the_monitor_only_by_choice(you):
    sit(you).press("3", "Space")
    assert you.sees("Type it") and not you.widgets(QLineEdit)
    assert you.restart().press("F2").type_line("For my nan").saved.trying.call.note == "For my nan"
    assert not you.sees("Type it") and not you.state.trying.faces
    assert you.press("Space").state.trying.faces


def test_a_prompt_that_is_ignored_goes_with_the_throw(you):
    assert not sit(you).press("3", "Space", "Space").sees("Type it")


def test_a_friend_may_finish_telling_a_slam_after_play_has_gone_on(you):
    slam(sit(you).press("1", "Space"))
    (box,) = controls(you, 3, TextBox)
    assert you.sees(f"D: {box.prompt}") and not controls(you, 2, TextBox)
    assert not you.press("1", "Space").sees(f"D: {box.prompt}")
    with pytest.raises(Refusal, match="few words"):
        controls(you, 3, TextBox)[0].enter("  ")
    controls(you, 3, TextBox)[0].enter("<b>Splat</b>")
    assert not controls(you, 3, TextBox)
    assert you.press("Ctrl+Z").state.prompt == Calling(1)
    assert told(you.restart()) == [Told(3, Topic.SLAM, 0, "<b>Splat</b>")]


def test_a_phones_story_leaves_the_next_skaters_pick_alone(you):
    slam(sit(you).press("1", "Space")).press("3")
    picked = you.screen.stage.choice.call
    controls(you, 3, TextBox)[0].enter("Splat")
    assert you.screen.stage.choice.call == picked and you.sees("Splat")


def test_the_setting_turns_prompts_off_at_once(you):
    assert sit(you).press("3", "Space").sees("Type it")
    you.window.navigation.settings()
    assert not you.click("Telling it: Often").press("Escape").sees("Type it")


def test_everyone_tells_a_new_spot_and_any_phone_names_it(you):
    you.sit_down_to(new_game(four()).roll(2, 3, 3, 2, 2, 3, 3)).press("1", "Space")
    you.play_until(lambda state: bool(state.draft and state.draft.name))
    assert you.sees("Everyone: ")
    name, story = controls(you, 1, TextBox)
    story.enter("It smells of eels")
    name.enter("Eel Wharf")
    buttons(you, 2)["Carry on"]()
    controls(you, 3, TextBox)[-1].enter("Too late?")
    assert you.saved.spots[0].name == "Eel Wharf"
    assert [(one.seat, one.about) for one in told(you)] == [(1, 0), (3, 0)]


def check_prompt_fits(you, monkeypatch):
    """The crew's own cards shorten so long a name, with or without a prompt."""
    assert you.sees("Type it")
    faults = layout_faults(you.window, monkeypatch)
    you.window.prefer("telling", "Never")
    assert faults == layout_faults(you.window, monkeypatch)
    assert all(fault.startswith("cut: ") and "Wilhelmina" in fault for fault in faults), faults
    you.window.prefer("telling", "Often")


@pytest.mark.parametrize("real_dice", [False, True])
def test_nothing_is_cut_or_covered_with_the_longest_names(you, monkeypatch, real_dice):
    you.window.prefer("telling", "Often")
    you.sit_down_to(on_the_street(PLAIN, crew=four(LONG[:-1] + "{}")).with_skater(real_dice=real_dice))
    assert you.press("3", "Space").click("Slam, says").sees("Type it")
    check_prompt_fits(you, monkeypatch)
    if not real_dice:
        slam(slam(you).press("1", "Space", "9"))
        check_prompt_fits(you, monkeypatch)


def test_a_slam_that_nobody_tells_is_soon_old_news(you):
    slam(sit(you).press("1", "Space"))
    (box,) = controls(you, 3, TextBox)
    for calls in range(1, LINGERS + 2):
        you.press("1", "Space")
        assert (box.prompt in [one.prompt for one in controls(you, 3, TextBox)]) is (calls <= LINGERS)
        you.dice.next = [3] * you.state.trying.pool
        you.press("Space", "B")


def test_every_phone_shows_the_letters_in_sk8(you):
    you.sit_down_to(in_sk8(crew=four()).legend_calls(2).nail().miss())
    for seat in range(4):
        assert "The Watch Captain: no letters · A: S. · B: no letters" in controls(you, seat, Note)[0].words
