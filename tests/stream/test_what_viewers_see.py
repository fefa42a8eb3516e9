import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from osrad_desktop.art.osrad.panels.stream_callers import paint_callers
from osrad_desktop.art.osrad.panels.stream_table import TWO_LINES, Votes, paint_option
from osrad_desktop.art.theme import SUN
from osrad_desktop.engine.osrad.seats import HandOver, Hands
from osrad_desktop.play.chances import percent
from osrad_desktop.play.chat import Caller, Tally
from osrad_desktop.play.osrad import coach
from osrad_desktop.play.osrad.broadcast import Shown
from osrad_desktop.play.osrad.stakes import Option
from osrad_desktop.ui.stream.chat import chat_of
from osrad_desktop.ui.stream.choices import StreamLayout
from osrad_desktop.ui.stream.plans import plan_of, whole_of
from osrad_desktop.ui.stream.stills import play_still
from tests.engine.season_story import hosted
from tests.story import MIXED, TRICKY, at_spot, clip, goblin, in_sk8, on_deck, on_the_street, pair

WIDE = plan_of(StreamLayout.WHOLE_TABLE, upright=False)


def written(you, card):
    """The words on one card of the whole table, each with its size at 1080p."""
    words = {}

    class Recorder(QPainter):
        def drawText(self, rect, flags, text):
            words[text] = self.font().pixelSize() * layer.scale

    top = you.studio.window.picture.top
    still = play_still(WIDE, whole_of(upright=False), you.screen.moment(), top and top.places, None)
    image = QImage(1, 1, QImage.Format.Format_RGB32)
    for layer in still.layers:
        if QRectF(*getattr(WIDE, card)).contains(QRectF(*layer.rect).center()):
            with Recorder(image) as painter:
                layer.paint(painter, QRectF(0, 0, *(side / layer.scale for side in layer.rect[2:])), *layer.data)
    words.pop("", None)
    return words


def chances(you):
    return [words for card in ("caption", "table") for words in written(you, card) if words.endswith("%")]


def test_the_cards_are_numbered_with_their_chances_and_votes_and_can_be_read_on_a_phone(on_air):
    you = on_air().sit_down_to(on_the_street(crew=pair())).press("2")
    for name in ("ada", "bo"):
        chat_of(you.window).vote(3, name)
    choice = you.screen.stage.choice
    table = written(you, "table")
    assert {"1", "2", "3", "2 votes", choice.call.name, percent(choice.bet.odds.land)} <= set(table)
    assert you.screen.moment().report.on_table.picked == 1
    assert min(size for card in WIDE.cards for size in written(you, card).values()) >= 40
    you.studio.choose("odds", "Hidden")
    assert chances(you) == []


def test_a_line_offers_rolling_away(on_air):
    you = on_air().sit_down_to(on_the_street().lands("kickflip"))
    assert {"4", "Roll away", f"Keep {you.state.line_points}"} <= set(written(you, "table"))


def test_an_attempt_calls_out_the_die_that_is_needed(on_air):
    you = on_air().sit_down_to(at_spot().call("smith").roll(2, 3, 4, 6))
    assert "Needs a 5" in written(you, "table")
    assert you.screen.moment().report.on_table.lacking == (1,)
    assert {"Rerolls", "at stake", percent(coach.best_odds(you.state).land)} <= set(written(you, "caption"))
    you.studio.choose("odds", "Hidden")
    assert chances(you) == []


def test_the_chance_moves_only_once_the_dice_have_settled(on_air):
    you = on_air(animated=True).sit_down_to(at_spot().call("smith"))
    chat_of(you.window).bet(True, "ada")
    before = written(you, "caption"), written(you, "table")
    assert {"Chat: Make 1", "Slam 0"} <= set(before[0])
    you.press("Space").window.projector.pause(True)
    assert you.state.trying.faces
    assert (written(you, "caption"), written(you, "table")) == before
    you.window.projector.skip()
    after = percent(coach.best_odds(you.state).land)
    assert after not in before[0]
    assert chances(you) == [after]


def called_and_landed(you, *names):
    """Those named say Make, and one more says Slam."""
    for name in names:
        chat_of(you.window).bet(True, name)
    chat_of(you.window).bet(False, "doubter")
    attempt = you.state.trying
    you.dice.next = [*attempt.sequence, *[6] * attempt.pool][: attempt.pool]
    return you.press("Space", "Space")


def test_the_best_callers_are_named_and_the_split_goes_with_its_trick(on_air):
    you = called_and_landed(on_air(names="Shown").sit_down_to(on_the_street()).press("Space"), "ada", "W" * 25)
    assert "2 of 3 called it" in written(you, "caption")
    assert "Slam 1" not in written(you, "caption")
    table = written(you.press("Space"), "table")
    assert {"The chat's best callers", "ada", "1 of 1"} <= set(table)
    assert "doubter" not in table
    assert any(words.startswith("WWW") for words in table)
    assert min(table.values()) >= 40
    caption = written(you.press("Space"), "caption")
    assert {"ada", "1 of 1"} <= set(caption)
    assert "Slam 1" not in caption
    assert "Make or Slam?" in written(you.press("Space"), "caption")


@pytest.mark.parametrize(("skaters", "named"), [(1, True), (4, False)])
def test_the_best_callers_go_under_the_standings_only_if_those_stay_readable(on_air, skaters, named):
    crew = [goblin(f"Snik {seat}") for seat in range(skaters)]
    moment = on_air().sit_down_to(on_the_street(crew=crew)).screen.moment()
    report = moment.report._replace(on_table=Shown.PARTS, tally=Tally(best=(Caller("ada", 1, 1),)))
    painted = [layer.paint for layer in moment._replace(report=report).table(WIDE.table, None)]
    assert painted == [paint_callers] * named + [paint_option] * skaters


def test_the_vote_counts_down_as_a_clock_and_marks_its_leader(on_air):
    you = on_air().sit_down_to(on_the_street().answer(HandOver(0, Hands.CHAT)))
    chat = chat_of(you.window)
    for name, number in enumerate((3, 1, 3, 3)):
        chat.vote(number, str(name))
    for _ in range(15):
        chat.tick()
    assert {"0:05", "to vote"} <= set(written(you, "caption"))
    votes = [layer.data[-1] for layer in you.screen.moment().table(WIDE.table, None)]
    assert votes == [Votes(1, 0.25, False), Votes(0, 0, False), Votes(3, 0.75, True)]


def test_an_option_keeps_its_dice_in_a_row_that_was_rounded_down():
    def dice_are_painted(height):
        pictures = []
        for dice in ((), (3, 4)):
            pictures.append(QImage(900, height, QImage.Format.Format_RGB32))
            pictures[-1].fill(0)
            with QPainter(pictures[-1]) as painter:
                paint_option(painter, QRectF(0, 0, 900, height), 1, Option("Ollie", dice, "+2"), SUN, False, None)
        return pictures[0] != pictures[1]

    assert dice_are_painted(TWO_LINES - 2)
    assert not dice_are_painted(70)


def test_sk8_is_a_versus_and_keeps_the_scores(on_air):
    you = on_air().sit_down_to(in_sk8().with_skater(clips=(clip(score=17),)).legend_calls(2).nail())
    assert {"VS", "Wren", "S", "K", "8"} <= set(written(you, "street"))
    assert "17" in written(you, "crew")


def test_a_season_shows_the_host_and_the_goals(on_air):
    you = on_air().sit_down_to(hosted())
    fixture = you.state.outing.fixture
    assert set(fixture.goals) <= set(written(you, "street"))
    assert fixture.host.name in written(you, "crew")


def test_where_to_marks_the_spot_that_it_heads(on_air):
    you = on_air().sit_down_to(on_deck(MIXED, TRICKY)).press("2")
    spots = you.screen.moment().report.on_table
    picked = spots.options[spots.picked]
    assert (spots.picked, picked.dice) == (1, ())
    assert picked.name in written(you, "masthead")


@pytest.mark.parametrize("upright", [False, True])
def test_footage_never_covers_the_scores(upright):
    plan = plan_of(StreamLayout.WHOLE_TABLE, upright)
    assert not any(QRectF(*screen).intersects(QRectF(*plan.crew)) for screen in (plan.screen, plan.big_screen))


def test_upright_keeps_the_play_clear_of_a_phone_s_own_buttons():
    plan = plan_of(StreamLayout.WHOLE_TABLE, upright=True)
    clear = QRectF(0, 192, 1080, 1248)
    assert all(clear.contains(QRectF(*card)) for card in (plan.big_screen, plan.crew))
