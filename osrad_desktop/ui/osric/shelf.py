"""The stat blocks that are kept from game to game."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.osric.muster import paint_thumbnail
from osrad_desktop.engine.osric.stat_block import StatBlock
from osrad_desktop.engine.record import forbid
from osrad_desktop.play.game import KeepsakeKind
from osrad_desktop.store import keepsakes
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.osric.looks import look_of


def in_brief(block: StatBlock) -> str:
    known = (("HD", block.hit_dice or None), ("AC", block.armour_class))
    return " · ".join(f"{label} {value}" for label, value in known if value is not None) or "No numbers"


class Shelf:
    def __init__(self, ui: Shell) -> None:
        self._ui = ui
        self.blocks: list[StatBlock] = []
        ui.attempt(self.read)

    def read(self) -> None:
        kept = keepsakes.kept(self._ui.store.connection, StatBlock)
        self.blocks = sorted(kept, key=lambda block: block.name.casefold())

    def named(self, name: str) -> StatBlock | None:
        return next((block for block in self.blocks if block.name.casefold() == name.casefold()), None)

    def keep(self, block: StatBlock) -> None:
        """One that had its name goes to Recently deleted."""
        self.rewrite(self.named(block.name), block)

    def rewrite(self, old: StatBlock | None, block: StatBlock) -> None:
        if block == old:
            return
        forbid(None if self.named(block.name) in (None, old) else f"A block called {block.name} is already kept.")
        changes: dict[str, StatBlock | None] = {old.name: None} if old else {}
        changes[block.name] = block
        keepsakes.edit(self._ui.store.connection, StatBlock, changes, to_bin=old.name if old else "")
        self.read()

    def forget(self, block: StatBlock) -> None:
        keepsakes.forget(self._ui.store.connection, block)
        self.read()


def _paint(painter: QPainter, rect: QRectF, block: StatBlock) -> None:
    paint_thumbnail(painter, rect, look_of(block))


KEEPSAKE = KeepsakeKind(StatBlock, "Stat blocks", "B", "No stat blocks in the bin.", in_brief, _paint)
