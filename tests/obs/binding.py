"""Which window each source finds, as the game comes and goes."""

from osrad_desktop.export.obs_scenes import Desktop, collection
from osrad_desktop.ui.stream.choices import TITLE, Choices, Piece
from osrad_desktop.ui.stream.scene_export import broadcast_of
from tests.obs.rig import Obs, game, windows

_EVERYTHING = {"stream": "On", "stream_main": "On", "stream_pieces": " ".join(piece.name for piece in Piece)}
_TITLES = [TITLE, *(piece.title for piece in Piece)]
_LAUNCHES = {
    "stream off": ({"stream": "Off"}, []),
    "the last piece alone": ({"stream": "On", "stream_main": "Off", "stream_pieces": "SKATER_4"}, ["OSRad Skater 4"]),
    "see-through layout alone": ({"stream_pieces": "", "stream_background": "TRANSPARENT"}, [TITLE]),
    "off again": ({"stream": "Off"}, []),
    "everything again": (_EVERYTHING, _TITLES),
}
# Where older releases' streams were, counting from the start of the program's ids. Qt has used 6 before any window.
_OLD_IDS = range(7, 39)


def check(folder):
    """Yields what was looked at, and whether it was right."""
    save = folder / "binding.sqlite"
    exported = collection(broadcast_of(Choices.read(_EVERYTHING), Desktop.X11))
    with Obs(folder / "binding").showing(exported) as obs:
        wanted = {title: title for title in _TITLES}
        with game(save, _EVERYTHING, _TITLES):
            ids = windows()
            for title in _TITLES:
                obs.add_by_hand(f"{title}, by hand", ids[title], title)
                wanted[f"{title}, by hand"] = title
            for old in _OLD_IDS:
                obs.add_by_hand(f"Old {old}", ids[TITLE] >> 21 << 21 | old, TITLE)
                wanted[f"Old {old}"] = TITLE
            obs.add_by_hand("Control", ids["OSRad Desktop"], TITLE)
            leak = obs.bound(["Control"])["Control"]
            yield f"A source that is given the main window's id finds {leak}", leak == "OSRad Desktop"
            yield _judge("first launch", obs.bound(wanted), wanted, _TITLES)
        for launch, (settings, titles) in _LAUNCHES.items():
            with game(save, settings, titles):
                yield _judge(launch, obs.bound(wanted), wanted, titles)


def _judge(launch, found, wanted, open_titles):
    wrong = {
        name: found[name] for name, title in wanted.items() if found[name] != (title if title in open_titles else None)
    }
    bound = sum(map(bool, found.values()))
    return f"{launch}: {bound} of {len(found)} sources find a window, wrongly: {wrong or 'none'}", not wrong
