"""The journal as a page, with a field for a note."""

from osrad_desktop.art.theme import BONE, Face
from osrad_desktop.engine.record import NOTE_LIMIT
from osrad_desktop.engine.referee import Note
from osrad_desktop.ui.app.log import log_page
from osrad_desktop.ui.kit.commands import Catch, Command
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Rect, column, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.referee.host import Host
from osrad_desktop.ui.referee.journal import tint_of
from osrad_desktop.ui.referee.secrecy import paint_secrecy, secrecy


class JournalPage(Screen):
    """One that is opened for `noting` starts in the field, and goes back to the table once the note is kept."""

    def __init__(self, screen: Host, *, noting: bool = False) -> None:
        self.ui = screen.ui
        self._screen = screen
        self._noting = noting
        self._note = screen.presenter.draft("note")
        self._secret = screen.presenter.draft("secret note")

    def compose(self) -> None:
        ui = self.ui
        # It is read out to the table, so it is always at TV size.
        ui.tv = True
        parts = Parts(ui)
        page = log_page(ui, "The journal", tuple(self._screen.lines), tint_of)
        switch = parts.card(secrecy(ui.refresh, self._secret), paint_secrecy, chosen=bool(self._secret.text))
        keep = parts.tool(Command("Note it", self._keep, "Enter", None if self._note.text.strip() else "Type a note."))
        foot = row(parts.typing(self._field), switch.wide(400), keep)
        dialog(parts, "The journal", column(page, foot), ui.shut, width=1640, close_keys=("G",))

    def _field(self, rect: Rect) -> None:
        self.ui.draft_field(
            rect,
            "Write a note" if self._noting else "Press / to write a note",
            self._note,
            NOTE_LIMIT,
            self._keep,
            (Face.TEXT, 30, BONE),
            key="/",
            grab=self._noting,
            catch=Catch.SPARE_LETTERS,
            says="Write a note",
            escaped=self.ui.shut if self._noting else None,
        )

    def _keep(self) -> None:
        note = Note(self._note.text, bool(self._secret.text))
        kept = not note.text.strip() or self._screen.send(note, self._note)
        if kept and self._noting:
            self.ui.shut()
