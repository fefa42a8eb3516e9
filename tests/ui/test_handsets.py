"""A weekend played from each seat's handset, with nobody at the mouse."""

from random import Random

import pytest

from osrad_desktop.engine.osrad.attempt import ThrowPool, WorkPool
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.consequences import DockClip
from osrad_desktop.engine.osrad.hype import GiveHype
from osrad_desktop.engine.osrad.kudos import Celebrate
from osrad_desktop.engine.osrad.state import DAYS, RuleSet
from osrad_desktop.engine.osrad.weekend import LastPart, ShowPart
from osrad_desktop.engine.record import Refusal
from osrad_desktop.ui.kit.handset import Grid, Note, Pool, Press, Row, TextBox
from tests import story
from tests.phones.phone import seat_phones
from tests.seasons import begun, fresh_season

CREW = [story.human(), story.goblin(), story.halfling(), story.orc()]
# Each of these is in reach at the monitor.
MONITORS_OWN = {"Menu", "Undo", "Redo", "Log", "Rules", "Table", "The crew", "Change the coach", "Mute", "Full screen"}
MONITORS_OWN |= {"The keys", "Tricks", "Another trick"}


class Thumb:
    def __init__(self, you, seat):
        self.you = you
        self.seat = seat

    @property
    def handset(self):
        return self.you.screen.handset(self.seat)

    def all(self, kind):
        flat = (one for part in self.handset.controls for one in (part.presses if isinstance(part, Row) else (part,)))
        return [one for one in flat if isinstance(one, kind)]

    @property
    def labels(self):
        return [press.command.label for press in self.all(Press)]

    @property
    def pool(self):
        (pool,) = self.all(Pool)
        return pool

    def press(self, label):
        command = self.all(Press)[self.labels.index(label)].command
        assert command.why_not is None
        command.action()
        return self

    def enter(self, prompt, words):
        next(box for box in self.all(TextBox) if box.prompt == prompt).enter(words)
        return self

    def reads(self, words):
        return any(words in note.words for note in self.all(Note))


def thumbs(you, game):
    you.sit_down_to(game)
    return [Thumb(you, seat) for seat in range(len(game.state.skaters))]


def take_a_step(you, crew, whim):
    """Mostly the main button, and now and then anything else that some phone offers."""
    offered = [(press, thumb) for thumb in crew for press in thumb.all(Press)]
    assert MONITORS_OWN.isdisjoint(press.command.label for press, _ in offered)
    live = [
        press for press, thumb in offered if press.command.why_not is None and press.command.seat in (None, thumb.seat)
    ]
    mains = [press for press in live if press.main]
    assert live, you.state.prompt
    whim.choice(mains if mains and whim.random() < 0.8 else live).command.action()
    assert you.window.overlay is None
    you.breathe()


@pytest.mark.parametrize(("rules", "size"), [(RuleSet.STREET, 4), (RuleSet.BOOK, 1)])
def test_handsets_alone_play_a_weekend_and_never_offer_the_monitors_own_commands(you, rules, size):
    crew = thumbs(you, story.new_game(CREW[:size], rules=rules))
    you.window.setUpdatesEnabled(False)
    whim = Random(3)
    questions = []
    for _ in range(3000):
        if isinstance(you.state.prompt, ShowPart | LastPart | None) and not you.window.projector.cue:
            break
        take_a_step(you, crew, whim)
        if (question := crew[0].handset.question) not in questions[-1:]:
            assert question not in questions
            questions.append(question)
    assert isinstance(you.state.prompt, ShowPart | LastPart | None)
    assert you.state.day == DAYS
    assert any(skater.clips for skater in you.state.skaters)


def test_a_handset_plays_a_seasons_weekend_through_the_hosts_game(you):
    crew = thumbs(you, story.Story(begun(None, fresh_season()).state))
    you.window.setUpdatesEnabled(False)
    whim = Random(3)
    for _ in range(3000):
        if isinstance(you.state.prompt, ShowPart | LastPart | None) and not you.window.projector.cue:
            break
        take_a_step(you, crew, whim)
    outing = you.state.outing
    assert you.state.filmed and outing.host_met
    assert crew[0].handset.standing.endswith(f"Host {outing.host_total}")


def test_a_bots_seat_is_not_open(you):
    you.sit_down_to(story.at_spot(crew=story.pair(), bots=[1]))
    assert [(seat.name, seat.open) for seat in you.screen.seats()] == [("Wren", True), ("Cass", False)]


def test_a_call_is_put_together_on_the_phone_and_shows_on_the_monitor(you):
    wren, cass = thumbs(you, story.at_spot(story.TRICKY, crew=story.pair()))
    question = wren.handset.question
    wren.enter("Type any trick", "heelflip").enter("Say how it looks", "Eyes shut")
    (grid,) = wren.all(Grid)
    grid.tap(2)
    assert you.sees("Eyes shut")
    assert you.find("Tavern Benches").look.chosen
    assert [die.chosen for die in wren.all(Grid)[0].dice] == [False, False, True, False]
    controls = wren.handset.controls
    above_the_map = controls[[type(control) for control in controls].index(Grid) - 1]
    assert above_the_map.words.startswith("Tavern Benches")
    assert (wren.handset.up, cass.handset.up) == (True, False)
    assert cass.handset.title == "Wren"
    assert cass.reads("eelflip")
    assert "Send it" not in cass.labels
    assert wren.handset.question == question
    wren.press("Send it")
    call = you.state.trying.call
    assert (call.trick.name.lower(), call.feature, call.note) == ("heelflip", 2, "Eyes shut")
    assert wren.handset.question != question


def test_dice_are_marked_flicked_laid_and_stomped(you):
    game = story.at_spot(crew=story.pair()).call("kickflip")
    first, last = game.attempt.sequence
    wren, cass = thumbs(you, game.roll(1, 1, last))
    question = wren.handset.question
    with pytest.raises(Refusal):
        wren.pool.flick((), 1, 0)
    wren.pool.tap(1)
    you.screen.presenter.send(GiveHype(1))
    assert [die.marked for die in cass.pool.dice] == [False, True, False]
    assert (cass.pool.tap, cass.pool.flick, cass.pool.lay) == (None, None, None)
    assert wren.handset.question == question
    you.dice.next = [first]
    wren.pool.flick((), 1, 0)
    assert wren.handset.question != question
    wren.pool.lay((1,))
    assert wren.pool.row == (1,)
    wren.pool.lay((1, 2))
    assert you.state.trying.slots == (1, 2)
    wren.press("Stomp it")
    assert isinstance(you.state.prompt, Celebrate)


@pytest.mark.parametrize("across", [-4, 4])
def test_the_dice_fly_the_way_they_were_flicked_and_show_no_face_until_they_settle(arrive, across):
    you = arrive(animated=True)
    wren, cass = thumbs(you, story.at_spot(crew=story.pair()).call("kickflip"))
    assert isinstance(you.state.prompt, ThrowPool)
    before = sum(die.pose.x for die in you.mat.dice)
    you.dice.next = [2, 3, 4]
    wren.pool.flick((0, 1, 2), across, 0)
    you.window.projector.cue.frame(0.1)
    assert (sum(die.pose.x for die in you.mat.dice) - before) * across > 0
    assert {die.face for die in (*wren.pool.dice, *cass.pool.dice)} == {None}
    wren.press("Skip")
    assert [die.face for die in cass.pool.dice] == [2, 3, 4]


def test_a_confirmation_is_asked_on_the_phone_that_raised_it(you):
    game = story.at_spot(crew=story.pair()).call("kickflip")
    wren, cass = thumbs(you, game.roll(*game.attempt.sequence, 3))
    wren.press("Bail")
    assert you.window.overlay is None
    assert wren.handset.title == "Bail?"
    assert "Bail anyway" not in cass.labels
    wren.press("Keep going")
    assert isinstance(you.state.prompt, WorkPool)
    wren.press("Bail").press("Bail anyway")
    assert you.state.prompt == Calling(1)


def test_the_seat_guard_holds_back_no_phone(arrive):
    you = arrive(animated=True)
    wren, cass = seat_phones(you.sit_down_to(story.at_spot(crew=story.pair())), 0, 1)
    wren.press("Pass")
    you.screen.presenter.catch_up()
    cass.press("Send it")
    assert you.state.trying.rider == 1


def test_real_dice_are_tapped_or_typed(you):
    (wren,) = thumbs(you, story.at_spot().with_skater(real_dice=True).call("kickflip"))
    wren.press("2").press("6").press("Back")
    assert you.reads("Type the faces").split() == ["2"]
    with pytest.raises(Refusal):
        wren.enter("The faces", "2 9 4")
    wren.enter("The faces", "2 3 4")
    assert you.state.trying.faces == (2, 3, 4)


def test_any_seat_picks_the_challenger_and_carries_on(you):
    wren, cass = thumbs(you, story.challenged(crew=story.pair()))
    assert wren.labels[:9] == cass.labels[:9]
    cass.press(cass.labels[1])
    assert you.state.game.legend.name == you.screen.shown.game.legend.name == cass.handset.title
    wren.press("Game on")
    assert "Game on" not in cass.labels


def test_a_friend_whose_name_is_a_number_is_not_taken_for_a_clip(you):
    game = story.at_spot(crew=[story.human(), story.human("42")]).with_skater(1, gnar=1)
    wren, _ = thumbs(you, game.with_skater(clips=(story.clip(score=2),) * 5).lands("tre flip to smith"))
    assert {"42", "Swap out 2 points"} <= set(wren.labels)


def test_a_clip_is_docked(you):
    game = story.in_sk8().with_skater(clips=(story.clip(score=5), story.clip("kickflip", 9)))
    lost = game.legend_calls(2).nail().concede().state
    game = next(one for face in range(1, 7) if (one := story.Story(lost).roll(face)).asks(DockClip))
    (wren,) = thumbs(you, game)
    wren.press(wren.labels[1]).press("That one")
    points = [clip.points for clip in you.state.skaters[0].clips]
    assert points[0] == 5
    assert points[1] < 9


def test_a_friends_call_of_make_leaves_the_skaters_question_as_it_was(you):
    wren, cass = thumbs(you, story.at_spot(crew=story.pair()).call("kickflip"))
    question = wren.handset.question
    cass.press("Make")
    assert [press.command.label for press in cass.all(Press) if press.chosen] == ["Make"]
    assert wren.handset.question == question


def test_any_seat_may_move_on_and_is_asked_again_there(you):
    wren, cass = thumbs(you, story.at_spot(crew=story.pair()).passes(2))
    cass.press("Move on")
    assert (cass.handset.title, wren.handset.title) == ("Move on?", "Call it")
    cass.press("Move on")
    assert wren.handset.title == cass.handset.title == "Where to?"


def test_a_crew_of_one_takes_its_second_wind(you):
    (wren,) = thumbs(you, story.at_spot().with_skater(gnar=1))
    wren.press("Second Wind")
    assert wren.handset.standing.startswith("GNAR 2 of")
    assert "Second Wind" not in wren.labels


def test_both_ways_on_from_a_landing_are_at_the_foot_with_their_stakes(you):
    game = story.on_the_street(crew=story.pair()).call("kickflip")
    wren, _ = thumbs(you, game.roll(*game.attempt.sequence, 3))
    away, link = (press for press in wren.press("Stomp it").all(Press) if press.main)
    assert (away.command.label, link.command.label) == ("Roll away", "Link it")
    assert away.detail.startswith(f"Keep {you.state.line_points}")
    assert link.detail.startswith(f"Risk {you.state.line_points}")
    assert wren.labels.count("Link it") == 1


def test_the_clip_and_kudos_are_tick_boxes_over_headed_rows(you):
    game = story.at_spot(crew=story.pair()).with_skater(1, gnar=1)
    wren, _ = thumbs(you, game.with_skater(clips=(story.clip(score=2),) * 5).lands("tre flip to smith"))
    ticks = [press.command.label for press in wren.all(Press) if press.tick]
    assert ticks == ["Clip it", "B-Roll", "Get Hype", "Lock In", "Light it Up"]
    rows = {row.heading: len(row.presses) for row in wren.handset.controls if isinstance(row, Row)}
    assert (rows["Get Hype goes to"], rows["B-Roll"]) == (1, 5)


def test_the_usual_reroll_names_its_dice_and_none_is_offered_once_they_are_spent(you):
    game = story.on_the_street(crew=story.pair()).call("kickflip")
    wren, _ = thumbs(you, game.roll(6, 6, 6))
    (reroll,) = (press for press in wren.all(Press) if press.main)
    assert reroll.detail == "Throws three 6s again"
    for faces in ([6, 6, 6], [*game.attempt.sequence, 6]):
        you.dice.next = faces
        wren.press("Reroll 3 dice")
    assert (wren.pool.flick, wren.pool.tap) == (None, None)
    assert wren.pool.lay
