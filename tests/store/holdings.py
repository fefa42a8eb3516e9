"""All that a save file holds besides its games, as the app reads it, in a form that JSON can record."""

import json
from datetime import date
from enum import Enum

from osrad_desktop.games import GAMES, load
from osrad_desktop.play.osrad.daily_diary import Diary
from osrad_desktop.play.osrad.digest import Digest
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.store import codec, seasons
from osrad_desktop.store.bin import binned_keepsakes
from osrad_desktop.store.bin_listing import bin_cutoff, deleted_games
from osrad_desktop.store.keepsakes import kept
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.store.season_listing import read_seasons
from osrad_desktop.ui.app.preferences import Preferences
from osrad_desktop.ui.stream.choices import Choices

DAY = date(2026, 12, 25)


def keepsake_classes():
    return [kind.saved_class for game in GAMES for kind in load(game).keepsakes()]


def fields_of(record):
    return json.loads(codec.dump_record(record))


def _plain(value):
    """An enum's member goes by its name, since its label may be reworded."""
    if hasattr(value, "_asdict"):
        return {name: _plain(inner) for name, inner in value._asdict().items()}
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return value.name if isinstance(value, Enum) else value


def _seasons(store):
    for listed in seasons.seasons(store):
        _, season, games = seasons.whole(store, listed.id)
        yield {
            "id": season.id,
            "stars": season.stars,
            "totals": [result.total for result in season.results],
            "places": [place.name for place in season.places],
            "games": [whole.game.id for whole in games],
        }


def _keepsakes(store):
    return (fields_of(one) for kind in keepsake_classes() for one in kept(store.connection, kind))


def _bin(store):
    yield {"games": [deleted.game.id for deleted in deleted_games(store.path)]}
    yield {"seasons": [listed.id for listed in read_seasons(store.path, bin_cutoff())]}
    for kind in keepsake_classes():
        yield from (fields_of(binned.keepsake) for binned in binned_keepsakes(store.connection, kind))


def _settings(store):
    settings = dict(read_shelf(store.path, most=0).settings)
    yield settings
    yield _plain(Preferences.read(settings.items()))
    yield _plain(Choices.read(settings))
    yield from (_plain(one._replace(day=str(one.day))) for one in Diary(settings).tries(DAY))


def _digests(store):
    for game in store.filed(OSRAD):
        digest = codec.load_record(Digest, game.digest)
        totals = [showing.total for showing in digest.outings]
        yield [game.id, digest.finished, digest.rule_set.name, totals, sum(digest.tried), list(digest.app_faces)]


HOLDINGS = {"seasons": _seasons, "keepsakes": _keepsakes, "bin": _bin, "settings": _settings, "digests": _digests}
