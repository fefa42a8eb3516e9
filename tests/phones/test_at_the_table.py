"""Phones beside a real weekend, and the Phones screen."""

from urllib.parse import urlsplit

import pytest
import segno
from PySide6.QtWidgets import QWidget

from osrad_desktop.cli.main import main
from osrad_desktop.engine.osrad.attempt import Bail
from osrad_desktop.ui.app.faults.fault_log import log_fault
from osrad_desktop.ui.app.shell import Remote
from osrad_desktop.ui.phones import addresses
from osrad_desktop.ui.phones.switch import phones_of
from tests.lettering import layout_faults
from tests.phones.phone import Phone, seat_phones, switch_on
from tests.story import at_spot


def test_a_phone_is_not_held_back_by_the_seat_guard_and_keeps_the_music_going(you, monkeypatch):
    you.sit_down_to(at_spot().call("kickflip"))
    (snik,) = seat_phones(you, 0)
    you.screen.presenter.holds_back = lambda: True
    asked = []
    monkeypatch.setattr(you.window, "keep_music", lambda: asked.append(you.state.trying.faces))
    before = you.state.trying.faces
    snik.press("Throw")
    assert you.saved.trying.faces != before
    assert asked[0] == before


def test_a_phone_neither_skips_nor_answers_for_another_seat(arrive):
    you = arrive(animated=True).sit_down_to(at_spot().call("kickflip")).press("Space")
    presenter = you.screen.presenter
    cue = you.window.projector.cue
    thrown = you.state
    refusals = []
    you.window.remote = Remote(1, refusals.append)
    presenter.catch_up()
    presenter.send(Bail())
    you.window.remote = None
    assert cue is not None
    assert you.window.projector.cue is cue
    presenter.catch_up()
    assert refusals == ["It is not that seat's turn."]
    assert you.state is thrown


def test_the_secret_is_in_no_stream_export_or_fault_log(you, tmp_path):
    you.sit_down_to(at_spot().lands())
    (snik,) = seat_phones(you, 0)
    you.window.navigation.phones()
    texts = [repr(you.screen.moment()), repr(you.window.overlay.screening())]
    with pytest.raises(ValueError, match="not in list") as fault:
        phones_of(you.window).remove(None)
    log_fault(you.path, fault.value)
    game = str(you.screen.table.game.id)
    for name in ("game.json", "story.md"):
        assert not main(["export", game, str(tmp_path / name), "--file", str(you.path)])
    texts += [(tmp_path / name).read_text() for name in ("game.json", "story.md", "osrad.sqlite.log")]
    for key in (urlsplit(snik.url).path.strip("/"), snik.token):
        assert not any(key in text for text in texts)


def test_the_menu_leads_to_a_switch_that_says_what_it_does_and_then_to_the_code(you):
    you.sit_down_to(at_spot()).press("Escape").click("Phones")
    assert you.sees("opens a port on your local network")
    assert not phones_of(you.window).on
    you.press("Space")
    for _ in range(2):
        picture = you.find("The QR code", QWidget).grab().toImage()
        wanted = [list(map(bool, row)) for row in segno.make_qr(phones_of(you.window).url, error="m").matrix_iter()]
        side = min(picture.width(), picture.height())
        middles = [(place + 0.5) * side / len(wanted) - side / 2 for place in range(len(wanted))]
        across = [int(picture.width() / 2 + middle) for middle in middles]
        down = [int(picture.height() / 2 + middle) for middle in middles]
        assert [[picture.pixelColor(x, y).lightness() < 128 for x in across] for y in down] == wanted
        you.click("New code")
    you.click("Switch off")
    assert not phones_of(you.window).on


def test_the_address_can_be_changed(you, monkeypatch):
    monkeypatch.setattr(addresses, "own_addresses", lambda: ["127.0.0.1"])
    phones = switch_on(you)
    you.window.navigation.phones()
    assert "no other" in you.why_not("Change the address")
    asked = []
    phones.addresses = ["192.168.1.20", "127.0.0.1"]
    monkeypatch.setattr(addresses, "choose", lambda choices, wanted: asked.append(wanted) or "127.0.0.1")
    you.window.refresh()
    you.click("Change the address")
    assert asked == ["192.168.1.20"]
    assert phones.on


def test_the_screen_fits_long_names_and_more_than_a_page_of_phones(you, parlour, monkeypatch):
    parlour.names = [letter * 40 for letter in "WMX"]
    you.window.navigation.phones()
    assert layout_faults(you.window, monkeypatch) == []
    seat_phones(you, 0, 1, 2)
    for _ in range(3):
        Phone(you)
    assert you.sees("Joined: 6")
    assert layout_faults(you.window, monkeypatch) == []
