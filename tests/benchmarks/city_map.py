"""Prints the milliseconds from asking for a map of 200 spots, or for a weekend at a call, to its painted screen.

The figures are from a launch, after going Home, and after one more spot has been built.
With "prepare", it saves a season that has both.
"""

import json
import sys
import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QApplication

from osrad_desktop.cli.import_hook import unhook_imports
from osrad_desktop.cli.window import _load_the_rest
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.store import seasons
from tests.person import Person
from tests.previews import wait_for_previews
from tests.seasons import begun, place, play_out, season_at


def main(saves, what):
    QApplication([])
    you = Person(Path(saves), size=(1920, 1080))
    window = you.window
    if what == "prepare":
        table = begun(window.store, season_at(8, places=200), 8)
        play_out(table, until=lambda weekend: weekend.day == 2 and isinstance(weekend.prompt, Calling))
        you.quit()
        return []
    # As a launch leaves it.
    unhook_imports()
    _load_the_rest()
    (season,) = seasons.seasons(window.store)
    times = []
    for again in range(3):
        if again == 2:
            grown = seasons.load(window.store, season.id)
            seasons.add(window.store, replace(grown, places=(*grown.places, place(1000 + len(grown.places)))))
        began = time.perf_counter()
        if what == "map":
            window.navigation.open_season(season.id)
        else:
            window.navigation.open_game("osrad", season.unfinished)
        wait_for_previews(window)
        times.append((time.perf_counter() - began) * 1000)
        assert window.showing.playing() if what == "weekend" else len(window.showing.pins) >= 200
        window.navigation.home()
        you.breathe()
    you.quit()
    return times


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
