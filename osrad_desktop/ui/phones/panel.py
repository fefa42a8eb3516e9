"""The QR code, for any screen on which phones may join."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from osrad_desktop.art.draw import CENTRE, TOP_CENTRE, box
from osrad_desktop.art.theme import BONE, INK, SUN
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.layout import Block, column
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.phones.addresses import reaches_phones
from osrad_desktop.ui.phones.switch import phones_of

# In modules. A scanner needs this much blank round the code.
_QUIET = 4


def panel(parts: Parts, ui: Shell) -> Block:
    """For while phones are on. It fills the room that it is given."""
    return parts.panel(invitation(parts, ui), 20)


def invitation(parts: Parts, ui: Shell) -> Block:
    phones = phones_of(ui)
    if reaches_phones(phones.address):
        advice = parts.text("Be on this computer's Wi-Fi, and point your camera here.", 28, align=TOP_CENTRE)
    else:
        advice = parts.text(f"No phone can reach {phones.address}. Is this computer on Wi-Fi?", 28, SUN, align=CENTRE)
    code = parts.picture(_paint_code, phones.url, says="The QR code that phones scan to join")
    return column(parts.title("Scan to join", CENTRE), code, advice)


@lru_cache(1)
def _code(url: str) -> QImage:
    import segno

    rows = list(segno.make_qr(url, error="m").matrix_iter(border=_QUIET))
    image = QImage(len(rows), len(rows), QImage.Format.Format_RGB32)
    for down, modules in enumerate(rows):
        for across, dark in enumerate(modules):
            image.setPixelColor(across, down, INK if dark else BONE)
    return image


def _paint_code(painter: QPainter, rect: QRectF, url: str) -> None:
    side = min(rect.width(), rect.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(rect.center())
    box(painter, square, BONE)
    image = _code(url)
    inside = QRectF(image.rect()).adjusted(_QUIET, _QUIET, -_QUIET, -_QUIET)
    margin = side * _QUIET / image.width()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.drawImage(square.adjusted(margin, margin, -margin, -margin), image, inside)
