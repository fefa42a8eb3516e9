"""The parts of the sheet on which a skater is made."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look, card, small_button
from osrad_desktop.art.dice.die import Finish, Pose, paint_die
from osrad_desktop.art.dice.solids import resting, tipped
from osrad_desktop.art.draw import CENTRE, RIGHT, band, box, fitting, on_tv, pen, square, text
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, Face
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.play.osrad.card_words import stats_line


def paint_face(painter: QPainter, rect: QRectF, profile: Profile, colour: QColor) -> None:
    paint_portrait(painter, square(rect.center(), min(rect.width(), rect.height())), profile, colour)


def paint_seat(painter: QPainter, rect: QRectF, look: Look, profile: Profile, colour: QColor, tag: str) -> None:
    """A `tag` takes the place of the seat's key."""
    card(painter, rect, look, colour)
    paint_face(painter, QRectF(12, 10, 88, rect.height() - 20), profile, colour)
    if on_tv(painter):
        text(painter, band(rect, 6, 64, 112, 10), profile.name, 34, BONE, Face.MARKER)
        text(painter, band(rect, 70, 32, 112), profile.species, 19, DIM)
        text(painter, band(rect, 70, 32), tag or look.key, 18, colour if tag else DIM, Face.BOLD, RIGHT)
        return
    text(painter, band(rect, 12, 46, 112, 120 if len(tag) > 3 else 70), profile.name, 34, BONE, Face.MARKER)
    text(painter, band(rect, 60, 30, 112, 10), f"{profile.species} · {stats_line(profile)}", 19, DIM)
    text(painter, band(rect, 12, 28), tag or look.key, 18, colour if tag else DIM, Face.BOLD, RIGHT)


def paint_species(painter: QPainter, rect: QRectF, look: Look, profile: Profile, colour: QColor) -> None:
    card(painter, rect, look, colour, INK)
    paint_face(painter, band(rect, 10, rect.height() - 50), profile, colour if look.chosen else LINE)
    text(
        painter,
        band(rect, rect.height() - 42, 36, 8, 8),
        look.label,
        21,
        BONE if look.chosen else DIM,
        Face.HEADING,
        CENTRE,
    )


def paint_remark(painter: QPainter, rect: QRectF, wordings: tuple[str, ...], size: int, colour: QColor) -> None:
    """The longest wording is first."""
    line = rect.adjusted(4, 0, 0, 0)
    text(painter, line, fitting(painter, line.width(), Face.TEXT, *wordings), size, colour)


def paint_pip(painter: QPainter, rect: QRectF, look: Look, value: int, filled: bool, colour: QColor) -> None:
    box(painter, rect, colour if filled else INK, pen(BONE, 3) if look.lit else None if filled else pen(LINE, 2), 12)
    text(painter, rect, str(value), 26, INK if filled else DIM, Face.HEADING, CENTRE)


def paint_roll_button(painter: QPainter, rect: QRectF, look: Look) -> None:
    box(painter, rect, LINE if look.lit else INK, pen(LINE), 12)
    attitude = tipped(resting(6, 5, 43 if look.lit else 18), 1, -1, 32)
    paint_die(painter, Pose(rect.center().x(), rect.center().y(), rect.height() * 0.48, attitude), 6, Finish())


def paint_recruit(painter: QPainter, rect: QRectF, look: Look, profile: Profile, colour: QColor) -> None:
    card(painter, rect, look, colour, INK)
    left = 150 if on_tv(painter) else 190
    paint_face(painter, QRectF(16, 16, left - 34, rect.height() - 32), profile, colour if look.enabled else LINE)
    text(painter, band(rect, 10, 64, left, 40), profile.name, 40, look.ink, Face.MARKER)
    text(painter, band(rect, 12, 28, 22, 18), look.key, 18, DIM, Face.BOLD, RIGHT)
    text(painter, band(rect, 74, 30, left, 12), stats_line(profile), 22, colour if look.enabled else DIM, Face.BOLD)
    line = band(rect, 106, 30, left, 12)
    looks = f"{profile.species} · {profile.style}"
    text(painter, line, fitting(painter, line.width(), Face.TEXT, f"{looks} · {profile.steez}", looks), 20, DIM)
    text(
        painter,
        band(rect, 146, 40, left, 130),
        profile.build.gift if look.enabled else "In the crew",
        20,
        DIM,
        Face.BOLD,
    )


def paint_forget(painter: QPainter, rect: QRectF, look: Look) -> None:
    small_button(painter, rect, look._replace(label="Forget"))


def paint_vacancy(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, None, pen(LINE, 3, dashed=True))
