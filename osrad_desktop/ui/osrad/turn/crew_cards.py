"""The crew's cards, for the window and the stream alike."""

from collections.abc import Iterator

from PySide6.QtGui import QColor

from osrad_desktop.art.theme import SKATER_COLOURS
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Clip, Skater
from osrad_desktop.engine.osrad.state import Rider, Weekend
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns


def card_count(state: Weekend) -> int:
    """In S.K.8. the Legend's is the last."""
    return len(state.skaters) + bool(state.sk8)


def _standing(state: Weekend, rider: Rider) -> tuple[int, bool]:
    """Their letters, and whether they are out."""
    return next(((one.letters, one.out) for one in state.game.order if one.rider == rider), (0, True))


def skater_card(
    state: Weekend, seat: int, up: Rider | None, perks: int = 0
) -> tuple[Skater, QColor, bool, int, tuple[int, bool] | None]:
    """What `paint_skater_card` needs."""
    return state.skaters[seat], SKATER_COLOURS[seat], up == seat, perks, _standing(state, seat) if state.sk8 else None


def legend_card(state: Weekend, up: Rider | None) -> tuple[Legend, bool, int, bool]:
    """What `paint_legend_card` needs."""
    legend = state.game.legend
    return legend, isinstance(up, Legend), *_standing(state, legend)


def clip_slots(
    state: Weekend, seat: int, card: Rect, scale: float = 1, widest: float = float("inf")
) -> Iterator[tuple[Rect, Clip | None]]:
    x, y, width, _ = card
    clips = state.skaters[seat].clips
    strip = x + 14 * scale, y + 85 * scale, min(widest, width - 148 * scale), 34 * scale
    for slot, rect in enumerate(columns(strip, state.clip_slots, 5 * scale)):
        yield rect, clips[slot] if slot < len(clips) else None
