"""A press is answered before its slow pictures are painted, and they follow by themselves."""

import pytest

from osrad_desktop.art.osrad.atlas import city
from osrad_desktop.store import seasons
from osrad_desktop.ui.kit.pieces import Picture
from tests.previews import wait_for_previews
from tests.seasons import season_at
from tests.story import at_spot, clip


def hidden(window):
    return [one for one in window.findChildren(Picture) if one in window._pieces.values() and not one.isVisible()]


@pytest.mark.parametrize(("opener", "game", "button"), [("export", ("osrad", 1), "Wide"), ("stream_setup", (), "On")])
def test_a_dialog_has_its_buttons_before_its_previews(you, opener, game, button):
    you.sit_down_to(at_spot().with_skater(clips=(clip(),)))
    getattr(you.window.navigation, opener)(*game)
    assert you.find(button)
    assert hidden(you.window)
    wait_for_previews(you.window)
    assert not hidden(you.window)


def test_only_the_first_map_has_its_cards_before_its_city(you):
    city._town.cache_clear()
    you.window.projector.movement = True
    seasons.add(you.window.store, season := season_at(2))
    you.window.navigation.open_season(season.id)
    assert you.find("Play")
    assert not you.sees("The map of Glimmerhold")
    wait_for_previews(you.window)
    assert you.sees("The map of Glimmerhold")
    you.press("H").window.navigation.open_season(season.id)
    assert you.sees("The map of Glimmerhold")
