"""A skater's clips, as a strip of film."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QColor

from osrad_desktop.art import controls
from osrad_desktop.art.osrad.panels.clip_card import paint_clip_card
from osrad_desktop.art.osrad.panels.podium import paint_blank_frame
from osrad_desktop.art.osrad.show.highlights import still_of
from osrad_desktop.art.osrad.show.scene import TrickScene
from osrad_desktop.art.theme import SKATER_COLOURS
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import Spot, Weekend
from osrad_desktop.play.osrad.words import on_feature
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import Sheet, columns


def clip_card(state: Weekend, seat: int, clip: Clip) -> tuple[Clip, TrickScene, str, QColor]:
    """What `paint_clip_card` needs."""
    spot = state.spots[clip.spot]
    return clip, still_of(state, seat, clip), f"{spot.name}, day {clip.day}", SKATER_COLOURS[seat]


def about_clip(state: Weekend, clip: Clip) -> str:
    """What its card may have no room for."""
    spot = state.spots[clip.spot]
    tricks = (f"{one.trick.name} {on_feature(spot.feature(one.feature).name)}: {one.score}" for one in clip.landings)
    return "\n".join((*(tricks if clip.links else ()), f"{spot.name}, day {clip.day}", clip.note)).strip()


def best_spot(state: Weekend, clips: Sequence[Clip]) -> Spot | None:
    return state.spots[max(clips, key=lambda clip: clip.points).spot] if clips else None


def stills(state: Weekend, seat: int, clips: Sequence[Clip]) -> tuple[TrickScene, ...]:
    return tuple(still_of(state, seat, clip) for clip in clips)


def show_clips(
    ui: Sheet,
    state: Weekend,
    seat: int,
    rects: Sequence[Rect],
    pick: Callable[[int], None] | None = None,
    picked: int = -1,
) -> None:
    """A skater's part as a strip of film, a frame for each slot."""
    clips = state.skaters[seat].clips
    for slot, (clip, rect) in enumerate(zip(clips, rects, strict=False)):
        name = clip.name
        data = clip_card(state, seat, clip)
        hint = about_clip(state, clip) if ui.tv or clip.links else clip.note
        if pick:
            ui.button(rect, name, partial(pick, slot), paint_clip_card, *data, key=str(slot + 1), chosen=slot == picked)
        else:
            ui.picture(rect, paint_clip_card, controls.Look(name), *data, says=name, hint=hint)
    for rect in rects[len(clips) :]:
        ui.picture(rect, paint_blank_frame)


def frames(state: Weekend, room: Rect) -> list[Rect]:
    return columns(room, state.clip_slots, 12)
