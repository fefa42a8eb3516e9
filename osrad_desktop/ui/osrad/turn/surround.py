"""What surrounds a stage: the top bar with its clocks, the street, and the crew's cards."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.draw import (
    CENTRE,
    CHIP_HEIGHT,
    RIGHT,
    TV_CHIP_HEIGHT,
    box,
    chip,
    chip_width,
    inset,
    legible,
    paragraph_height,
    text,
    text_width,
)
from osrad_desktop.art.osrad.casting import colour_of, face_of
from osrad_desktop.art.osrad.city.street import Street, paint_backdrop, paint_foreground
from osrad_desktop.art.osrad.panels import cards, meters
from osrad_desktop.art.osrad.tricks.run import paint_standing
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, PANEL, SUN, TEAL, VIOLET, Face, faded, mix
from osrad_desktop.engine.osrad.clocks import Clock, Ticked
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.osrad.state import DAYS, Rider, Spot, Weekend
from osrad_desktop.play.lines import Line
from osrad_desktop.play.osrad.broadcast import clocks_of
from osrad_desktop.play.osrad.standing import about_clip, about_feature, in_force, in_hand
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import Sheet, columns
from osrad_desktop.ui.osrad.turn.crew_cards import card_count, clip_slots, legend_card, skater_card
from osrad_desktop.ui.osrad.turn.stage import street_now

STREET: Rect = (0, 84, 1920, 255)
PLATES: Rect = (0, 339, 1920, 75)
TV_STREET: Rect = (0, 84, 1920, 222)
TV_PLATES: Rect = (0, 306, 1920, 114)
CREW: Rect = (24, 936, 1872, 130)
_CLOCKS = {
    Clock.DAYLIGHT: (SUN, "Ticks at the end of each round. At 6, night falls."),
    Clock.KICKOUT: (DANGER, "Ticks when someone bails. At 6, this spot closes for the day."),
    Clock.FAME: (VIOLET, "Rises with each round's first trick of 4 points or more. At 6, a Local Legend comes."),
}


def wrapped(state: Weekend) -> bool:
    """Whether the last night has fallen."""
    return state.day == DAYS and state.night


def top_bar(ui: Sheet, state: Weekend, ticks: Mapping[Clock, Ticked]) -> None:
    if not ui.tv:
        ui.label((22, 4, 360, 46), state.crew_name, 34, SUN, Face.MARKER)
        ui.label((24, 48, 360, 28), f"filming “{state.video_name}”", 19, DIM)
    heading = f"Day {state.day} of {DAYS}" if state.day else f"Spot {min(3, len(state.spots) + 1)} of 3"
    ui.label((830, 10, 236, 64), "Credits" if wrapped(state) else heading, 32, BONE, Face.HEADING, CENTRE)
    if wrapped(state):
        return
    if not state.day:
        ui.label((1090, 10, 806, 64), "Three spots wait on deck before the first day.", 22, DIM, Face.TEXT, RIGHT)
        return
    for (clock, (colour, hint)), value, rect in zip(
        _CLOCKS.items(),
        clocks_of(state).values(),
        columns((1084, 8, 816, 66), 3, 18) if ui.tv else columns((1100, 10, 790, 62), 3, 46),
        strict=True,
    ):
        tick = ticks.get(clock)
        hint += f"\nJust now {tick.change:+}: {tick.cause}." if tick else ""
        change = tick.change if tick and value is not None else 0
        ui.picture(rect, meters.paint_clock, clock, value, colour, change, says=f"{clock} {value}", hint=hint)


def _ground(painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, mix(INK, PANEL, 0.65))


def _shadowed(painter: QPainter, rect: QRectF, words: str) -> None:
    for drop, colour in ((3, INK), (0, BONE)):
        text(painter, inset(rect, 6, 0).translated(drop, drop), words, 42, colour, Face.MARKER)


def paint_chip(painter: QPainter, rect: QRectF, words: str, colour: QColor) -> None:
    chip(painter, 0, 0, words, faded(INK, 0.88), colour)


def _news(painter: QPainter, rect: QRectF, words: str, colour: QColor) -> None:
    box(painter, rect, faded(INK, 0.88), radius=9)
    box(painter, QRectF(9, 8, 5, rect.height() - 16), colour, radius=2)
    text(painter, rect.adjusted(22, 0, -8, 0), words, 20)


def street(ui: Sheet, state: Weekend, spot: Spot | None, daylight: int, rect: Rect = STREET) -> None:
    scene = street_now(state, spot, daylight)
    ground = PLATES[3]
    if ui.tv and rect == STREET:
        rect = TV_STREET
        ground = TV_PLATES[3]
    ui.picture(rect, paint_backdrop, Street(scene.seed, daylight), solid=True)
    ui.picture(rect, paint_foreground, scene)
    ui.picture((0, rect[1] + rect[3], 1920, ground), _ground, solid=True)


def signs(ui: Sheet, state: Weekend, spot: Spot | None, news: Sequence[Line]) -> None:
    """The spot's name and what is in force on the left of the sky, and the latest news on the right."""
    if spot:
        ui.picture((22, 90, 760, 56), _shadowed, spot.name, says=spot.name)
    x = 28.0
    y = 148.0
    tall = TV_CHIP_HEIGHT if ui.tv else CHIP_HEIGHT
    chips = [] if wrapped(state) else in_force(state)
    # On a TV, a crowd of chips keeps only their names.
    folded = ui.tv and sum(chip_width(one.label, True) for one in chips) > 1300
    for label, hint, good, _ in chips:
        words = {None: "", True: "+ ", False: "! "}[good] + (label.partition(" · ")[0] if folded else label)
        hint = f"{label}\n{hint}".strip() if folded else hint
        width = chip_width(words, ui.tv) + 2
        x, y = (28, y + tall + 6) if x + width > 900 else (x, y)
        colour = BONE if good is None else TEAL if good else DANGER
        ui.picture((x, y, width, tall + 1), paint_chip, words, colour, says=label, hint=hint)
        x += width + 6
    y = 94
    size = legible(20, ui.tv)
    for words, rider, _ in news[-2 if ui.tv else -3 :]:
        width = min(980, text_width(words, Face.TEXT, size) + 36)
        height = paragraph_height(words, width - 32, size) + 6 if ui.tv else 34
        ui.picture((1900 - width, y, width, height), _news, words, colour_of(rider), says=words)
        y += height + 4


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


def _paint_waiting(painter: QPainter, rect: QRectF, who: Profile | Legend, colour: QColor) -> None:
    painter.translate(rect.center().x() - 14, rect.bottom() - 2)
    painter.scale(1, -1)
    meters.polygon(painter, [(-15, 146), (15, 146), (0, 126)], colour, INK)
    paint_standing(painter, who, colour.name())


def waiting(ui: Sheet, state: Weekend, rider: Rider, feature: int, features: int) -> None:
    """Whoever is up stands beside their feature."""
    x, y, width, height = columns(TV_STREET if ui.tv else STREET, features, 0)[feature]
    left = max(0, x + width / 2 - min(width, 250) / 2 - 96)
    ui.picture((left, y + height - 152, 130, 152), _paint_waiting, face_of(state, rider), colour_of(rider))


def crew(ui: Sheet, state: Weekend, up: Rider | None) -> tuple[Rect, ...]:
    """Returns where each card is. In S.K.8. the Legend's is the last."""
    rects = columns(CREW, card_count(state))
    for seat, skater in enumerate(state.skaters):
        x, y, width, _ = rect = rects[seat]
        perks = in_hand(state, seat)
        stats = f"{skater.name}: {skater.species}\n{cards.stats_line(skater.profile)}" if ui.tv else ""
        says = f"{skater.name}: {skater.gnar} GNAR, {skater.total} points"
        ui.picture(rect, cards.paint_skater_card, *skater_card(state, seat, up, len(perks)), says=says, hint=stats)
        bolts = 23 * skater.full_gnar
        gnar = (
            f"GNAR: {skater.gnar} of {skater.full_gnar}. Slams and Gnarly features cost it. At 0 you lose your turns."
        )
        ui.picture((x + width - 12 - bolts, y + 12, bolts, 34), _nothing, hint=gnar)
        for index, perk in enumerate(perks):
            sign = (
                (x + 94 + 36 * index, y + 52, 28, 28)
                if ui.tv
                else (x + width - 46 - bolts - 30 * index, y + 17, 24, 24)
            )
            ui.picture(sign, meters.paint_sign, perk.sign, TEAL, hint=f"{perk.label}: {perk.hint}")
        widest = min(1480, width - 160) if ui.tv and not state.sk8 else 1480
        for where, clip in clip_slots(state, seat, rect, widest=widest):
            ui.picture(where, cards.paint_clip_slot, clip, hint=about_clip(state, clip) if clip else "")
    if state.sk8:
        legend = state.sk8.legend
        stats = cards.stats_line(legend) if ui.tv else ""
        ui.picture(rects[-1], cards.paint_legend_card, *legend_card(state, up), says=legend.name, hint=stats)
    return tuple(rects)


def _nothing(painter: QPainter, rect: QRectF) -> None:
    """Only there to be pointed at."""
