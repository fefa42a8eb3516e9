"""Things to take away from an adventure: its story, its sheets, and the whole of it."""

from functools import partial

from osrad_desktop.art import export_icons
from osrad_desktop.export.ouroboros.writers import Printing
from osrad_desktop.ui.app.export_dialog import ExportCard, Exports, card_row
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import row
from osrad_desktop.ui.kit.parts import Parts


class AdventureExports(Exports):
    def compose(self) -> None:
        parts = Parts(self.ui)
        chosen = (self.options or Printing()).paper
        tabs = (parts.tab(Command(paper, partial(self._pick, paper)), paper == chosen) for paper in ("A4", "Letter"))
        save = self.saving("Save as PDF", "P", f"{self.title} sheets", ".pdf", self.game_id)
        about = "A page for each character, and the ledger."
        sheets = ExportCard("The sheets", about, export_icons.paint_sheets, save, row(*tabs, gap=8))
        story, whole = self.plain_cards()
        story = story._replace(about="In chapters, with the sheets and the ledger.")
        self.frame(parts, "Take it away", self.title, card_row(parts, (story, sheets, whole)).tall(444), 1480)

    def _pick(self, paper: str) -> None:
        self.options = Printing(paper)
        self.ui.refresh()
