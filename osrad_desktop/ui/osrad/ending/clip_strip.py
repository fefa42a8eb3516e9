"""A skater's clips, as a strip of film."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QColor

from osrad_desktop.art import controls
from osrad_desktop.art.osrad.casting import street_of
from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.panels.cards import paint_clip_card
from osrad_desktop.art.osrad.panels.podium import paint_blank_frame
from osrad_desktop.art.theme import SKATER_COLOURS
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import Spot, Weekend
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import Sheet, columns


def clip_card(state: Weekend, seat: int, clip: Clip) -> tuple[Clip, Street, str, QColor]:
    """What `paint_clip_card` needs."""
    spot = state.spots[clip.spot]
    street = street_of(spot, clip.daylight)
    return (
        clip,
        street._replace(features=(street.features[clip.feature],)),
        f"{spot.name}, day {clip.day}",
        SKATER_COLOURS[seat],
    )


def best_spot(state: Weekend, clips: Sequence[Clip]) -> Spot | None:
    return state.spots[max(clips, key=lambda clip: clip.points).spot] if clips else None


def stills(state: Weekend, seat: int, clips: Sequence[Clip]) -> tuple[Street, ...]:
    return tuple(clip_card(state, seat, clip)[1] for clip in clips)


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
        name = clip.trick.name
        data = clip_card(state, seat, clip)
        hint = f"{data[2]}\n{clip.note}".strip() if ui.tv else clip.note
        if pick:
            ui.button(rect, name, partial(pick, slot), paint_clip_card, *data, key=str(slot + 1), chosen=slot == picked)
        else:
            ui.picture(rect, paint_clip_card, controls.Look(name), *data, says=name, hint=hint)
    for rect in rects[len(clips) :]:
        ui.picture(rect, paint_blank_frame)


def frames(state: Weekend, room: Rect) -> list[Rect]:
    return columns(room, state.clip_slots, 12)
