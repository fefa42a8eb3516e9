"""What a phone that is in may do."""

import json
import socket
from urllib.parse import urlsplit

from osrad_desktop.ui.app.menu import Menu
from osrad_desktop.ui.kit.handset import Handset, Note
from osrad_desktop.ui.phones import link, wire
from osrad_desktop.ui.phones.switch import phones_of
from tests.phones.phone import Phone, seat_phones, switch_on, wait_for


def test_a_seat_is_kept_through_a_dropped_connection_and_is_nobody_elses(you, parlour):
    (ann,) = seat_phones(you, 0)
    assert "You have a seat" in ann.ask({"sit": 1})
    ann.close()
    other = Phone(you, token="made up")
    assert [other.ask({"sit": seat}) for seat in (0, 3, -1)] == ["That seat is taken."] * 2 + [wire.GARBLED]
    assert other.ask({"step": 0, "control": "press:Next:1", "verb": "press"}) == "Take a seat first."
    back = Phone(you, token=ann.token)
    again = Phone(you, token=ann.token)
    wait_for(lambda: back.closed)
    assert back.heard[-1] == {"replaced": True}
    assert again.view["seat"]["name"] == "Ann"


def test_a_phone_follows_its_skater(you, parlour):
    ann, bo, cy = seat_phones(you, 0, 1, 2)
    for names in (["Bo", "Bo", "Cy"], ["Bob", "Bo", "Cy"]):
        parlour.names = names
        you.window.refresh()
        assert [phone.view["seat"]["name"] for phone in (ann, bo, cy)] == names
    parlour.names = ["Bob", "Cy"]
    you.window.refresh()
    assert cy.view["seat"]["name"] == "Cy"
    assert "seats" in bo.view


def test_of_two_presses_at_once_the_second_is_stale(you, parlour):
    ann, bo = seat_phones(you, 0, 1)
    presses = [(phone, phone.message("Next")) for phone in (ann, bo)]
    for phone, message in presses:
        phone.send(message)
    assert wait_for(lambda: ann.refusals + bo.refusals) == [wire.STALE]
    assert parlour.round == 1
    bo.press("Next")
    assert ann.view["title"] == "Round 2"


def test_only_what_its_own_seat_was_offered_is_done(you, parlour):
    ann, bo = seat_phones(you, 0, 1)
    assert bo.ask({**ann.message("Only Ann"), "step": bo.view["step"]}) == wire.NOT_YOURS
    assert bo.ask({**bo.message("Next"), "control": "press:Quit:1"}) == wire.NOT_YOURS
    assert bo.ask(bo.message("For seat one")) == wire.NOT_YOURS
    assert bo.ask(bo.message("Locked")) == "Not yet."
    assert bo.ask(bo.message("Doomed")) == "The rules say no."
    assert not you.window.notice
    ann.press("For seat one")
    assert parlour.done == [(0, "first")]


def test_every_value_is_checked(you, parlour):
    (ann,) = seat_phones(you, 0)
    bad = [
        *(("textbox", "enter", value) for value in (None, "x" * 11)),
        *(("pool", "lay", value) for value in ([2], [-1], [0, 0], [True], "01")),
        *(("pool", "flick", value) for value in ([[0], float("nan"), 0], [[0], "1", 0], [[0]])),
        *(("grid", "place", value) for value in ([1, [0, 0]], [0, [2, 0]], [0, [0]], {})),
        ("pool", "tap", 0),
        ("download", "press", None),
        ("Next", ["press"], None),
    ]
    assert all(ann.ask(ann.message(*how)) for how in bad)
    assert all(ann.ask(text) == wire.GARBLED for text in ("{", "[]", "[" * 4000))
    ann.enter("Tell it", "<b>\n\ud800é").use("pool", "flick", [[1], 10**400, -2]).use("grid", "place", [0, [1, 2]])
    assert parlour.done == [(0, "enter", "<b> é"), (0, "flick", (1,), 50, -2), (0, "place", 0, (1, 2))]


def test_an_oversized_message_is_refused_and_play_goes_on(you, parlour):
    ann, bo = seat_phones(you, 0, 1)
    press = json.dumps(ann.message("Next"))
    assert ann.ask(press.ljust(4097)) == link.TOO_BIG
    bo.send(press.ljust(100_000))
    wait_for(lambda: bo.closed)
    assert ann.ask(press.ljust(4096)) is None
    assert parlour.round == 1


def test_a_flood_is_cut_off_and_play_goes_on(you, parlour):
    ann, bo = seat_phones(you, 0, 1)
    bo.send(*[bo.message("Only Bo")] * 100)
    assert wait_for(lambda: bo.refusals)[0] == link.TOO_FAST
    ann.press("Next")
    assert 0 < parlour.done.count((1, "own")) <= wire.MOST_A_SECOND
    assert parlour.round == 1


def test_a_phone_that_stops_reading_is_dropped_and_holds_up_nobody(you, parlour, monkeypatch):
    (ann,) = seat_phones(you, 0)
    phones = switch_on(you)
    url = urlsplit(phones.url)
    usual = parlour.handset
    parlour.handset = lambda seat: Handset(0, "", (Note(str(parlour.round) * 4_000_000),)) if seat else usual(seat)
    with socket.create_connection(("127.0.0.1", url.port), timeout=5) as deaf:
        deaf.sendall(
            f"GET {url.path}socket HTTP/1.1\r\nHost: {url.netloc}\r\nOrigin: http://{url.netloc}\r\n"
            f"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        assert b" 101 " in deaf.recv(1000)
        for text in (b'{"hello": null}', b'{"sit": 1}'):
            deaf.sendall(bytes([0x81, 0x80 + len(text), 0, 0, 0, 0]) + text)
        monkeypatch.setattr(link, "PATIENCE", 0.3)
        wait_for(lambda: any(phone.seat == 1 for phone in phones.joined))
        for _ in range(4):
            ann.press("Next")
        wait_for(lambda: not phones.joined[1].present)
    assert ann.view["title"] == "Round 4"


def test_only_changes_are_sent_and_then_no_timer_runs(you, parlour):
    (ann,) = seat_phones(you, 0)
    assert ann.view["title"] == "Round 0"
    you.window.refresh()
    ann.press("Only Ann").press("Next")
    assert ann.view["title"] == "Round 1"
    assert [message["title"] for message in ann.heard if "title" in message] == ["Round 0", "Round 1"]
    assert not phones_of(you.window)._bridge._timer.isActive()


def test_phones_wait_under_an_overlay_unless_it_has_handsets(you, parlour):
    (ann,) = seat_phones(you, 0)
    press = ann.message("Next")
    you.window.open(Menu(you.window, print))
    assert ann.ask(press) == wire.STALE
    assert ann.sees("waiting on the monitor")
    you.window.open(over := type(parlour)(you.window, None))
    ann.press("Next")
    assert (over.round, parlour.round) == (1, 0)
