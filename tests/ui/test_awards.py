"""The awards, the votes, and the end of a weekend on phones."""

from random import Random

import pytest
from PySide6.QtGui import QImage

from osrad_desktop.engine.osrad.attempt import Bailed
from osrad_desktop.engine.osrad.guesses import GuessesSettled
from osrad_desktop.engine.osrad.last_word import WrapItUp
from osrad_desktop.engine.osrad.line import RolledAway
from osrad_desktop.engine.osrad.state import Ballot, Prize
from osrad_desktop.engine.osrad.telling import Told, Topic
from osrad_desktop.engine.osrad.votes import Vote
from osrad_desktop.engine.osrad.weekend import ShowPart, Talk
from osrad_desktop.engine.record import Illegal
from osrad_desktop.export.osrad.story import story
from osrad_desktop.play.osrad.awards import contests, from_the_log
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from osrad_desktop.ui.kit.handset import Download
from osrad_desktop.ui.osrad.turn.screen import play
from tests.lettering import layout_faults
from tests.phones.phone import seat_phones
from tests.story import Story, at_spot, clip, elf, goblin, human, orc, pair


class Filmed(Story):
    """It keeps its answers, so that a real table can be taken through them and have the log."""

    def __init__(self, state):
        super().__init__(state)
        self.start = state
        self.answers = []

    def answer(self, answer):
        self.answers.append(answer)
        return super().answer(answer)

    def table(self, store=None):
        table = Table.start(OSRAD, self.start, store, Random(1))
        for answer in self.answers:
            table.answer(answer)
        return table

    def finish(self):
        while self.asks(ShowPart):
            self.answer(Talk())
        return self


def cutting(crew=None):
    """The first skater slams with one 1, and the second with two. The first has a clip."""
    game = Filmed(at_spot(crew=crew or pair()).with_skater(0, clips=(clip(),)).state)
    game.call_it_a_day().go_to(1).arrive()
    game.bails("kickflip", ones=1).ready().bails("heelflip", ones=2)
    return game.ready().answer(WrapItUp())


def at_the_table(you, game):
    play(you.window, game.table(you.window.store))
    return you.breathe()


def winners(table):
    return [(one.winner and one.winner.seat, one.how) for one in contests(table.state, table.log)]


def test_with_no_votes_the_log_decides_and_votes_overrule_it():
    table = cutting().finish().table()
    assert winners(table) == [(1, "The log's pick: had the most 1s."), (None, "Nobody wrote a story down.")]
    table.answer(Vote(1, Prize.SLAM, 0))
    table.answer(Vote(0, Prize.STORY, 1))
    assert winners(table) == [(0, "Won with 1 vote."), (1, "Won with 1 vote.")]
    table.answer(Vote(0, Prize.SLAM, 1))
    assert winners(table)[0] == (1, "Level on votes: had the most 1s.")
    table.answer(Vote(1, Prize.SLAM, 1))
    assert winners(table)[0] == (1, "Won with 2 votes.")


def test_the_story_is_the_longest_by_whoever_wrote_most():
    said = [(0, "A long way down."), (1, "Ow."), (1, "The cart won.")]
    log = [Told(seat, Topic.SPOT, 0, words) for seat, words in (*said, (1, "Again."))]
    _, best = contests(cutting().finish().state, log)
    assert (best.winner.seat, best.winner.entry) == (1, "“The cart won.”")


def test_votes_wait_for_the_film_and_need_two_people():
    solo = at_spot(crew=[human()]).answer(WrapItUp()).answer(Talk())
    for game, vote, reason in (
        (cutting(), Vote(0, Prize.SLAM, 1), "after the film"),
        (cutting().finish(), Vote(0, Prize.SLAM, 2), "Nobody has that seat"),
        (cutting().finish(), Vote(2, Prize.SLAM, 0), "only those who are skating"),
        (solo, Vote(0, Prize.SLAM, 0), "two or more"),
    ):
        with pytest.raises(Illegal, match=reason):
            game.answer(vote)


def test_the_log_gives_everybody_an_award_with_its_figures():
    table = cutting([elf(), human(), goblin(), orc()]).finish().table()
    fall = next(event for event in table.log if isinstance(event, Bailed))
    landings = [clip(score=score).landings[0] for score in (3, 4, 5)]
    log = [
        *table.log,
        fall,
        RolledAway(0, 0, tuple(landings[1:])),
        RolledAway(2, 0, tuple(landings)),
        GuessesSettled(True, (0, 2), ()),
        GuessesSettled(True, (), (2,)),
    ]
    assert from_the_log(table.state, log) == [
        (2, "Longest Line", "3 tricks in one line, for 12 points."),
        (0, "Best Caller", "Make or Slam: 1 right out of 1."),
        (0, "Most Falls", "Came off the board 2 times."),
        (1, "Full Commitment", "Came off the board once."),
        (3, "Not a Scratch", "Never came off the board."),
    ]


def test_a_key_for_each_seat_votes_and_the_vote_is_saved_and_in_the_story(you):
    at_the_table(you, cutting().finish()).click("Awards")
    assert you.sees("Heelflip on day 2, with 2 dice showing 1.")
    you.press("2", "5", "5")
    assert you.saved.ballots == (Ballot(1, Prize.SLAM, 0), Ballot(0, Prize.STORY, 1))
    assert you.sees("Cass's vote for Best Slam: Wren")
    told = story(you.window.store.whole(OSRAD, you.screen.table.game.id))
    assert "**Best Slam**: Wren. Kickflip on day 2, with 1 die showing 1. Won with 1 vote." in told
    assert you.click("Wren's vote for Best Story").saved.ballots == (Ballot(1, Prize.SLAM, 0),)
    assert you.click("Last Part").sees("Last Part: Wren")


def test_alone_there_are_awards_and_no_votes(you):
    game = Filmed(at_spot(crew=[human()]).state).bails(ones=1).ready().answer(WrapItUp())
    at_the_table(you, game.finish()).click("Awards")
    assert you.sees("Most Falls")
    assert not you.sees("vote")


def test_the_awards_fit_long_names_and_long_stories(you, monkeypatch):
    crew = [make(f"{'Wolfram ' * 4}the {number}th!") for number, make in enumerate((elf, human, goblin, orc), 4)]
    game = cutting(crew).answer(Talk("And then the cart. " * 14))
    at_the_table(you, game.finish()).click("Awards")
    assert not layout_faults(you.window, monkeypatch)
    assert not layout_faults(you.press("1", "2", "2", "5").window, monkeypatch)


def test_phones_caption_carry_on_through_the_film_and_vote(you):
    at_the_table(you, cutting())
    you.window.projector.speed = 1
    wren, cass = seat_phones(you, 0, 1)
    assert wren.sees("Cass's part is on the monitor")
    assert not wren.sees("Next part")
    cass.enter("A line for the credits", "Thanks, pavement").press("Next part")
    wren.enter("Caption Heelflip", "First try").press("Play the film")
    assert (you.saved.skaters[0].clips[0].note, you.saved.skaters[1].commentary) == ("First try", "Thanks, pavement")
    cass.press("Skip the film")
    assert you.sees("Best Story")
    cass.press("Best Slam: Wren")
    assert you.saved.ballots == (Ballot(1, Prize.SLAM, 0),)
    wren.press("Reveal Best Slam")
    assert wren.sees("Best Slam: Kickflip on day 2")


def test_a_phone_is_made_the_poster_and_its_clips_which_go_with_the_weekend(you, qtbot):
    def downloads():
        return [one.file for one in you.screen.handset(0).controls if isinstance(one, Download)]

    at_the_table(you, cutting().finish())
    wren, cass = seat_phones(you, 0, 1)
    assert not cass.sees("my clips")
    cass.press("Get the poster")
    wren.press("Get my clips")
    assert wren.find("Get my clips")["why_not"] == "On its way."
    qtbot.waitUntil(
        lambda: you.window.export_job is not None and you.window.export_job.name.endswith(" - Wren.mp4"), timeout=60_000
    )
    (poster,) = downloads()
    assert not QImage(str(poster)).isNull()
    assert wren.find("Save the poster")["name"] == poster.name
    you.click("Home").breathe()
    assert not poster.parent.parent.exists()
    assert not you.window.export_job
