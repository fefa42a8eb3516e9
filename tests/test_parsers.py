"""Whatever is typed at any of our parsers is understood, or refused in a line that a player can read.

For a longer run: OSRAD_EXAMPLES=5000 pytest tests/test_parsers.py
"""

import json
import os
from datetime import date
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osrad_desktop.engine.notation import read_dice
from osrad_desktop.engine.osrad.attempt import WorkPool
from osrad_desktop.engine.osrad.book import Approach, Book
from osrad_desktop.engine.osrad.layout import parse_layout
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.engine.osric.notation import read_hit_dice, read_level, read_number
from osrad_desktop.engine.osric.stat_fields import (
    read_armour_class,
    read_attacks,
    read_hit_points,
    read_saves,
    read_thac0,
)
from osrad_desktop.engine.osric.stat_line import read_line
from osrad_desktop.engine.record import NAME_LIMIT, NOTE_LIMIT, Refusal, name, note
from osrad_desktop.engine.typed_dice import read_faces, read_off_d8, read_roll
from osrad_desktop.play.alerts import id_in
from osrad_desktop.play.obs_files import is_our_state
from osrad_desktop.play.osrad.book_text import read_book, read_book_bytes, write_book
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.challenge_code import code_for, read_code
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.daily_diary import Diary
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.season_progress import SeasonProgress
from osrad_desktop.play.osrad.suggest import typed_calls
from osrad_desktop.play.osrad.typed_reroll import read_reroll
from osrad_desktop.play.remote import order_in, reply_in
from osrad_desktop.play.table import Table
from osrad_desktop.ui.kit.drafts import Drafts
from osrad_desktop.ui.kit.handset import Grid, GridDie, Pool, PoolDie, TextBox
from osrad_desktop.ui.osric.desk import read_override
from osrad_desktop.ui.phones import wire
from osrad_desktop.ui.phones.guests import SETTING, GuestList
from tests.seasons import season_at


def first_attempt():
    table = Table.start(OSRAD, roll_weekend(Random(1), 1), None, Random(1))
    while not isinstance(table.state.prompt, WorkPool):
        play_step(table)
    return table.state.trying


def as_bytes(parse, text):
    return parse(text.encode(errors="surrogateescape"))


def from_a_phone(text):
    def encodable(*values):
        json.dumps(values, ensure_ascii=False, allow_nan=False).encode()

    controls = (
        TextBox("Tell it", "", 10, encodable),
        Pool((PoolDie(1), PoolDie(2)), flick=encodable, tap=encodable, lay=encodable),
        Grid(2, 3, (GridDie(1, None, live=True), GridDie(2, None)), place=encodable, tap=encodable),
    )
    wire.Drawn(controls, 0).action(wire.read(text))()


ATTEMPT = first_attempt()
DIE_BY_DIE = (Path(__file__).parent / "cases/book-a-column-for-each-die.csv").read_text()
# Each parser, and something that it understands.
PARSERS = {
    "trick": (read_trick, "fakie smith to heelflip"),
    "layout": (parse_layout, "1 3 55 / . 4 2"),
    "faces": (read_faces, "1,3,5,5"),
    "d6s": (partial(read_roll, sides=(6, 6, 6)), "2 2 5"),
    "d20s": (partial(read_roll, sides=(20, 12)), "17 12"),
    "reroll": (
        partial(read_reroll, attempt=ATTEMPT),
        " ".join(map(str, (*ATTEMPT.faces[:-1], ATTEMPT.faces[-1] % 6 + 1))),
    ),
    "damage": (read_dice, "2d6+1d4-1"),
    "range": (read_dice, "(2-7)+1"),
    "level": (read_level, "4+1"),
    "number": (partial(read_number, what="A level", allowed=range(100)), "12"),
    "code": (read_code, code_for(date(2025, 1, 1))),
    "book": (partial(read_book, name="Mine"), write_book(Book()).decode()),
    "name": (partial(name, of="A skater"), "Ada"),
    "d8s for d4s": (partial(read_off_d8, sides=(20, 4)), "17 8"),
    "hit dice": (read_hit_dice, "4+1"),
    "stat line": (read_line, "Goblin x6: HD 1-1, hp 4, AC 6 [13], THAC0 20, dmg 1d6, saves 16/17/18/20/19"),
    "long stat line": (read_line, "2 bears (AC 6; HD 4+1; Att 2 claws 1d4, bite +1 (2d6); SV D16 W18 P17 B20 S19)"),
    "half-typed trick": (partial(typed_calls, approach=Approach.NORMAL), "switch tre to smi"),
    "book, die by die": (partial(read_book, name="Mine"), DIE_BY_DIE),
    "book's file": (partial(as_bytes, partial(read_book_bytes, name="Mine")), write_book(Book()).decode()),
    "hit points": (read_hit_points, "12"),
    "number needed": (read_override, "14"),
    "phone's row": (from_a_phone, '{"control": "pool::1", "verb": "lay", "value": [1, 0]}'),
    "remote order": (partial(as_bytes, order_in), '["bet", "make", "Ada"]'),
    "remote reply": (partial(as_bytes, reply_in), '[3, "The stream is off."]'),
    "phone's words": (from_a_phone, '{"control": "textbox:Tell it:1", "verb": "enter", "value": "Eels"}'),
    "phone's flick": (from_a_phone, '{"control": "pool::1", "verb": "flick", "value": [[0, 1], 0.5, -3]}'),
    "phone's die": (from_a_phone, '{"control": "grid::1", "verb": "place", "value": [0, [1, 2]]}'),
}
# These are given only a stat line's part or a short field, and so never meet a flood.
PARTS = {
    "armour class": (read_armour_class, "6 [13]"),
    "THAC0": (read_thac0, "19 [0]"),
    "saves": (read_saves, "16/17/18/20/19"),
    "named saves": (read_saves, "D16 W18 P17 B20 S19"),
    "attacks": (read_attacks, "2 claws 1d4, sword +1 (1d8+1) or 1-4 (sling)"),
}
DAY = date(2027, 1, 4)
TRY = '["token", 1, false]'
PHONES = {"secret": "s" * 22, "address": "", "port": 4000, "guests": [{"token": "t" * 22, "seat": 0, "name": "Ada"}]}
# Each reader of what we have stored, which falls back instead of refusing, and something in which it finds a meaning.
STORED = {
    "a line of events": (partial(as_bytes, id_in), '{"id": "a", "time": 1, "game": "", "event": "", "text": ""}'),
    "the stream's state": (partial(as_bytes, is_our_state), '{"playing": false}'),
    "a daily try": (lambda text: Diary({f"daily/{DAY}/1": text}).first(DAY).token, TRY),
    "a daily score": (
        lambda text: Diary({f"daily/{DAY}/1": TRY, "daily score/token": text}).streak(DAY),
        '[41, "Gold", [9, 32]]',
    ),
    "a season's progress": (lambda text: SeasonProgress.read(text).stars, OSRAD.season_rules.headline(season_at(2))[1]),
    "drafts": (lambda text: Drafts(None, text, print, print).texts, '{"caption": "Eels"}'),
    "phones": (lambda text: GuestList(SimpleNamespace(values={SETTING: text})).guests, json.dumps(PHONES)),
}
EXAMPLES = int(os.environ.get("OSRAD_EXAMPLES", 75))
# What `int`, `isdigit`, `upper`, `csv` and `re` each treat in a way of their own.
AWKWARD = st.sampled_from([*"0169²٣１½ßİ\0\r\n\t\x1c\u2028\u200b\ufeff\udc80\"',;/.%dD+-−_ (\\", " to ", "1e9", "0x1"])
JUNK = st.text(max_size=6) | st.lists(AWKWARD, max_size=5).map("".join)

EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 4), JUNK, st.sampled_from([1, 1, 1, 30])), max_size=3)


def mistyped(text, edits):
    for where, cut, junk, times in edits:
        at = round(where * len(text))
        text = text[:at] + junk * times + text[at + cut :]
    return text


def understood(parse, text):
    try:
        parse(text)
    except Refusal as refusal:
        assert 10 < len(str(refusal)) < 700
        return False
    return True


@pytest.mark.parametrize(("parse", "sound"), (PARSERS | PARTS).values(), ids=PARSERS | PARTS)
@settings(derandomize=True, deadline=None, max_examples=EXAMPLES)
@given(edits=EDITS)
def test_a_mistyped_line_is_understood_or_refused(parse, sound, edits):
    text = mistyped(sound, edits)
    assert understood(parse, text) or text != sound


@pytest.mark.parametrize(("read", "sound"), STORED.values(), ids=STORED)
@settings(derandomize=True, deadline=None, max_examples=EXAMPLES)
@given(edits=EDITS)
def test_what_was_stored_and_has_been_spoilt_is_read_without_a_fault(qapp, read, sound, edits):
    text = mistyped(sound, edits)
    assert read(text) or text != sound


@pytest.mark.parametrize(("parse", "sound"), PARSERS.values(), ids=PARSERS)
@pytest.mark.parametrize("filler", ["9", "1 ", "d", '"', "1+", "to ", "x\n"])
def test_a_flood_is_refused(parse, sound, filler):
    assert not understood(parse, sound + filler * 200_000)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3) | st.just(10**400) | st.floats() | JUNK,
    partial(st.lists, max_size=3),
)


@settings(derandomize=True, deadline=None, max_examples=EXAMPLES)
@given(JSON)
def test_any_value_from_a_phone_is_understood_or_refused(value):
    for control, verb in product(
        ("textbox:Tell it:1", "pool::1", "grid::1"), ("enter", "flick", "tap", "lay", "place")
    ):
        taken = understood(from_a_phone, json.dumps({"control": control, "verb": verb, "value": value}))
        assert not taken or isinstance(value, str if verb == "enter" else int if verb == "tap" else list)


@settings(derandomize=True)
@given(st.text() | JUNK, st.sampled_from([1, 20, 100]), st.sampled_from([NAME_LIMIT, NOTE_LIMIT]))
def test_what_is_kept_of_a_name_or_note_is_one_line_within_its_limit(text, times, limit):
    if understood(partial(note, limit=limit), text * times):
        kept = note(text * times, limit)
        assert len(kept) <= limit and len(kept.encode().decode().splitlines()) <= 1


def test_a_refusal_shows_only_the_start_of_a_long_text():
    with pytest.raises(Refusal, match=r"^“0{40}…” is not clear"):
        read_attacks("0" * 50 + "¼x" * 200)
