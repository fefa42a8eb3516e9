"""The skater sheet."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import CENTRE, RIGHT, band, box, inset, pen, text_width
from osrad_desktop.art.ink import placed, stroke
from osrad_desktop.art.theme import Face
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.engine.osrad.sk8 import LETTERS
from osrad_desktop.engine.osrad.skater import BUILDS, STATS, Clip, Landing, Skater, Species, Stance, Steez, Style
from osrad_desktop.engine.osrad.state import CLIP_SLOTS, LONGEST_LINE, Spot, Weekend
from osrad_desktop.export.osrad.paper import stationery as ink
from osrad_desktop.export.osrad.paper.photocopy import copy_standing
from osrad_desktop.export.paper import forms
from osrad_desktop.export.paper.forms import BLACK, FAINT, GREY, write
from osrad_desktop.export.paper.lettering import letter

_ABOUT = {"flip": "dice for a flip", "grind": "dice for a grind", "tech": "dice per Reroll"}
_HEART = "M0 22 C-38 -4 -18 -32 0 -12 C18 -32 38 -4 0 22 Z"
_LONGEST_TRICK = 7


def paint_skater_sheet(painter: QPainter, page: QRectF, state: Weekend | None, seat: int, street: bool) -> None:
    skater = state.skaters[seat] if state else None
    aside = (
        "Street rules: five lines, up to three tricks each." if street else "Three days. Five clips. Mind your teeth."
    )
    room = ink.masthead(painter, page, "Skater sheet", aside)
    _snapshot(painter, QRectF(room.x() + 10, room.y() + 14, 330, 380), skater)
    beside = room.adjusted(380, 0, 0, 0)
    forms.blank(painter, band(beside, 0, 76, 0, 0), "Name", skater.name if skater else "", 52)
    forms.blank(painter, band(beside, 80, 66, 0, 525), "Crew", state.crew_name if state else "", 30)
    forms.blank(painter, band(beside, 80, 66, 525, 0), "Video", state.video_name if state else "", 30)
    _stats(painter, band(beside, 166, 120, 0, 0), skater)
    looks = (skater.profile.stance, skater.profile.style, skater.profile.steez) if skater else (None,) * 3
    for line, (kind, chosen) in enumerate(zip((Stance, Style, Steez), looks, strict=True)):
        forms.choices(painter, band(beside, 296 + 42 * line, 42, 0, 0), kind.__name__, kind, chosen)
    _species(painter, band(room, 428, 300, 0, 390), skater)
    _in_hand(painter, band(room, 428, 300, 1050, 0), skater, street)
    _part(painter, room.adjusted(0, 738, 0, 0), state, skater, street)


def _snapshot(painter: QPainter, rect: QRectF, skater: Skater | None) -> None:
    if skater:
        copy_standing(painter, inset(rect, 18, 22), skater.profile)
    else:
        letter(painter, band(rect, rect.height() - 60, 44), "Draw yourself here", 24, GREY, Face.MARKER, CENTRE)
    with placed(painter, rect.center().x(), rect.center().y(), turn=-2):
        frame = rect.translated(-rect.center())
        box(painter, frame, None, pen(BLACK, 3), 4)
        with placed(painter, 0, frame.top(), turn=5):
            box(painter, QRectF(-60, -14, 120, 30), forms.WHITE, pen(GREY, 2), 2)


def _stats(painter: QPainter, rect: QRectF, skater: Skater | None) -> None:
    """On a skateboard."""
    box(painter, rect, None, pen(BLACK, 3.5), rect.height() / 2)
    for x in (rect.left() + 44, rect.right() - 66):
        with placed(painter, x, rect.center().y()):
            stroke(painter, "M0 -14 .1 -14 M22 -14 22.1 -14 M0 14 .1 14 M22 14 22.1 14", BLACK, 7)
    for place, stat in enumerate(STATS):
        cell = QRectF(rect.x() + 104 + place * 282, rect.y() + 20, 270, 80)
        box(painter, slot := QRectF(cell.x(), cell.y(), 80, 80), None, pen(BLACK, 2.5), 16)
        write(painter, slot, str(skater.profile.stat(stat)) if skater else "", 54, Face.MARKER, CENTRE)
        write(painter, band(cell, 2, 48, 94, 0), stat.upper(), 36, Face.HEADING)
        write(painter, band(cell, 48, 28, 94, 0), _ABOUT[stat], 20)


def _species(painter: QPainter, rect: QRectF, skater: Skater | None) -> None:
    forms.heading(painter, band(rect, 0, 48, 0, 0), "Species")
    points = BUILDS[Species.GOBLIN].points
    write(
        painter,
        band(rect, 6, 40, 170, 0),
        f"Stats start at 1. Share out {points} more, taking none above 3.",
        20,
        align=RIGHT,
    )
    for place, species in enumerate(Species):
        line = band(rect, 58 + place * 40, 40, 0, 0)
        build = BUILDS[species]
        ink.die(painter, line.x(), line.y() + 5, 30, place + 1)
        write(painter, name := QRectF(line.x() + 40, line.y(), 116, 40), species, 22, Face.BOLD, CENTRE)
        write(painter, line.adjusted(168, 0, 0, 0), f"{build.gift}: {build.effect}", 20)
        if skater and skater.species is species:
            forms.ring(painter, name)


def _in_hand(painter: QPainter, rect: QRectF, skater: Skater | None, street: bool) -> None:
    write(painter, band(rect, 0, 60, 0, 230), "GNAR", 34, Face.HEADING)
    usual = BUILDS[Species.HUMAN].full_gnar
    most = max(build.full_gnar for build in BUILDS.values())
    for heart in range(skater.full_gnar if skater else most):
        with placed(painter, rect.x() + 150 + heart * 57, rect.y() + 30):
            stroke(painter, _HEART, BLACK if skater or heart < usual else FAINT, 3)
            if skater and heart >= skater.gnar:
                stroke(painter, "M-20 -20 20 20 M20 -20 -20 20", BLACK, 4)
    boxes = {
        "Daily gift used": skater and skater.gift_used,
        "Lock In ready": skater and skater.lock_in,
        "Carrying a Lantern": skater and skater.lantern,
        "Light it Up taken": skater and skater.lit_it_up,
    }
    if street:
        boxes["Hype given today"] = skater and skater.hype_given
    pitch = 180 / len(boxes)
    for line, (label, ticked) in enumerate(boxes.items()):
        forms.tick_box(painter, band(rect, 58 + line * pitch, pitch, 0, 0), label, bool(ticked))
    for place, mark in enumerate(LETTERS):
        box(painter, cell := QRectF(rect.x() + place * 66, rect.y() + 242, 56, 56), None, pen(FAINT, 2), 12)
        letter(painter, cell, mark, 36, FAINT, Face.HEADING, CENTRE)
    letters = "The crew shares its letters" if street else "Three letters and you are out"
    write(painter, band(rect, 242, 56, 204, 0), letters, 19)


def _part(painter: QPainter, rect: QRectF, state: Weekend | None, skater: Skater | None, street: bool) -> None:
    """A strip of film, with a frame for each clip."""
    forms.heading(painter, band(rect, 0, 48, 0, 0), "Your part")
    strip = rect.adjusted(0, 60, 0, -84)
    box(painter, strip, None, pen(BLACK, 3), 8)
    height = strip.height() / (CLIP_SLOTS + 1)
    clips = skater.clips if skater else ()
    for hole in range(holes := 3 * (CLIP_SLOTS + 1)):
        for x in (strip.left() + 12, strip.right() - 32):
            box(
                painter, QRectF(x, strip.y() + (hole + 0.5) * strip.height() / holes - 8, 20, 16), None, pen(GREY, 2), 4
            )
    for slot in range(CLIP_SLOTS + 1):
        frame = band(strip, slot * height, height, 44, 44)
        box(
            painter,
            inset(frame, 0, 5),
            None,
            pen(BLACK if slot < CLIP_SLOTS else GREY, 2, dashed=slot == CLIP_SLOTS),
            12,
        )
        label = f"Clip {slot + 1}" if slot < CLIP_SLOTS else "Cameo only"
        clip = clips[slot] if slot < len(clips) else None
        spot = state.spots[clip.spot] if state and clip else None
        inside = inset(frame, 18, 10)
        (_line_frame if street else _trick_frame)(painter, inside, label, spot, clip)
        _points(painter, band(inside, 0, inside.height(), inside.width() - 90, 0), clip)
    foot = band(rect, rect.height() - 76, 72, 0, 0)
    forms.blank(painter, foot.adjusted(0, 0, -300, 0), "For the credits", skater.commentary if skater else "", 28)
    write(painter, band(foot, 0, 72, foot.width() - 290, 160), "Total", 32, Face.HEADING, RIGHT)
    box(painter, total := band(foot, 0, 76, foot.width() - 148, 44), None, pen(BLACK, 3.5), 16)
    write(painter, total, str(skater.total) if skater else "", 48, Face.MARKER, CENTRE)


def _trick_frame(painter: QPainter, rect: QRectF, label: str, spot: Spot | None, clip: Clip | None) -> None:
    half = rect.height() / 2
    where = f"{spot.feature(clip.feature).name}, {spot.name}, day {clip.day}" if spot and clip else ""
    forms.blank(painter, band(rect, 0, half + 2, 0, 490), label, sentence(clip.trick.name) if clip else "", 32)
    letter(painter, band(rect, half + 4, half - 4, 0, 0), "WHERE", 18, GREY, Face.BOLD)
    note = clip.note if clip else ""
    write(painter, band(rect, half + 4, half, 76, 780 if note else 490), where, 21)
    write(painter, band(rect, half + 4, half, 510, 96), f"“{note}”" if note else "", 21)
    top = rect.y() + half / 2 - 22 if note else rect.center().y() - 22
    ink.dice(painter, rect.right() - 466, top, 44, clip.dice if clip else (0,) * _LONGEST_TRICK)


def _line_frame(painter: QPainter, rect: QRectF, label: str, spot: Spot | None, clip: Clip | None) -> None:
    """The tricks of a line, side by side."""
    top = band(rect, 0, 26, 0, 0)
    lead = f"{label.upper()}, AT"
    letter(painter, top, lead, 18, GREY, Face.BOLD)
    if spot and clip:
        note = f" “{clip.note}”" if clip.note else ""
        after = top.adjusted(text_width(lead, Face.BOLD, 18) + 10, 0, -96, 0)
        write(painter, after, f"{spot.name}, day {clip.day}{note}", 20)
    landings = clip.landings if clip else ()
    pitch = (rect.width() - 90) / LONGEST_LINE
    for place in range(len(landings) or LONGEST_LINE):
        cell = QRectF(rect.x() + place * pitch, top.bottom(), pitch - 34, rect.height() - top.height())
        if place:
            with placed(painter, cell.x() - 22, cell.center().y() - 10):
                stroke(painter, "M0 -10 10 0 0 10", GREY, 3)
        _landing(painter, cell, spot, landings[place] if landings else None)


def _landing(painter: QPainter, rect: QRectF, spot: Spot | None, landing: Landing | None) -> None:
    side = min(36, rect.height() * 0.33)
    words = band(rect, 0, rect.height() - side - 6, 0, 0)
    foot = band(rect, rect.height() - side - 2, side, 0, 0)
    after_dice = ink.dice(painter, foot.x(), foot.y(), side, landing.dice if landing else (0,) * _LONGEST_TRICK)
    foot.setLeft(after_dice + 6)
    if spot and landing:
        write(painter, words.adjusted(0, 0, 0, -22), sentence(landing.trick.name), 28, Face.MARKER)
        write(painter, band(words, words.height() - 24, 24, 0, 0), spot.feature(landing.feature).name, 19)
        write(painter, foot, f"+{landing.score}", 24, Face.MARKER)
    else:
        forms.blank(painter, words, "Trick")
        forms.blank(painter, foot, "+")


def _points(painter: QPainter, rect: QRectF, clip: Clip | None) -> None:
    write(painter, rect.adjusted(0, 0, 0, -18), str(clip.points) if clip else "", 48, Face.MARKER, CENTRE)
    letter(painter, band(rect, rect.height() - 24, 24, 0, 0), "POINTS", 17, GREY, Face.BOLD, CENTRE)
