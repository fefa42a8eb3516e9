"""The refereed games, by name."""

from osrad_desktop import games
from osrad_desktop.play.osric.game import OSRIC
from osrad_desktop.play.ouroboros.game import OUROBOROS


def refereed(name):
    return {"ouroboros": OUROBOROS, "osric": OSRIC}[name]


def demo_screen(window, name):
    """For a new game, not yet shown."""
    game = games.load(name)
    return game.screen(window, game.demo(1, window.store, window.dice))
