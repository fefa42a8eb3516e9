"""The ledger, open on the table."""

from collections.abc import Callable, Sequence
from functools import partial

from osrad_desktop.art.ouroboros import book, offers
from osrad_desktop.art.theme import SUN, Face
from osrad_desktop.engine.flow import Answer
from osrad_desktop.engine.ouroboros.ledger import ALLY_SKILLS, MendEntry, StrikeEntry, WriteEntry, why_no_room
from osrad_desktop.engine.ouroboros.state import ALLY_SK, FORTUNES, Entry, Fortune
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.play.ouroboros.ledger_words import MANY, ONE, entry_words, ideas
from osrad_desktop.ui.kit.commands import Catch, Command
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.ouroboros.desk import LOWER, UPPER, Desk, Host
from osrad_desktop.ui.referee.places import ACTION

HANDWRITING = (Face.MARKER, 36, SUN)
_LINES = 6
# The last line is for turning the page.
_A_PAGE = _LINES - 1
_LINE_HEIGHT = 75


def _line(page: int, number: int, lines: int = 1) -> Rect:
    x, y, width, _ = ACTION
    return (x + (width // 2 + 48 if page else 76), y + 112 + _LINE_HEIGHT * number, 812, _LINE_HEIGHT * lines - 3)


class AtTheBook(Desk):
    """The book lies open at one `kind`, with one entry `marked`."""

    owns_action = True

    def __init__(self, host: Host, kind: Fortune = Fortune.FRIEND) -> None:
        super().__init__(host)
        self.kind = kind
        self.marked: int | None = None
        self.leaf = self.picked(0)
        self.idea = self.picked(0)
        self.skill = self.picked(ALLY_SK)

    def title(self) -> str:
        return MANY[self.kind]

    def entries(self) -> list[Entry]:
        """The latest first, and what is struck out last."""
        entries = (entry for entry in reversed(self.state.ledger) if entry.kind is self.kind)
        return sorted(entries, key=lambda entry: entry.struck)

    def why_not_browse(self) -> str | None:
        return None

    def turn(self, kind: Fortune) -> None:
        self.kind = kind
        self.marked = None
        self.leaf.pick(0)

    def mark(self, entry: Entry) -> None:
        self.marked = entry.id
        self.leaf.pick(self.entries().index(entry) // _A_PAGE)

    def compose_action(self) -> None:
        ui = self.ui
        why_not = self.why_not_browse()
        ui.picture(ACTION, book.paint_book)
        for page, title in enumerate(("The ledger", self.title())):
            ui.picture(_line(page, -1), book.paint_page_title, title, says=title)
        for number, kind in enumerate(FORTUNES):
            names = tuple(entry.name for entry in reversed(self.state.held(kind)))
            turn = Command(MANY[kind], partial(self.turn, kind), why_not=why_not, says=f"{MANY[kind]}: {len(names)}")
            ui.press(_line(0, number), turn, book.paint_contents, kind, names, chosen=kind is self.kind)
        entries = self.entries()
        leaves = max(1, -(-len(entries) // _A_PAGE))
        leaf = self.leaf.value % leaves
        for number, entry in enumerate(entries[leaf * _A_PAGE :][:_A_PAGE]):
            label = entry_words(entry) + ", struck out" * entry.struck
            mark = partial(self.mark, entry)
            ui.button(_line(1, number), label, mark, book.paint_entry, entry, chosen=entry.id == self.marked)
        if not entries:
            nothing = f"No {MANY[self.kind].lower()} yet"
            ui.picture(_line(1, 0, _LINES), book.paint_blank_page, self.kind, nothing, says=nothing)
        if leaves > 1:
            x, y, width, _ = _line(1, _LINES - 1)
            label = f"Page {leaf + 1} of {leaves}"
            ui.button((x + width - 260, y + 12, 250, 56), label, self.leaf.to(leaf + 1), offers.paint_idea)
            ui.offer(Command("Turn the page", self.leaf.to(leaf + 1), "PgDown"))

    def pen(self, prompt: str, name: Draft, write: Callable[[], object]) -> None:
        """The line for a name, and beside an ally's its SK."""
        x, y, width, height = UPPER
        if self.kind is Fortune.ALLY:
            width -= 312
            span = (ALLY_SKILLS[0], ALLY_SKILLS[-1])
            self.stepper((x + width + 12, y, 300, height), "SK", self.skill.value, span, self.skill.pick)
        self.ui.draft_field((x, y, width, height), prompt, name, NAME_LIMIT, write, HANDWRITING, catch=Catch.EVERYTHING)

    def ask_for_a_name(self, answer: Callable[[str, int], Answer]) -> None:
        typed = self.draft("entry")
        suggested = ideas(self.state, self.kind)
        own = typed.text.strip()
        name = own or (suggested[self.idea.value % len(suggested)] if suggested else "")
        write = partial(self.host.send, answer(name, self.skill.value), typed)
        self.pen(f"Name {ONE[self.kind]}, or pick one below", typed, write)
        suggest(self, suggested, name, partial(self._take_idea, typed))
        self.main("Write it in", write, why_no_room(self.state) or (None if name else "Type a name first."))

    def _take_idea(self, typed: Draft, place: int) -> None:
        typed.clear()
        self.idea.pick(place)


def suggest(desk: Desk, names: Sequence[str], chosen: str, pick: Callable[[int], object]) -> None:
    """A row of cards, which the arrows step along."""
    for place, (name, room) in enumerate(zip(names, columns(LOWER, max(3, len(names)), 12), strict=False)):
        desk.ui.button(room, name, partial(pick, place), offers.paint_idea, chosen=name == chosen)
    if names:
        at = names.index(chosen) if chosen in names else -1
        desk.ui.offer(Command("The suggestion before", partial(pick, (at - 1) % len(names)), "Left"))
        desk.ui.offer(Command("The next suggestion", partial(pick, (at + 1) % len(names)), "Right"))


class Ledger(AtTheBook):
    def mark(self, entry: Entry) -> None:
        self.skill.value = entry.sk
        super().mark(entry)

    def compose(self) -> None:
        place = FORTUNES.index(self.kind)
        for label, key, step in (("The heading above", "Up", -1), ("The heading below", "Down", 1)):
            self.ui.offer(Command(label, partial(self.turn, FORTUNES[(place + step) % len(FORTUNES)]), key))
        if entry := next((entry for entry in self.entries() if entry.id == self.marked), None):
            self._mend(entry)
        else:
            self.ask_for_a_name(partial(WriteEntry, self.kind))
        self.back("Close the book")

    def _mend(self, entry: Entry) -> None:
        name = self.draft(f"entry/{entry.id}", entry.name)
        keep = partial(self._send, MendEntry(entry.id, name.text, self.skill.value), name)
        self.pen("Its name", name, keep)
        strike, leave = columns(LOWER, 2, 12)
        striking = partial(self._send, StrikeEntry(entry.id, not entry.struck), name)
        self.ui.button(strike, "Restore it" if entry.struck else "Strike it out", striking, offers.paint_idea)
        self.ui.button(leave, "Write another", partial(self.turn, self.kind), offers.paint_idea)
        self.main("Keep it so", keep)

    def _send(self, answer: Answer, name: Draft) -> None:
        if self.host.send(answer, name):
            self.turn(self.kind)
