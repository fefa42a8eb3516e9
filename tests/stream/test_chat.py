import pytest
from PySide6.QtCore import QTimer

from osrad_desktop.engine.osrad.attempt import Called
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.features import Condition
from osrad_desktop.engine.osrad.line import RolledAway
from osrad_desktop.engine.osrad.seats import HandOver, Hands
from osrad_desktop.engine.osrad.skater import Temper
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.chat import Caller
from osrad_desktop.play.osrad.digest import showings_of
from osrad_desktop.ui.stream.chat import chat_of, seat_command
from tests.lettering import layout_faults
from tests.story import goblin, on_the_street, pair

TO_THE_CHAT = HandOver(0, Hands.CHAT)


@pytest.fixture
def chat(you):
    return chat_of(you.window)


def tally(you):
    return you.screen.moment().report.tally


def told(you, kind):
    return [event for event in you.screen.table.log if isinstance(event, kind)]


def running(chat):
    return [timer for timer in chat.findChildren(QTimer) if timer.isActive()]


def run_out(chat):
    for _ in range(chat.seconds):
        chat.tick()


def test_with_no_chat_there_is_no_tally_and_no_timer(you, chat):
    with pytest.raises(Refusal, match="No weekend"):
        chat.vote(1, "ann")
    you.sit_down_to(on_the_street()).press("Space")
    assert tally(you) is None
    assert not you.sees("Chat")
    assert not running(chat)


def test_make_or_slam_is_open_from_the_call_to_the_throw_and_settled_with_the_result(you, chat):
    you.sit_down_to(on_the_street())
    with pytest.raises(Refusal, match="after a skater's call"):
        chat.bet(True, "ann")
    you.press("Space")
    for make, name in ((False, "ann"), (True, "@ANN"), (True, "bo"), (False, "cy")):
        chat.bet(make, name)
    attempt = you.state.trying
    you.dice.next = [*attempt.sequence, *[6] * attempt.pool][: attempt.pool]
    you.press("Space")
    with pytest.raises(Refusal, match="before the throw"):
        chat.bet(True, "di")
    assert you.sees("Chat: 2 Make · 1 Slam")
    assert tally(you).right is None
    you.press("Space")
    assert you.sees("Chat: 2 of 3 called it")
    assert chat.gallery.tally.best == (Caller("ANN", 1, 1), Caller("bo", 1, 1))


def test_calls_go_with_a_call_that_is_taken_back(you, chat):
    you.sit_down_to(on_the_street()).press("Space")
    chat.bet(True, "ann")
    you.screen.presenter.undo()
    assert not tally(you).calling
    you.press("Space")
    assert tally(you).calls == 0


def test_a_flood_is_drawn_once_and_leaves_no_timer(you, chat, qtbot, monkeypatch):
    you.sit_down_to(on_the_street().lands())
    drawn = []
    you.window.refreshed.connect(lambda: drawn.append(None))
    for number in range(4000):
        chat.vote(1 + number % 4, f"viewer {number}")
    assert not drawn
    qtbot.waitUntil(lambda: bool(drawn))
    assert len(drawn) == 1
    assert not running(chat)
    assert tally(you).votes == (1000,) * 4
    assert you.sees("Roll away, 1000 votes")
    assert not layout_faults(you.window, monkeypatch)
    for number in (0, 5, -1):
        with pytest.raises(Refusal, match="4 options"):
            chat.vote(number, "ann")


@pytest.mark.parametrize(("votes", "winner"), [((3, 1, 3), 2), ((3, 2), 1)])
def test_the_chats_seat_plays_the_most_voted_and_a_tie_goes_to_the_lower(you, chat, votes, winner):
    you.sit_down_to(on_the_street().answer(TO_THE_CHAT))
    options = tally(you).options
    for name, number in enumerate(votes):
        chat.vote(number, str(name))
    you.press("Space")
    chat.tick()
    assert you.sees("Play it now")
    assert (tally(you).seconds, told(you, Called)) == (19, [])
    run_out(chat)
    assert [one.call.trick.name for one in told(you, Called)] == [options[winner]]
    assert (tally(you).calling, tally(you).seconds) == (True, 10)
    run_out(chat)
    assert not tally(you).calling


def test_a_silent_chat_leaves_it_to_a_bold_bot_which_sets_no_records(you, chat):
    you.sit_down_to(on_the_street().answer(HandOver(0, Hands.CHAT, Temper.CAREFUL)))
    assert you.state.skaters[0].temper is Temper.BOLD
    run_out(chat)
    assert len(told(you, Called)) == 1
    assert not showings_of(you.state, you.screen.table.log)


def test_the_chat_can_roll_away_and_be_hurried(you, chat, monkeypatch):
    you.sit_down_to(on_the_street(crew=[goblin("W" * 40)]).lands().answer(TO_THE_CHAT))
    chat.vote(4, "ann")
    assert not layout_faults(you.window, monkeypatch)
    you.press("Enter")
    assert (len(told(you, RolledAway)), told(you, Called)) == (1, [])


def test_a_seat_is_handed_over_outlasts_a_restart_and_is_taken_back(you, chat, monkeypatch):
    assert seat_command(you.window).why_not
    you.sit_down_to(on_the_street(crew=pair()))
    name = you.state.name_of(0)
    seat_command(you.window).action()
    you.breathe().click(f"{name}: The chat").click(f"{name}: votes of 30 seconds")
    with monkeypatch.context() as until_the_restart:
        assert not layout_faults(you.window, until_the_restart)
    assert not running(chat)
    you.press("Escape")
    assert running(chat)
    you.restart()
    assert (tally(you).chats_seat, tally(you).seconds) == (True, 30)
    you.press("T")
    assert tally(you).seconds == 60
    you.press("B")
    assert Hands.of(you.saved.skaters[0]) is Hands.PLAYER
    assert you.state.prompt == Calling(0)
    assert not running(chat_of(you.window))
    you.press("Space")
    assert not told(you, Called)[0].bot


def test_leaving_the_game_stops_the_clock(you, chat):
    you.sit_down_to(on_the_street().answer(TO_THE_CHAT)).press("Escape", "H")
    assert not running(chat)
    with pytest.raises(Refusal, match="No weekend"):
        chat.vote(1, "ann")


def test_the_stream_never_uses_a_conditions_full_name(on_air, monkeypatch):
    def broadcast():
        you.sit_down_to(on_the_street().lands())
        you.studio.switch(False)
        you.studio.switch(True)
        return you.breathe().studio.window.grab().toImage(), you.screen.moment().files()

    you = on_air()
    before = broadcast()
    monkeypatch.setattr(Condition, "full_name", "Unrepeatable")
    assert broadcast() == before
    assert you.sees("Unrepeatable")
