"""Game night from phones in real Chromium, against the real window.

OSRAD_PHONE_WEEKEND=FOLDER plays the long one too, and leaves a picture of each phone screen in that folder.
"""

import os
import time
from pathlib import Path

import pytest

from osrad_desktop.engine.osrad.attempt import Bailed, Landed, ThrowPool, WorkPool
from osrad_desktop.engine.osrad.building import BuildSpot
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.guesses import guess_of
from osrad_desktop.ui.phones.addresses import ONLY_ADDRESS
from osrad_desktop.ui.phones.switch import phones_of
from tests.browser import CHROMIUM, LARGE, PATIENCE, SMALL, Room, middle

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no Chromium on PATH")

ALBUM = os.environ.get("OSRAD_PHONE_WEEKEND")
NAMES = "W" * 40, "Zoë <b>滑板</b>", "Brunna", "Moss"


@pytest.fixture
def room(arrive, monkeypatch):
    monkeypatch.setenv(ONLY_ADDRESS, "127.0.0.1")
    return Room(arrive(seed=1))


def look(phone):
    """Nothing is out of place, and each kind of screen goes in the album once, at both sizes."""
    sight = phone.glance()
    assert sight["faults"] == []
    if ALBUM and not Path(ALBUM, f"360-{sight['kind']}.png").exists():
        own = phone.page.viewport_size
        for size in (SMALL, LARGE):
            phone.page.set_viewport_size(size)
            phone.page.screenshot(path=Path(ALBUM, f"{size['width']}-{sight['kind']}.png"))
            assert phone.glance()["faults"] == []
        phone.page.set_viewport_size(own)
        return phone.glance()
    return sight


def scroll_to_the_end(phone):
    phone["main"].evaluate("main => main.scrollTo(0, 0)")
    phone["#more"].wait_for()
    phone["main"].evaluate("main => main.scrollTo(0, main.scrollHeight)")
    phone["#more"].wait_for(state="hidden")


def make_a_crew(room, players):
    room.monitor(lambda you: you.click("Game night").press(str(players)).click("With phones"))
    url = room.monitor(lambda you: phones_of(you.window).url)
    for seat in range(players):
        phone = room.scan(url, (SMALL, LARGE)[seat % 2])
        phone.shows("h1", "Pick your seat")
        look(phone)
        if seat:
            phone[".seat"].first.tap(force=True)
            phone.shows("#toast", "That seat is taken.")
        phone[".seat"].nth(seat).tap()
        phone.write(NAMES[seat])
    for phone, name in zip(room.phones, NAMES, strict=False):
        # By now the others' doings have reached it, in the middle of its typing.
        assert phone["textarea:focus"].input_value() == name
        if phone is room.phones[0]:
            phone.page.keyboard.press("Enter")
        else:
            phone.tap("OK")
        phone.shows("#name", name)
        if phone is room.phones[0]:
            scroll_to_the_end(phone)
        phone.tap("Next face")
        look(phone)
        phone.tap("Ready")
    room.until(lambda you: hasattr(you.screen, "table"))
    assert tuple(skater.name for skater in room.state.skaters) == NAMES[:players]


def take_a_step(room):
    """A phone that has something to do does it, by hand where there are dice. It knows only what it shows."""
    before = room.state
    for _ in range(PATIENCE * 4):
        if room.state is not before:
            return
        sights = {phone: look(phone) for phone in room.phones}
        able = [phone for phone, sight in sights.items() if sight["throw"] or sight["place"] or sight["main"]]
        if not able:
            time.sleep(0.25)
            continue
        phone = max(able, key=lambda phone: (bool(sights[phone]["place"]), sights[phone]["up"]))
        sight = sights[phone]
        if sight["throw"]:
            phone.flick_from(*sight["throw"])
        else:
            phone.page.touchscreen.tap(*(sight["place"] or sight["main"]))
        if room.comes_to(lambda you: you.state is not before, seconds=2):
            return
    raise AssertionError(f"stuck at {room.state.prompt}, with {[one['body'].inner_text() for one in room.phones]}")


def play_until(room, done):
    while not done(room.state):
        take_a_step(room)


def whose_turn(room):
    phone = room.phones[room.monitor(lambda you: you.screen.table.turn.seat)]
    phone["#up"].wait_for()
    return phone


def place_a_die_by_hand(room):
    play_until(room, lambda state: isinstance(state.prompt, BuildSpot))
    phone = room.phones[0]
    phone[".grid .tray .live"].first.wait_for()
    columns = int(phone[".cells"].evaluate("cells => cells.style.getPropertyValue('--columns')"))
    phone[".main[aria-disabled=true]"].tap(force=True)
    phone["#toast"].wait_for()
    look(phone)
    phone.drag(phone[".grid .tray .live"].first, phone[".cell"].nth(columns + 2))
    room.until(lambda you: (1, 2) in you.state.draft.cells)
    phone[".cell .die"].wait_for()


def handle_a_pool(room):
    play_until(room, lambda state: isinstance(state.prompt, Calling))
    phone = whose_turn(room)
    phone[".card"].last.tap()
    phone[".card"].last.and_(phone["[aria-pressed=true]"]).wait_for()
    call_it_for_a_friend(room)
    phone.flick(phone[".tray .blank.live"].first)
    room.until(lambda you: isinstance(you.state.prompt, WorkPool))
    phone.shows(".how", "Drag to the deck")
    phone.drag(phone[".tray .die"].first, phone[".deck"])
    room.until(lambda you: you.state.trying.on_deck == (0,))
    phone[".deck .die.live"].wait_for()
    phone[".tray .die"].first.tap()
    room.until(lambda you: you.state.trying.marked == (1,))
    phone[".tray [aria-pressed=true]"].wait_for()
    look(phone)
    phone.swipe(middle(phone[".tray [aria-pressed=true]"]), middle(phone[".deck"]), 0.06)
    room.until(lambda you: you.state.trying.spent == 1)


def present(you):
    return sorted(phone.seat for phone in phones_of(you.window).joined if phone.present)


def reload(room):
    """After a new code, which leaves those who have joined where they are."""
    room.monitor(lambda you: phones_of(you.window).new_code())
    room.phones[0].page.reload()
    room.phones[0].shows("#name", NAMES[0])


def drop_a_connection(room):
    phone = room.phones[1]
    phone.context.set_offline(True)
    phone["#lost"].wait_for()
    look(phone)
    phone.context.set_offline(False)
    phone["#lost"].wait_for(state="hidden")
    phone.shows("#name", NAMES[1])


def unlock_a_screen(room):
    """The old socket may be dead without knowing it, so the page opens another."""
    page = room.phones[0].page
    with page.expect_websocket() as opening:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    opening.value.wait_for_event("framereceived", lambda frame: '"controls"' in frame)


def send_a_phone_away(room):
    room.monitor(lambda you: phones_of(you.window).remove(phones_of(you.window).joined[0].guest))
    room.phones[0].shows("h1", "You have left the table")
    look(room.phones[0])
    assert room.monitor(present) == [1]


def restart_the_app(room):
    state = room.state
    room.monitor(lambda you: you.restart())
    for phone in room.phones:
        phone["#lost"].wait_for()
    room.monitor(lambda you: phones_of(you.window).switch(True))
    for phone, name in zip(room.phones, NAMES, strict=False):
        phone["#lost"].wait_for(state="hidden")
        phone.shows("#name", name)
    assert room.monitor(present) == list(range(len(room.phones)))
    assert room.state == state


def call_it_for_a_friend(room):
    play_until(room, lambda state: isinstance(state.prompt, ThrowPool))
    friend = (room.phones.index(whose_turn(room)) + 1) % len(room.phones)
    room.phones[friend].tap("Slam")
    room.until(lambda you: guess_of(you.state, friend) is False)
    room.phones[friend]["[aria-pressed=true].press"].wait_for()
    look(room.phones[friend])


def take_the_weekend_home(room):
    for phone in room.phones:
        phone.shows("h1", "Last Part")
        phone[".row:has-text('Vote for') .press"].first.tap()
        phone[".row [aria-pressed=true]"].wait_for()
        look(phone)
    phone.tap("Get the poster")
    with phone.page.expect_download(timeout=PATIENCE * 4000) as saving:
        phone.button("Save the poster").tap(timeout=PATIENCE * 4000)
    look(phone)
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")


def attempts(room):
    return [event for event in room.monitor(lambda you: you.screen.table.log) if isinstance(event, Landed | Bailed)]


def test_two_phones_make_a_crew_and_play_a_round(room):
    def journey(room):
        make_a_crew(room, 2)
        place_a_die_by_hand(room)
        handle_a_pool(room)
        reload(room)
        drop_a_connection(room)
        unlock_a_screen(room)
        restart_the_app(room)
        play_until(room, lambda _: len({event.rider for event in attempts(room)}) == 2)
        assert [90, 60, 90] in room.phones[1].page.evaluate("buzzes")
        send_a_phone_away(room)

    room.play(journey)


@pytest.mark.skipif(not ALBUM, reason="it takes minutes: set OSRAD_PHONE_WEEKEND to a folder for its pictures")
def test_four_phones_play_a_whole_weekend(room):
    def journey(room):
        make_a_crew(room, 4)
        place_a_die_by_hand(room)
        handle_a_pool(room)
        reload(room)
        play_until(room, lambda state: state.day == 2 and isinstance(state.prompt, WorkPool))
        drop_a_connection(room)
        play_until(room, lambda state: state.day == 3 and isinstance(state.prompt, WorkPool))
        restart_the_app(room)
        play_until(room, lambda state: state.prompt is None)
        assert all(skater.clips for skater in room.state.skaters)
        assert room.monitor(lambda you: you.saved == you.state)
        take_the_weekend_home(room)

    room.play(journey)
