"""The weekend as a poster."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, band, box, inset, pen
from osrad_desktop.art.ink import path_of, placed
from osrad_desktop.art.osrad.panels.medal import paint_medal
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.theme import BONE, DIM, INK, LEGEND, LINE, PANEL, PINK, SKATER_COLOURS, SUN, Face
from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.score import closing_host, last_part
from osrad_desktop.engine.osrad.sk8 import Sk8Began, Sk8Ended
from osrad_desktop.engine.osrad.skater import MAX_CREW, Clip
from osrad_desktop.engine.osrad.state import DAYS, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.export.osrad.paper.cover_shot import paint_cover_shot
from osrad_desktop.export.osrad.paper.stationery import CREDIT
from osrad_desktop.export.paper.lettering import letter
from osrad_desktop.play.osrad.highlights import best_clip, best_trick
from osrad_desktop.play.osrad.medals import labels_of, medal_of
from osrad_desktop.play.osrad.words import on_feature

SIZE = QRectF(0, 0, 1600, 2400)
_MARGIN = 56
_GAP = 16
_PITCH = 62
# A line's names take two rows.
_LINE_PITCH = 96
# A card with no clips on it.
_HEAD = 168


def poster(state: Weekend, log: Sequence[Event], take_backs: int = 0) -> QImage:
    *_, image = poster_in_stages(state, log, take_backs)
    return image


def poster_in_stages(state: Weekend, log: Sequence[Event], take_backs: int) -> Iterator[QImage]:
    """The one picture, after each of its slow parts. It is whole the last time."""
    image = QImage(SIZE.size().toSize(), QImage.Format.Format_RGB32)
    image.fill(INK)
    met = _legends_met(log)
    billed, others = _billing(state)
    most = max(len(state.skaters[seat].clips) for seat in billed)
    # The picture takes whatever room the parts and the Legends leave.
    rows = max(1, -(-most // _lanes(state)))
    height = 140 + 2 * _pitch(state) if len(state.skaters) == 1 else _HEAD + _pitch(state) * rows
    below = _HEAD + _GAP if others else 0
    parts = band(SIZE, SIZE.height() - 116 - (124 if met else 0) - below - height, height, _MARGIN, _MARGIN)
    shot = band(SIZE, 0, parts.top() - 196, 0, 0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_cover_shot(painter, shot, 500, state)
        yield image
        _title(painter, state)
        yield image
        _caption(painter, band(SIZE, shot.bottom() + 18, 140, _MARGIN, _MARGIN), state)
        width = (parts.width() + _GAP) / len(billed)
        for place, seat in enumerate(billed):
            _part(painter, QRectF(parts.x() + place * width, parts.y(), width - _GAP, height), state, seat)
            yield image
        for place, seat in enumerate(others):
            _part(painter, QRectF(parts.x() + place * width, parts.bottom() + _GAP, width - _GAP, _HEAD), state, seat)
        if not state.prompt and (host := closing_host(state)):
            _hosts_last_part(painter, QRectF(parts.x(), shot.bottom() - 160, 760, 136), state, host)
        _legends(painter, band(SIZE, parts.bottom() + below + 22, 102, _MARGIN, _MARGIN), met)
        _credit(painter, band(SIZE, SIZE.height() - 96, 48, _MARGIN, _MARGIN), state, take_backs)
        if medal := medal_of(state, take_backs):
            paint_medal(painter, QRectF(parts.right() - 200, shot.bottom() - 290, 208, 260), medal)
        painter.strokePath(path_of("M0 0 1600 0 1600 2400 0 2400 Z"), pen(BONE, 36))
    yield image


def _billing(state: Weekend) -> tuple[list[int], list[int]]:
    """The seats whose clips are listed, which are the four best, and the rest."""
    ranked = sorted(range(len(state.skaters)), key=lambda seat: -state.skaters[seat].total)
    return sorted(ranked[:MAX_CREW]), sorted(ranked[MAX_CREW:])


def _has_lines(state: Weekend) -> bool:
    return any(clip.links for skater in state.skaters for clip in skater.clips)


def _unit(state: Weekend) -> float:
    """A solo skater's clips are set larger."""
    return 80 / _PITCH if len(state.skaters) == 1 else 1


def _pitch(state: Weekend) -> float:
    return _unit(state) * (_LINE_PITCH if _has_lines(state) else _PITCH)


def _lanes(state: Weekend) -> int:
    """The columns that a skater's clips are set in."""
    return 2 if len(state.skaters) <= 2 else 1


def _title(painter: QPainter, state: Weekend) -> None:
    with placed(painter, SIZE.center().x(), 76, turn=-3):
        for drop, colour in ((4, INK), (0, SUN)):
            crew = f"{state.crew_name} present"
            letter(painter, QRectF(drop - 700, drop, 1400, 96), crew, 66, colour, Face.MARKER, CENTRE)
        for drop, colour in ((16, INK), (8, PINK), (0, BONE)):
            room = QRectF(drop - 725, drop + 88, 1440, 300)
            letter(painter, room, state.video_name, 200, colour, Face.HEADING, CENTRE)


def _caption(painter: QPainter, rect: QRectF, state: Weekend) -> None:
    if not (best := best_clip(state)):
        words = "Coming soon" if state.prompt else "All slams, no clips"
        letter(painter, band(rect, 0, 92, 0, 0), words, 68, SUN, Face.HEADING, CENTRE)
        letter(
            painter, band(rect, 92, 44, 0, 0), "Three days. One camera. An empty city.", 30, BONE, Face.MARKER, CENTRE
        )
        return
    seat, clip = best
    spot = state.spots[clip.spot]
    shown = best_trick(clip)
    dice = 68 * (1.2 * len(shown.dice) - 0.2)
    letter(painter, band(rect, 0, 88, 0, dice + 30), shown.trick.name, 66, SKATER_COLOURS[seat], Face.HEADING)
    paint_row(painter, rect.right() - dice, rect.y() + 10, shown.dice, 68)
    where = f"{on_feature(spot.feature(shown.feature).name)}, {spot.name}, day {clip.day}"
    line = f"Part of a line of {len(clip.landings)}, for " if clip.links else ""
    words = f"{state.name_of(seat)}, {where}. {line}{count(clip.points, 'point')}."
    letter(painter, band(rect, 88, 52, 0, 0), words, 32, BONE, Face.MARKER)


def _part(painter: QPainter, rect: QRectF, state: Weekend, seat: int) -> None:
    skater = state.skaters[seat]
    colour = SKATER_COLOURS[seat]
    solo = len(state.skaters) == 1
    closes = not state.prompt and seat in last_part(state)
    box(painter, rect, PANEL, pen(colour, 5) if closes else None, 22)
    side, left = (236, 286) if solo else (112, 140)
    paint_portrait(painter, QRectF(rect.x() + 16, rect.y() + 28, side, side), skater.profile, colour)
    beside = 250 if solo else 0
    letter(painter, band(rect, 26, 72, left, 14 + beside), skater.name, 50 if solo else 42, BONE, Face.MARKER)
    if solo:
        letter(
            painter, band(rect, 26, 72, rect.width() - 260, 28), f"{skater.total} PTS", 54, colour, Face.HEADING, RIGHT
        )
        clips = band(rect, 120, rect.height() - 140, left, 14)
    else:
        letter(painter, band(rect, 98, 46, left, 14), f"{skater.total} PTS", 36, colour, Face.HEADING)
        clips = band(rect, 154, rect.height() - _HEAD, 14, 10)
    if closes:
        _sticker(painter, rect.x() + (140 if solo else rect.width() - 124), rect.y() - 4, "Last Part", colour)
    if not clips.height():
        return
    lanes = 3 if solo else _lanes(state)
    pitch = _pitch(state)
    width = clips.width() / lanes
    for slot, clip in enumerate(skater.clips):
        cell = QRectF(clips.x() + slot % lanes * width, clips.y() + slot // lanes * pitch, width, pitch)
        _clip(painter, cell, clip, _unit(state))
    if not skater.clips:
        words = "Nothing on film yet" if state.prompt else "Some great slams, though"
        letter(painter, clips, words, 26, DIM, Face.MARKER, LEFT if solo else CENTRE)


def _hosts_last_part(painter: QPainter, rect: QRectF, state: Weekend, host: Legend) -> None:
    box(painter, rect, PANEL, pen(LEGEND, 5), 22)
    paint_portrait(painter, QRectF(rect.x() + 16, rect.y() + 16, 104, 104), host, LEGEND)
    letter(painter, band(rect, 30, 84, 140, 230), host.name, 46, BONE, Face.MARKER)
    total = f"{state.season_try.host_total} PTS"
    letter(painter, band(rect, 30, 84, rect.width() - 220, 24), total, 46, LEGEND, Face.HEADING, RIGHT)
    _sticker(painter, rect.x() + 252, rect.y() - 4, "Last Part", LEGEND)


def _clip(painter: QPainter, rect: QRectF, clip: Clip, unit: float) -> None:
    """The dice of a line's tricks are side by side, half a die apart."""
    named = min(54 * unit, rect.height() - 34 * unit)
    points = QRectF(rect.x(), rect.y(), 48 * unit, rect.height() - 6 * unit)
    letter(painter, points, str(clip.points), int(28 * unit), SUN, Face.HEADING, CENTRE)
    letter(painter, band(rect, 0, named, 56 * unit, 4), sentence(clip.name), int(21 * unit), BONE, Face.BOLD)
    across = sum(1.2 * len(landing.dice) + 0.5 for landing in clip.landings) - 0.7
    size = min(24 * unit, (rect.width() - 63 * unit) / across)
    x = rect.x() + 57 * unit
    for landing in clip.landings:
        x += paint_row(painter, x, rect.y() + named + unit, landing.dice, size) + 0.7 * size


def _sticker(painter: QPainter, x: float, y: float, words: str, colour: QColor) -> None:
    with placed(painter, x, y, turn=-4):
        box(painter, label := QRectF(-112, -25, 224, 50), colour, pen(INK, 4), 10)
        letter(painter, inset(label, 10, 2), words, 30, INK, Face.HEADING, CENTRE)


def _legends_met(log: Sequence[Event]) -> dict[Legend, list[bool]]:
    """Whether the crew won each game that has ended."""
    met: dict[Legend, list[bool]] = {}
    for event in log:
        if isinstance(event, Sk8Began):
            met.setdefault(Legend(event.legend.number), [])
        elif isinstance(event, Sk8Ended):
            met.setdefault(Legend(event.legend.number), []).append(event.won)
    return met


def _legends(painter: QPainter, rect: QRectF, met: dict[Legend, list[bool]]) -> None:
    if not met:
        return
    width = min(400, (rect.width() - 190) / len(met))
    left = rect.center().x() - (190 + width * len(met)) / 2
    side = min(rect.height(), width * 0.4)
    letter(painter, QRectF(left, rect.y(), 170, rect.height()), "Local Legends", 30, LEGEND, Face.HEADING)
    for place, (legend, games) in enumerate(met.items()):
        cell = QRectF(left + 190 + place * width, rect.y(), width, rect.height())
        paint_portrait(painter, QRectF(cell.x(), cell.center().y() - side / 2, side, side), legend, LEGEND)
        tallies = (f"{word} {games.count(won)}" for word, won in (("won", True), ("lost", False)) if won in games)
        letter(painter, band(cell, 6, 54, side + 10, 6), legend.name, 27, BONE, Face.MARKER)
        result = f"We {', '.join(tallies)}" if games else "Game on"
        letter(painter, band(cell, 58, 28, side + 10, 0), result, 22, DIM, Face.TEXT)


def _credit(painter: QPainter, rect: QRectF, state: Weekend, take_backs: int) -> None:
    facts = ["Filmed in Glimmerhold"]
    if state.prompt:
        facts = [f"Still filming in Glimmerhold: day {state.day} of {DAYS}" if state.day else "Scouting Glimmerhold"]
    if state.challenge:
        facts.append(f"Challenge {state.challenge}")
    facts += map(sentence, labels_of(state, take_backs))
    painter.fillRect(band(rect, 0, 2, 0, 0), LINE)
    letter(painter, band(rect, 12, 44, 0, 480), "  ·  ".join(facts), 26, BONE, Face.BOLD)
    letter(painter, band(rect, 12, 44, rect.width() - 460, 0), CREDIT, 26, DIM, Face.BOLD, RIGHT)
