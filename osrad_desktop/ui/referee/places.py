"""Where things are on the screen of a refereed game, in units of a 1920x1080 picture."""

from osrad_desktop.ui.kit.layout import Rect

# The picture, from edge to edge. The top bar is shaded over it.
SCENE: Rect = (0, 0, 1920, 730)
TOP_BAR: Rect = (0, 0, 1920, 110)
# The part of the scene for tokens, maps and figures.
ACTION: Rect = (24, 120, 1872, 600)
# The cards of what can be done now.
DESK: Rect = (24, 746, 1400, 222)
MAIN: Rect = (1440, 746, 456, 130)
UNDER_MAIN: Rect = (1440, 892, 456, 76)
# The party, or the sides.
STRIP: Rect = (24, 984, 1872, 88)
# The felt, which takes the desk's place while dice are to be thrown or read.
TRAY: Rect = DESK


def grown(rect: Rect, height: int) -> Rect:
    """At least this high, with its foot where it was."""
    (x, y, width, least) = rect
    more = max(0, height - least)
    return (x, y - more, width, least + more)
