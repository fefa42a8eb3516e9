"""Real dice, house rules, corrections and seats, through the window."""

from PySide6.QtWidgets import QLineEdit

from osrad_desktop.engine.flow import Rolled
from osrad_desktop.engine.osrad.attempt import Landed, WorkPool
from osrad_desktop.engine.osrad.building import BuildSpot
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.kudos import Celebrate
from osrad_desktop.engine.osrad.seats import HandOver, Hands
from osrad_desktop.play.osrad.rules import real_dice
from osrad_desktop.play.osrad.words import lines
from tests.story import at_spot, clip, in_sk8, new_game, pair


def log(you):
    return [said.text for said in lines(you.screen.table.log, you.state)]


def switch_on(you, rule, game=None):
    return (
        you.sit_down_to(game or at_spot().ready())
        .click("Menu")
        .click("Table")
        .click("House rules")
        .click(rule)
        .click("Close")
    )


def correct(you, game, what):
    return you.sit_down_to(game).press("H", "3").click(what)


def real(game):
    return game.answer(HandOver(0, Hands.REAL_DICE))


def test_a_day_on_typed_dice_with_a_typo_put_right(you):
    you.sit_down_to(new_game()).click("Menu").click("Table").click("Wren: Real dice").click(
        "The table: Real dice"
    ).press("Escape")
    assert you.type_line("233").sees("This roll is 4 dice, and that is 3.")
    you.type_line("6")
    assert you.state.draft.faces == (2, 3, 3, 6)
    you.press("Ctrl+Z").type_line("2, 3, 3, 2")
    assert you.saved.draft.faces == (2, 3, 3, 2)
    you.dice.next = untouched = [1]
    rolls = 0
    while you.state.day < 2:
        state = you.state
        if not you.window.projector.cue and real_dice(state):
            you.type_line(" ".join(str(you.whim.randint(1, sides)) for sides in state.prompt.roll(state).sides))
            rolls += 1
        elif isinstance(state.prompt, WorkPool) and state.trying.marked:
            you.type_line("".join(str(you.whim.randint(1, 6)) for _ in state.trying.marked))
            assert you.state != state
        elif isinstance(state.prompt, BuildSpot):
            you.press("1", "Space")
        else:
            you.press("Space")
    assert rolls > 8
    assert untouched == [1], "the app rolled a die of its own"


def test_faces_are_tapped_and_a_reroll_asks_only_for_the_dice_thrown(you):
    you.sit_down_to(real(at_spot()).call("smith"))
    for face in (2, 6, 6, 3):
        you.click(f"Face {face}")
    you.click("Back").click("Face 4").click("That is the roll").click_at(you.die(3)).click("Reroll")
    assert you.sees("Throw the 6 6 again, and enter only those. Keep 2 4.")
    assert you.type_line("51").state.trying.faces == (2, 5, 1, 4)


def test_one_typed_line_for_each_throw_keeps_score(you):
    you.sit_down_to(real(at_spot()).call("smith")).type_line("2 6 6 3").type_line("6 2 1 3")
    assert (sorted(you.state.trying.faces), you.state.trying.rerolls) == ([1, 2, 3, 6], 1)
    assert you.type_line("55").sees("Type the 3 marked dice, or all 4 dice. That is 2.")
    you.click("Type your Reroll", QLineEdit).type_line("4").press("Space")
    assert isinstance(you.state.prompt, Celebrate)
    assert you.state.trying.points == 4


def test_a_typed_roll_can_be_undone_after_a_restart_but_not_the_apps(you):
    you.sit_down_to(real(at_spot()).call("smith")).type_line("1111").restart().click("Menu").click("Undo")
    assert not you.state.trying.faces
    assert you.click("Use the app's dice").click("Menu").why_not("Undo")


def test_advanced_tricks_off(you):
    switch_on(you, "Advanced tricks")
    assert all(part.number <= 8 for trick in you.screen.stage.choice.tricks for part in trick.parts)
    assert "tricks 1 to 8" in you.type_in("Type any trick", "impossible").why_not("Send it")
    assert log(you) == ["House rule: Advanced tricks off."]


def test_freestyle(you):
    switch_on(you, "Freestyle").click("any grind").press("Space")
    you.dice.next = [2, 5, 4, 1]
    you.press("Space", "T").click("Tailslide").press("Space", "Space")
    assert next(event for event in you.screen.table.log if isinstance(event, Landed)).call.trick.name == "Tailslide"


def test_earn_it(you):
    switch_on(you, "Earn it").type_in("Type any trick", "ollie").press("Return", *["Space"] * 4)
    assert (you.state.skaters[0].total, you.state.skaters[0].lock_in) == (1, False)


def test_quick_sk8(you):
    switch_on(you, "Quick S.K.8.", at_spot(crew=pair()).ready()).press("H", "3").click("Set Legend to 6")
    you.play_until(lambda state: state.sk8 and any(one.letters for one in state.sk8.order[1:]))
    assert you.state.game.order[1].letters == you.state.game.order[2].letters


def test_take_backs_cross_a_roll_which_is_rolled_afresh_and_the_credits_count_them(you):
    switch_on(you, "Take-backs", at_spot().with_state(day=3, daylight=5).ready())
    you.type_in("Type any trick", "kickflip").press("Return").dice.next = [1, 1, 1, 3, 3, 3]
    you.press("Space", "Ctrl+Z")
    assert you.click("Menu").why_not("Redo")
    assert you.restart().press("Space").state.trying.faces == (3, 3, 3)
    assert you.play_until(lambda state: state.prompt is None).sees("With 1 take-back")


def test_gnar_is_corrected_and_the_correction_undone(you):
    correct(you, at_spot(crew=pair()).ready(), "Set Wren's GNAR to 0").press("Escape")
    assert (you.state.prompt, log(you)[0]) == (Calling(1), "Wren loses 3 GNAR (a correction): 0 now.")
    assert (you.click("Menu").click("Undo").state.prompt, you.state.corrected) == (Calling(0), False)


def test_each_clock_is_corrected_and_what_follows_is_shown(you):
    assert correct(you, at_spot(), "Set Kickout to 6").sees("Kicked out!")
    assert correct(you, at_spot(), "Set Daylight to 6").sees("Night falls on day 1")
    assert correct(you, at_spot(), "Set Legend to 6").sees("A Local Legend steps up")
    assert you.window.overlay is None


def test_a_clip_is_removed(you):
    game = at_spot().with_skater(clips=(clip(score=3), clip(score=8)))
    assert correct(you, game, "Remove Wren's clip 2").saved.skaters[0].total == 3


def test_skaters_join_are_renamed_sit_out_and_are_handed_to_a_bot(you):
    you.sit_down_to(at_spot().ready()).click("Menu").click("Table").click("Someone joins").press("1")
    you.type_in("Name in seat 2", "=1+1 🛹").press("Escape", "Escape")
    assert [skater.name for skater in you.saved.skaters] == ["Wren", "=1+1 🛹"]
    assert you.press("H").click("Wren: Sit out").state.prompt == Calling(1)
    you.click("Wren: Come back").click("=1+1 🛹: A bot").click("Close")
    you.play_until(lambda state: state.daylight == 1)
    assert any(said.startswith("=1+1 🛹 calls") for said in log(you))


def test_a_typed_roll_can_be_undone_even_after_the_legend_has_rolled(you):
    game = real(in_sk8().legend_calls(2).nail()).yes().roll(3, 3, 3, 3).reroll(0, to=(3,)).reroll(0)
    you.sit_down_to(game).type_line("3")
    assert you.state.game.order[1].letters == 1
    assert any(isinstance(event, Rolled) for event in you.screen.table.log)
    assert (you.click("Menu").click("Undo").state, you.screen.table.game.take_backs) == (game.state, 1)
