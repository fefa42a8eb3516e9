"""Nothing that is uncertain is written as 0% or 100%."""

import pytest

from osrad_desktop.engine.osrad.attempt import Called, Landed, Thrown
from osrad_desktop.engine.osrad.odds import Odds
from osrad_desktop.export.osrad.film.deciding_throw import DecidingThrow
from osrad_desktop.play.osrad import worth
from tests.story import at_spot, human

pytestmark = pytest.mark.parametrize(("chance", "words"), [(0.998, ">99%"), (0.002, "<1%"), (0.5, "50%"), (1, "100%")])


def test_in_what_a_point_buys(monkeypatch, chance, words):
    monkeypatch.setattr(worth, "odds", lambda *_: Odds(chance, 0, 0))
    assert f"lands {words};" in worth.point_buys(human(), "flip", at_spot().state.book)


def test_under_the_films_deciding_throw(monkeypatch, chance, words):
    story = at_spot().lands()
    monkeypatch.setattr(Called, "opening_chance", lambda *_, lucky: chance)
    last = {type(event): event for event in story.events}
    throw = DecidingThrow(last[Called], last[Thrown], last[Landed], last[Called].sequence)
    assert throw.circumstances.endswith(f" {words} to land")
