"""Who gets in, and what they can fetch."""

import socket
import subprocess
import sys
from base64 import urlsafe_b64decode
from contextlib import closing
from http.client import HTTPConnection
from threading import Event
from urllib.parse import urlsplit

import aiohttp
import pytest

from osrad_desktop.ui.phones import addresses, server, server_thread
from osrad_desktop.ui.phones.guests import SETTING
from osrad_desktop.ui.phones.switch import phones_of
from tests.phones.parlour import Parlour
from tests.phones.phone import Phone, seat_phones, switch_on, wait_for


def fetch(url, method="GET", **headers):
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=5)
    connection.request(method, parts.path, headers=headers)
    response = connection.getresponse()
    answer = response.status, {name: value for name, value in response.getheaders() if name != "Date"}, response.read()
    connection.close()
    return answer


def dial(url):
    return socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=5)


def secret_of(url):
    return urlsplit(url).path.strip("/")


def hung_up(connection):
    with connection:
        try:
            return connection.recv(1) == b""
        except ConnectionResetError:
            return True


def test_no_server_is_loaded_until_phones_are_switched_on():
    imports = "import sys, osrad_desktop.ui.app.window, osrad_desktop.ui.phones.screen; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", imports], capture_output=True, text=True, check=True).stdout
    assert not {"aiohttp", "segno", "ifaddr"} & set(loaded.split())


def test_a_phone_that_knocks_while_the_server_is_loading_is_let_in(you, monkeypatch):
    knocked = Event()
    monkeypatch.setattr(server_thread, "load_off_thread", lambda module: knocked.wait(5))
    url = switch_on(you).url
    with closing(HTTPConnection(urlsplit(url).netloc, timeout=5)) as connection:
        connection.request("GET", urlsplit(url).path)
        knocked.set()
        assert connection.getresponse().status == 200


def test_switching_off_before_the_server_has_loaded_closes_the_port(you, monkeypatch):
    monkeypatch.delitem(sys.modules, server.__name__)
    monkeypatch.setattr(server_thread, "_AFTER_THE_CODE", 60)
    url = switch_on(you).url
    phones_of(you.window).switch(False)
    assert server.__name__ not in sys.modules
    with pytest.raises(ConnectionRefusedError):
        dial(url)


def test_a_restart_closes_the_port_and_switching_on_brings_everything_back(you, parlour):
    (bo,) = seat_phones(you, 1)
    stale = bo.message("Next")
    you.quit()
    you.launch()
    assert not phones_of(you.window).on
    with pytest.raises(ConnectionRefusedError):
        dial(bo.url)
    you.window.go(Parlour(you.window, None))
    assert switch_on(you).url == bo.url
    back = Phone(you, bo.url, bo.token)
    assert back.view["seat"]["name"] == "Bo"
    assert "moved on" in back.ask(stale)


def test_switching_off_closes_the_port_and_a_port_that_was_taken_is_replaced(you, parlour):
    (ann,) = seat_phones(you, 0)
    phones_of(you.window).switch(False)
    wait_for(lambda: ann.closed)
    with socket.create_server(("127.0.0.1", urlsplit(ann.url).port)):
        url = switch_on(you).url
    assert url != ann.url
    assert fetch(url)[0] == 200


@pytest.mark.parametrize("saved", ["[", "[]", '{"secret": "", "address": "", "port": 0, "guests": []}'])
def test_an_unsound_setting_gives_a_new_secret(you, saved):
    you.window.settings.keep(SETTING, saved)
    assert len(urlsafe_b64decode(secret_of(switch_on(you).url) + "==")) * 8 == 128


def test_only_private_addresses_are_chosen():
    public = ["203.0.113.9", "0.0.0.0", "172.32.0.1", "100.64.0.1", "::", "example"]
    found = ["127.0.0.1", "172.17.0.1", *public, "10.0.0.4", "192.168.1.20"]
    assert addresses.private(found) == ["192.168.1.20", "10.0.0.4", "172.17.0.1", "127.0.0.1"]
    assert addresses.choose(found, "10.0.0.4") == "10.0.0.4"
    assert addresses.choose(found, "203.0.113.9") == "192.168.1.20"
    assert addresses.choose(public, "203.0.113.9") is None


def test_with_no_private_address_phones_stay_off(you, monkeypatch):
    monkeypatch.setattr(addresses, "own_addresses", list)
    phones_of(you.window).switch(True)
    assert not phones_of(you.window).on
    assert you.sees("no private network")


def test_without_the_secret_or_from_elsewhere_everything_is_the_same_404(you, parlour):
    url = switch_on(you).url
    root = url.removesuffix(secret_of(url) + "/")
    answers = [fetch(root + path) for path in ("", "index.html", "socket", "a" * 22 + "/", "%ff/", "fonts/")]
    answers += [fetch(url[:-2] + "/"), fetch(url, "POST"), fetch(url, Host="other.invalid"), fetch(url + "socket")]
    answers += [fetch(url + path, Origin="http://other.invalid") for path in ("", "socket")]
    answers += [fetch(url + path) for path in ("../rulebook.md", "fonts/../../osric.md", "files/poster.png")]
    assert answers[0][0] == 404
    assert all(answer == answers[0] for answer in answers)


def test_the_page_allows_nothing_from_elsewhere(you):
    url = switch_on(you).url
    status, headers, _ = fetch(url)
    policy = dict(rule.split(maxsplit=1) for rule in headers["Content-Security-Policy"].split(";"))
    assert status == 200
    assert policy["default-src"] == "'none'"
    assert policy["script-src"] == "'self'"
    assert set(" ".join(policy.values()).split()) == {"'none'", "'self'", "data:", f"ws://{urlsplit(url).netloc}"}
    assert fetch(url + "fonts/Bungee_400Regular.ttf")[0] == 200


def test_a_file_can_be_fetched_only_while_it_is_offered(you, parlour):
    (ann,) = seat_phones(you, 0)
    link = ann.home + ann.find("download")["href"]
    assert fetch(link)[::2] == (200, b"a poster")
    assert not ann.sees(str(parlour.poster.parent))
    you.window.go(Parlour(you.window, None))
    assert not ann.sees("Poster")
    assert fetch(link)[0] == 404


def test_a_new_code_shuts_out_the_old_one_and_keeps_the_phones(you, parlour):
    (ann,) = seat_phones(you, 0)
    phones_of(you.window).new_code()
    assert fetch(ann.url)[0] == 404
    assert fetch(phones_of(you.window).url)[0] == 200
    ann.press("Next").close()
    assert Phone(you, ann.home).view["seat"]["name"] == "Ann"


def test_a_removed_phone_cannot_come_back_and_the_others_stay(you, parlour):
    ann, bo = seat_phones(you, 0, 1)
    you.window.navigation.phones()
    you.click("Remove Bo").press("Escape")
    wait_for(lambda: bo.closed)
    assert bo.heard[-1] == {"removed": True}
    for url in (bo.url, bo.home):
        with pytest.raises(aiohttp.WSServerHandshakeError):
            Phone(you, url, bo.token)
    ann.press("Next")
    assert [seat["free"] for seat in Phone(you).view["seats"]] == [False, True, True, False]


def test_sixteen_join_and_strangers_take_no_place(you, parlour, monkeypatch):
    url = switch_on(you).url
    monkeypatch.setattr(server, "MOST_STRANGERS", 20)
    strangers = [dial(url) for _ in range(24)]
    assert hung_up(strangers[0])
    phones = [Phone(you) for _ in range(17)]
    assert len({phone.token for phone in phones[:16]} - {None}) == 16
    assert "16 phones" in phones[16].refusals[0]
    phones[0].close()
    wait_for(lambda: not phones_of(you.window).joined[0].present)
    assert Phone(you).token
    for stranger in strangers:
        stranger.close()


def test_a_connection_that_shows_no_secret_is_soon_closed(you, parlour, monkeypatch):
    (ann,) = seat_phones(you, 0)
    monkeypatch.setattr(server, "GRACE", 0.05)
    dawdler = dial(ann.url)
    dawdler.sendall(b"GET /")
    assert hung_up(dawdler)
    ann.press("Next")


def test_a_broken_request_puts_the_secret_in_no_log(you, capfd, caplog):
    url = switch_on(you).url
    caplog.set_level("DEBUG", "aiohttp")
    with dial(url) as connection:
        connection.sendall(f"GET /{secret_of(url)}/ HTTP/9.x\r\n\r\n".encode())
        assert b" 400 " in connection.recv(100)
    fetch(url)
    phones_of(you.window).switch(False)
    assert secret_of(url) not in caplog.text + "".join(capfd.readouterr())
