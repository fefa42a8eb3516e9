"""The searchable rulebook."""

from functools import partial

from PySide6.QtGui import QTextCharFormat, QTextCursor, QTextFrameFormat, QTextLength, QTextTable

from osrad_desktop.art.theme import DIM, INK, LINE, SUN, Face, font
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.play.pages import Page
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Rect, column, grid, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.reader import Reader, reading
from osrad_desktop.ui.kit.screen import Screen

_LEAST_TABS = 14


class Rulebook(Screen):
    def __init__(self, ui: Shell, pages: tuple[Page, ...]) -> None:
        self.ui = ui
        self.pages = pages
        self.page = pages[0]
        self.search = ""

    def compose(self) -> None:
        ui = self.ui
        wanted = " ".join(self.search.split()).casefold()
        found = [page for page in self.pages if wanted in f"{page.title} {page.markdown}".replace("*", "").casefold()]
        if found and self.page not in found:
            self.page = found[0]
        parts = Parts(ui)
        if found:
            at = found.index(self.page)
            ui.offer(Command("Previous rule", partial(self._turn_to, found[at - 1]), "Left"))
            ui.offer(Command("Next rule", partial(self._turn_to, found[(at + 1) % len(found)]), "Right"))
            body = reading(ui, self.page.title, (self.page, wanted), partial(_write, self.page, wanted))
        else:
            body = column(parts.text(f"No rule mentions “{self.search.strip()}”.", 30, DIM), space())
        tabs = [parts.tab(Command(page.title, partial(self._turn_to, page)), page == self.page) for page in found]
        contents = column(parts.typing(self._put_search), grid(tabs, 1, max(_LEAST_TABS, len(self.pages)), 8))
        title = self.page.title if found else ""
        dialog(parts, title, body, ui.shut, width=1680, sidebar=contents.wide(15 * parts.sizes.text))

    def _put_search(self, rect: Rect) -> None:
        self.ui.field(rect, "Search the rules  ( / )", self.search, self._look_for, NAME_LIMIT, key="/")

    def _look_for(self, search: str) -> None:
        self.search = search
        self.ui.refresh()

    def _turn_to(self, page: Page) -> None:
        self.page = page
        self.ui.refresh()


def _write(page: Page, wanted: str, reader: Reader, zoom: float) -> None:
    reader.setMarkdown(page.markdown)
    document = reader.document()
    block = document.begin()
    while block.isValid():
        cursor = QTextCursor(block)
        spacing = block.blockFormat()
        if not cursor.currentTable():
            spacing.setTopMargin((22 if spacing.headingLevel() else 6) * zoom)
            spacing.setBottomMargin(10 * zoom)
            cursor.setBlockFormat(spacing)
        if spacing.headingLevel():
            heading = QTextCharFormat()
            heading.setFont(font(Face.HEADING, round(28 * zoom)))
            heading.setForeground(SUN)
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(heading)
        block = block.next()
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            ruled = frame.format()
            ruled.setBorderCollapse(True)
            ruled.setBorder(1)
            ruled.setBorderBrush(LINE)
            ruled.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            ruled.setCellPadding(9 * zoom)
            ruled.setWidth(QTextLength(QTextLength.Type.PercentageLength, 98))
            frame.setFormat(ruled)
    marker = QTextCharFormat()
    marker.setBackground(SUN)
    marker.setForeground(INK)
    first = hit = document.find(wanted)
    while not hit.isNull():
        hit.mergeCharFormat(marker)
        hit = document.find(wanted, hit)
    top = QTextCursor(document)
    top.setPosition(0 if first.isNull() else first.position())
    reader.setTextCursor(top)
