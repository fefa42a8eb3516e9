"""The one frame for a dialog, the one for a whole page, and the one pager."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.theme import BONE, DIM, Face
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Block, centred, column, padded, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.sheet import WHOLE

T = TypeVar("T")


def _top_line(parts: Parts, title: Block, tools: Sequence[Command | Block]) -> Block:
    return row(title, *(centred(parts.tool(tool) if isinstance(tool, Command) else tool) for tool in tools))


def dialog(
    parts: Parts,
    title: str,
    body: Block,
    close: Callable[[], object] | None,
    *tools: Command | Block,
    width: float = 1320,
    close_keys: tuple[str, ...] = (),
    sidebar: Block | None = None,
) -> None:
    """A panel in the middle of the window. It is as tall as its body, or as the window if that has no height.

    With no `close` it is a question, which one of its own buttons must answer.
    """
    if close:
        top = _top_line(parts, parts.title(title), (*tools, Command("Close", close, "Esc", other_keys=close_keys)))
    else:
        top = parts.title(title, CENTRE)
    inside = padded(row(sidebar, column(top, body), gap=40), 8, 0)
    panel = parts.panel(inside, parts.sizes.padding - 8).wide(width)
    padded(centred(panel), 24, 32).put(WHOLE)


def page(parts: Parts, title: str, body: Block, back: Command, *tools: Command | Block) -> None:
    """A screen that fills the window, with the way `back` in its top right corner."""
    top = _top_line(parts, parts.line(title, parts.sizes.page_title, BONE, Face.HEADING), (*tools, back))
    padded(column(top, body.filling(), gap=22), 60, 32).put(WHOLE)


class Pager:
    """Which page of a long list is shown. `turned` is called once it has changed."""

    def __init__(self, turned: Callable[[], object]) -> None:
        self.page = 0
        self._pages = 1
        self._turned = turned

    def window(self, total: int, per_page: int) -> range:
        """The places in the list that are on this page. If the list has shrunk past it, that is now its last."""
        self._pages = max(1, -(-total // per_page))
        self.page = min(self.page, self._pages - 1)
        return range(total)[self.page * per_page : (self.page + 1) * per_page]

    def shown(self, things: Sequence[T], per_page: int) -> list[T]:
        return [things[place] for place in self.window(len(things), per_page)]

    def turn_to(self, page: int) -> None:
        self.page = page
        self._turned()

    def buttons(
        self, parts: Parts, labels: tuple[str, str] = ("Previous", "Next"), keys: tuple[str, str] = ("Left", "Right")
    ) -> Block | None:
        """None if there is only one page. Ask what is shown first."""
        if self._pages == 1:
            return None
        first = "This is the first page." if self.page == 0 else None
        last = "This is the last page." if self.page + 1 == self._pages else None
        return row(
            parts.tool(Command(labels[0], partial(self.turn_to, self.page - 1), keys[0], first)),
            parts.line(f"{self.page + 1} of {self._pages}", 0, DIM, Face.BOLD, CENTRE).wide(170),
            parts.tool(Command(labels[1], partial(self.turn_to, self.page + 1), keys[1], last)),
            gap=4,
        )
