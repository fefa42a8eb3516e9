"""The searchable rulebook."""

from functools import partial

from PySide6.QtGui import QTextCharFormat, QTextCursor, QTextFrameFormat, QTextLength, QTextTable

from osrad_desktop.art import controls
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, SUN, Face, font
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.play.pages import Page
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.reader import Reader
from osrad_desktop.ui.kit.screen import Screen


class Rulebook(Screen):
    fits_tv = False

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
        ui.picture((120, 40, 1680, 1000), controls.panel)
        ui.field((150, 70, 360, 56), "Search the rules  ( / )", self.search, self._look_for, NAME_LIMIT, key="/")
        for index, page in enumerate(found):
            rect = (150, 146 + index * 62, 360, 54)
            turn = partial(self._turn_to, page)
            ui.button(rect, page.title, turn, controls.tab, INK, chosen=page == self.page)
        ui.button((1566, 66, 204, 60), "Close", ui.shut, key="Esc")
        if not found:
            ui.label((556, 62, 990, 70), f"No rule mentions “{self.search.strip()}”.", 30, DIM)
            return
        at = found.index(self.page)
        ui.on_key("Left", partial(self._turn_to, found[at - 1]))
        ui.on_key("Right", partial(self._turn_to, found[(at + 1) % len(found)]))
        ui.label((552, 62, 990, 70), self.page.title, 44, BONE, Face.HEADING)
        reader = ui.piece(Rulebook, (556, 146, 1214, 870), Reader)
        reader.setAccessibleName(self.page.title)
        reader.fill((self.page, wanted), partial(_write, self.page, wanted))
        reader.take_keys(ui)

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
