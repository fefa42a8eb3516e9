"""A setting that cannot be read keeps nobody from playing."""

import json

import pytest

from osrad_desktop.ui.kit import drafts
from osrad_desktop.ui.osrad.setup.creation import Creation
from tests.store.files import sql

NO_SKATERS = json.dumps({"crew_name": "A", "video_name": "B", "skaters": [], "hands": [], "tempers": []})


def relaunch_after(you, statement):
    you.window.settings.keep(drafts.SETTING, "{}")
    you.quit()
    sql(you.path, statement)
    you.launch()


@pytest.mark.parametrize(
    "stored", ['{"crew": "', "[1]", '{"crew": 7, "stream folder": 7}', json.dumps({"crew": NO_SKATERS})]
)
def test_unsound_drafts_are_dropped(you, stored):
    relaunch_after(you, f"UPDATE setting SET value = '{stored}' WHERE name = '{drafts.SETTING}'")
    assert "stream folder" not in you.window.drafts.texts
    assert isinstance(you.press("N").screen, Creation)
    assert you.sees("The skater's name")


def test_settings_that_are_not_text_are_dropped(you):
    you.window.settings.keep("stream_pieces", "")
    relaunch_after(you, "UPDATE setting SET value = x'ff'")
    assert not you.window.settings.values.keys() & {drafts.SETTING, "stream_pieces"}
    assert you.sees("Quick start")
