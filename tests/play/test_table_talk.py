"""Make or Slam and telling it: the rules, undo, who is asked, and where the words end up."""

from dataclasses import replace
from random import Random

import pytest

from osrad_desktop.engine.osrad.calling import Calling, SendIt
from osrad_desktop.engine.osrad.guesses import Guess, GuessesSettled
from osrad_desktop.engine.osrad.seats import Rename
from osrad_desktop.engine.osrad.state import Call
from osrad_desktop.engine.osrad.telling import Tell, Topic
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.engine.record import Refusal
from osrad_desktop.export.osrad.film.film import Film
from osrad_desktop.play.osrad import asking, words
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from tests.story import at_spot, human, pair

BIG = "kickflip to smith"


def three():
    return [*pair(), human("Pip")]


@pytest.mark.parametrize(("ending", "right"), [("nail", 1), ("miss", 2)])
def test_calls_are_settled_and_change_nothing_else(ending, right):
    quiet = at_spot(crew=three()).call("kickflip")
    game = at_spot(crew=three()).call("kickflip").answer(Guess(1, False)).answer(Guess(1, True)).answer(Guess(2, False))
    for one in (quiet, game):
        getattr(one, ending)()
    assert game.told(GuessesSettled) == [GuessesSettled(ending == "nail", (right,), (3 - right,))]
    assert replace(game.state, attempt=None) == replace(quiet.state, attempt=None)


def test_nobody_calls_their_own_trick_or_after_the_throw():
    game = at_spot(crew=pair()).call("kickflip")
    with pytest.raises(Refusal, match="a friend's trick"):
        game.answer(Guess(0, True))
    with pytest.raises(Refusal, match="before the throw"):
        game.roll(2, 4, 3).answer(Guess(1, True))


def test_undo_passes_over_a_call_and_redo_brings_it_back():
    table = Table.start(OSRAD, at_spot(crew=pair()).state, None, Random(1))
    table.answer(SendIt(Call(read_trick("kickflip"), 0)))
    turn = table.turn
    table.answer(Guess(1, True))
    assert table.turn == turn
    table.undo()
    assert (table.state.prompt, table.log, table.game.take_backs) == (Calling(0), [], 0)
    table.redo()
    assert table.state.trying.makes == (1,)


def questions(game, gaps, turns=12):
    asked = []
    asker = asking.Asker()
    for _ in range(turns):
        game.with_state(daylight=0).with_spot(kickout=0, fame=3)
        for seat in game.state.active:
            game.with_skater(seat, gnar=3)
        for play in (lambda: game.call(BIG), lambda: game.miss(ones=1)):
            asks = asker.asks(play().events, game.state, gaps)
            assert asks == asking.Asker().asks(game.events, game.state, gaps)
            asked += [ask for ask in asks if ask.fresh and ask not in asked]
    return asked


def test_prompts_come_as_often_as_asked_and_do_not_repeat():
    often = questions(at_spot(crew=three()), asking.OFTEN)
    sometimes = questions(at_spot(crew=three()), asking.SOMETIMES)
    assert len({ask.question for ask in often}) == len(often) > 2 * len(sometimes) > 0
    assert {ask.seat for ask in often} == {0, 1, 2}
    assert all((ask.seat == ask.about) == (ask.topic is Topic.TRICK) for ask in often)


def test_a_question_goes_with_an_undo_and_follows_a_change_of_name():
    game = at_spot(crew=three()).call("kickflip")
    called = list(game.events), game.state
    asker = asking.Asker()
    ask = asker.asks(game.miss(ones=1).events, game.state, asking.OFTEN)[-1]
    assert ask.topic is Topic.SLAM and "Wren" in ask.question
    assert ask not in asker.asks(*called, asking.OFTEN)
    assert ask in asker.asks(game.events, game.state, asking.OFTEN)
    game.answer(Rename(0, "Robin"))
    assert asker.asks(game.events, game.state, asking.OFTEN)[-1].question == ask.question.replace("Wren", "Robin")


def test_bots_are_never_asked_and_nor_is_somebody_alone():
    assert {ask.seat for ask in questions(at_spot(crew=three(), bots=[1]), asking.OFTEN)} == {0, 2}
    assert questions(at_spot(crew=three(), bots=[1, 2]), asking.OFTEN) == []
    assert questions(at_spot(), asking.OFTEN) == []


def test_what_is_told_is_in_the_film_and_the_log(qapp):
    game = at_spot(crew=pair()).answer(Tell(1, Topic.SPOT, 0, "Eels everywhere"))
    game.call("kickflip").answer(Tell(0, Topic.TRICK, 0, "For my nan")).nail().claim(clip=True)
    game.lands("heelflip").claim(clip=True).bails(ones=1).bails().answer(Tell(1, Topic.SLAM, 0, "Splat"))
    film = Film(game.state, game.events)
    said = [(cut.shot.scene.run.who.name, *cut.shot.scene.said) for cut in film.cuts if hasattr(cut.shot, "scene")]
    assert {("Wren", "For my nan"), ("Cass", "Eels everywhere"), ("Wren", "Splat"), ("Cass", "")} == set(said)
    lines = [line.text for line in words.lines(game.events, game.state)]
    assert {"Cass, on Spot 1: “Eels everywhere”", "Wren tells it: “For my nan”", "Cass, on Wren's Slam: “Splat”"} < {
        *lines
    }
