"""Where each side's banner stands on the field, and each of its figures."""

from typing import NamedTuple

from osrad_desktop.ui.kit.layout import Block, Rect, row
from osrad_desktop.ui.referee.places import ACTION

_IN_ONE_RANK = 6
_BANNER = 62
_WIDEST = 320
_NARROWEST_SIDE = 290
_LEAST_GAP = 20
_WIDEST_GAP = 260
_TALLEST = 420


class Camp(NamedTuple):
    banner: Rect
    cells: list[Rect]
    faces_left: bool


def camps(wants: list[list[float]]) -> list[Camp]:
    """Given the width that each combatant of each side would like. A large fight stands in two ranks."""
    counts = [len(side) for side in wants]
    (left, top, width, height) = ACTION
    ranks = 1 if sum(many or 1 for many in counts) <= _IN_ONE_RANK else 2
    files = [-(-many // ranks) or 1 for many in counts]
    gaps = len(counts) - 1
    each = _WIDEST
    while sum(spans := [max(_NARROWEST_SIDE, each * many) for many in files]) + _LEAST_GAP * gaps > width:
        each -= 2
    gap = min(_WIDEST_GAP, (width - sum(spans)) / max(1, gaps))
    x = left + (width - sum(spans) - gap * gaps) / 2
    made = []
    for side, across, span in zip(wants, files, spans, strict=True):
        cells: list[Rect] = []
        lines = [line for line in (side[:-across], side[-across:]) if line]
        tall = min(_TALLEST, (height - _BANNER) / max(1, len(lines)))
        for rank, line in enumerate(lines):
            wide = min(span, max(sum(line), span * len(line) / across))
            room = (x + (span - wide) / 2, top + height - tall * (len(lines) - rank), wide, tall)
            row(*(Block(cells.append, share=want) for want in line), gap=0).put(room)
        made.append(Camp((x, top, span, _BANNER), cells, x + span / 2 > left + width / 2))
        x += span + gap
    return made
