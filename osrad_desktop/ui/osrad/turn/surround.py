"""What surrounds a stage: the top bar with its clocks, the street, and the crew's cards."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.draw import (
    chip,
)
from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.city.street import Street, paint_backdrop, paint_foreground
from osrad_desktop.art.osrad.panels import cards, meters
from osrad_desktop.art.osrad.panels.strip import paint_shade, paint_shadowed
from osrad_desktop.art.theme import DANGER, INK, PANEL, SUN, VIOLET, Face, faded, mix
from osrad_desktop.engine.osrad.clocks import Clock, Ticked
from osrad_desktop.engine.osrad.state import DAYS, Rider, Spot, Weekend
from osrad_desktop.play.osrad.broadcast import clocks_of
from osrad_desktop.play.osrad.standing import about_feature
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import Sheet, columns
from osrad_desktop.ui.osrad.turn.stage import street_now

STREET: Rect = (0, 84, 1920, 255)
PLATES: Rect = (0, 339, 1920, 75)
TV_STREET: Rect = (0, 84, 1920, 222)
TV_PLATES: Rect = (0, 306, 1920, 114)
CLOCKS: Rect = (1000, 14, 770, 66)
MENU: Rect = (1786, 22, 110, 60)
_CLOCKS = {
    Clock.DAYLIGHT: (SUN, "Ticks at the end of each round. At 6, night falls."),
    Clock.KICKOUT: (DANGER, "Ticks when someone bails. At 6, this spot closes for the day."),
    Clock.FAME: (VIOLET, "Rises with each round's first trick of 4 points or more. At 6, a Local Legend comes."),
}


def wrapped(state: Weekend) -> bool:
    """Whether the last night has fallen."""
    return state.day == DAYS and state.night


def top_bar(ui: Sheet, state: Weekend, spot: Spot | None, ticks: Mapping[Clock, Ticked]) -> None:
    ui.picture((0, 0, 1920, 150), paint_shade)
    name = spot.name if spot and not state.filmed else state.crew_name
    about = f"{state.crew_name}, filming “{state.video_name}”\n{state.rule_set}"
    ui.picture((28, 10, 500, 60), paint_shadowed, name, 46, Face.MARKER, says=name, hint=f"{name}\n{about}")
    ui.picture((28, 66, 400, 40), paint_shadowed, _when(state), 28, Face.BOLD, says=_when(state))
    if state.filmed or not state.day:
        return
    for (clock, (colour, hint)), value, rect in zip(
        _CLOCKS.items(), clocks_of(state).values(), columns(CLOCKS, 3, 22), strict=True
    ):
        tick = ticks.get(clock)
        hint += f"\nJust now {tick.change:+}: {tick.cause}." if tick else ""
        change = tick.change if tick and value is not None else 0
        ui.picture(rect, meters.paint_clock, clock, value, colour, change, says=f"{clock} {value}", hint=hint)


def _when(state: Weekend) -> str:
    if state.filmed:
        return "Credits"
    if not state.day:
        return "Before the first day"
    vibe = state.spot.vibe if state.visit else None
    return f"Day {state.day} · {vibe}" if vibe else f"Day {state.day} of {DAYS}"


def _ground(painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, mix(INK, PANEL, 0.65))


def paint_chip(painter: QPainter, rect: QRectF, words: str, colour: QColor) -> None:
    chip(painter, 0, 0, words, faded(INK, 0.88), colour)


def street(ui: Sheet, state: Weekend, spot: Spot | None, daylight: int, rect: Rect = STREET) -> None:
    scene = street_now(state, spot, daylight)
    ground = PLATES[3]
    if ui.tv and rect == STREET:
        rect = TV_STREET
        ground = TV_PLATES[3]
    ui.picture(rect, paint_backdrop, Street(scene.seed, daylight), solid=True)
    ui.picture(rect, paint_foreground, scene)
    ui.picture((0, rect[1] + rect[3], 1920, ground), _ground, solid=True)


def plates(
    ui: Sheet,
    state: Weekend,
    spot: Spot,
    chosen: int | None,
    rider: Rider | None,
    pick: Callable[[int], None] | None = None,
    why_not: Callable[[int], str | None] | None = None,
) -> None:
    """The features' name plates. With `pick`, each feature is a button."""
    strip = TV_PLATES if ui.tv else PLATES
    room = (0, STREET[1], 1920, strip[1] + strip[3] - STREET[1]) if pick else strip
    for index, rect in enumerate(columns(room, len(spot.areas), 0)):
        feature = spot.feature(index)
        name = feature.name
        hint = about_feature(state, feature)
        condition = spot.areas[index].condition
        data = feature, cards.feature_notes(feature, condition), colour_of(rider)
        says = ", ".join(filter(None, (name, *feature.tags, condition)))
        hint = f"{says}\n{hint}".strip() if ui.tv and len(spot.areas) > 4 and feature.tags else hint
        if pick and why_not:
            action = partial(pick, index)
            ui.button(
                rect,
                name,
                action,
                cards.paint_plate,
                *data,
                chosen=index == chosen,
                why_not=why_not(index),
                hint=hint,
                says=says,
            )
        else:
            ui.picture(
                rect, cards.paint_plate, controls.Look(name, chosen=index == chosen), *data, says=says, hint=hint
            )
