"""Painted pages, as a PDF."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from osrad_desktop.art.ink import placed
from osrad_desktop.export.paper.forms import PAGE_WIDTH

_MARGIN_MM = 13
Page = Callable[[QPainter, QRectF], None]


class Paper(StrEnum):
    A4 = "A4"
    LETTER = "Letter"


_SIZES = {Paper.A4: QPageSize.PageSizeId.A4, Paper.LETTER: QPageSize.PageSizeId.Letter}


def write_pdf(draft: Path, paper: Paper, title: str, pages: Iterable[Page]) -> None:
    # Qt does not report a failed write, so it writes to memory and Python writes the file.
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(_SIZES[paper]))
    writer.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    writer.setTitle(title)
    writer.setCreator("OSRad Desktop")
    scale = writer.width() / PAGE_WIDTH
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for number, paint in enumerate(pages):
            if number:
                writer.newPage()
            with placed(painter, 0, 0, scale):
                paint(painter, QRectF(0, 0, PAGE_WIDTH, writer.height() / scale))
    # This Qt leaves the Info dictionary open. The mend is as long as the fault, so the xref table stays right.
    draft.write_bytes(bytes(buffer.data().data()).replace(b"/Trapped /False\n2\n", b"/Trapped /False>>\n", 1))
