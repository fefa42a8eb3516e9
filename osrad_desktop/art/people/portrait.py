"""A skater or a Local Legend, head and shoulders, on a round badge."""

from zlib import crc32

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.badge import on_badge, within_rim
from osrad_desktop.art.ink import dot, lit, placed, shaded, shape, tube
from osrad_desktop.art.osrad.legend_looks import LEGEND_LOOKS
from osrad_desktop.art.people.faces import Look, Mood
from osrad_desktop.art.people.heads import HEADS
from osrad_desktop.art.people.outfits import OUTFITS, Outfit, paint_bust, paint_head
from osrad_desktop.art.theme import DANGER
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile, Species, Style

_FOLK = "#f6cba6 #e8a583 #c4875c #96603f"
_SKINS = {
    Species.GOBLIN: "#8ccb4e #a9c94a #6fbf62",
    Species.ELF: "#f8dcc0 #d9a67c #9a6a4c #b5a6dc",
    Species.ORC: "#6f9e62 #5c9a80 #8a9a5a",
}
_NATURAL = "#453651 #7a4632 #e2672c #edc25e #a8542f #d8d4e0"
_HAIR = {
    Species.GOBLIN: "#b82a5c #453651 #ffa45c #9079f0",
    Species.ELF: "#f3ecdc #f0d27a #453651 #c9485e #7fc4dc",
    Species.ORC: "#3a2f48 #a83240 #dcdae6",
}
_MOODS = (Mood.STOKED, Mood.SMUG, Mood.CHEEKY)


def dressed(who: Profile | Legend) -> tuple[Look, Outfit]:
    """The parts that someone is drawn from. The same name always gives the same face."""
    if isinstance(who, Legend):
        look, outfit = LEGEND_LOOKS[who.number - 1]
        return look._replace(mood=Mood.HOSTILE if who.hostile else look.mood, hatted=outfit.covers), outfit
    skin, hair, mood, cut = crc32(who.name.encode(errors="replace")).to_bytes(4)
    skins = _SKINS.get(who.species, _FOLK).split()
    hairs = _HAIR.get(who.species, _NATURAL).split()
    tone = QColor(skins[skin % len(skins)])
    # A beard as dark as the face under it turns a small portrait into a blot.
    shades = [shade for shade in map(QColor, hairs) if abs(shade.lightness() - tone.lightness()) > 24]
    outfit = OUTFITS[who.style]
    return Look(
        who.species, tone, shades[hair % len(shades)], _MOODS[mood % len(_MOODS)], cut % 2, outfit.covers
    ), outfit


def paint_stranger(painter: QPainter, rect: QRectF, number: int, colour: QColor, mood: Mood | None = None) -> None:
    """Somebody from another game, who is known only by a number."""
    style = (Style.LEATHERS, Style.NOBLEWEAR, Style.PATCHED, Style.CUT_OFFS)[number // len(Species) % 4]
    who = Profile(str(number), list(Species)[number % len(Species)], 0, 0, 0, style=style)
    paint_portrait(painter, rect, who, colour, mood)


def paint_portrait(
    painter: QPainter, rect: QRectF, who: Profile | Legend, colour: QColor, mood: Mood | None = None
) -> None:
    look, outfit = dressed(who)
    look = look._replace(mood=mood or look.mood)
    drop = HEADS[look.species].stoop - 5
    with on_badge(painter, rect, colour):
        with within_rim(painter):
            _backdrop(painter, colour, rays=isinstance(who, Legend))
            painter.translate(0, drop)
            paint_bust(painter, look, outfit)
        with placed(painter, 0, drop):
            paint_head(painter, look, outfit)
        if look.mood is Mood.HOSTILE:
            with placed(painter, 45, -43, turn=15):
                tube(painter, "M-9 -3 Q-3 -3 -3 -9 M3 -9 Q3 -3 9 -3 M9 3 Q3 3 3 9 M-3 9 Q-3 3 -9 3", DANGER, 2.6, 1.5)


def _backdrop(painter: QPainter, colour: QColor, *, rays: bool) -> None:
    if not rays:
        dot(painter, 0, 0, 49, lit(colour, 0.22))
        return
    for turn in range(0, 360, 30):
        with placed(painter, 0, 0, turn=turn):
            shape(painter, "M0 0 -9 -70 9 -70 Z", shaded(colour, 0.2), 0)
