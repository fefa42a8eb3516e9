"""Rows, columns and padding. Sizes are in the units of a 1920x1080 design.

    column(heading, row(left, right.wide(300)), footer).put(room)

An item is as big as it needs to be in each direction for which it has a size, and shares the room left in any other.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from osrad_desktop.art.theme import GAP

Rect = tuple[float, float, float, float]


@dataclass(frozen=True)
class Item:
    """`put` composes it in a rectangle. Its height may depend on the width that it is given."""

    put: Callable[[Rect], object]
    width: float | None = None
    height_at: Callable[[float], float] | None = None
    share: float = 1

    def wide(self, width: float | None) -> "Item":
        return replace(self, width=width)

    def tall(self, height: float) -> "Item":
        return replace(self, height_at=lambda width: height)

    def filling(self, share: float = 1) -> "Item":
        """With no size of its own, and so many shares of the room left."""
        return replace(self, width=None, height_at=None, share=share)

    def sharing(self, share: float) -> "Item":
        """As tall as it was, with so many shares of a row's width."""
        return replace(self, width=None, share=share)


def space() -> Item:
    return Item(lambda rect: None)


def _shared(room: float, gap: float, items: Sequence[Item], sizes: Sequence[float | None]) -> list[float]:
    spare = max(0, room - gap * (len(items) - 1) - sum(size or 0 for size in sizes))
    shares = sum(item.share for item, size in zip(items, sizes, strict=True) if size is None)
    return [spare * item.share / shares if size is None else size for item, size in zip(items, sizes, strict=True)]


def row(*wanted: Item | None, gap: float = GAP) -> Item:
    """Side by side, all as tall as the tallest. Any that is None is left out."""
    items = [item for item in wanted if item]

    def widths(width: float) -> list[float]:
        return _shared(width, gap, items, [item.width for item in items])

    def height_at(width: float) -> float:
        return max(item.height_at(own) for item, own in zip(items, widths(width), strict=True) if item.height_at)

    def put(rect: Rect) -> None:
        x, y, width, height = rect
        for item, own in zip(items, widths(width), strict=True):
            item.put((x, y, own, height))
            x += own + gap

    sized = [item.width for item in items if item.width is not None]
    width = sum(sized) + gap * (len(items) - 1) if items and len(sized) == len(items) else None
    return Item(put, width, height_at if any(item.height_at for item in items) else None)


def column(*wanted: Item | None, gap: float = GAP) -> Item:
    """One under another, all as wide as the column. Any that is None is left out."""
    items = [item for item in wanted if item]

    def heights(width: float) -> list[float | None]:
        return [item.height_at(width) if item.height_at else None for item in items]

    def height_at(width: float) -> float:
        return sum(height or 0 for height in heights(width)) + gap * max(0, len(items) - 1)

    def put(rect: Rect) -> None:
        x, y, width, height = rect
        for item, own in zip(items, _shared(height, gap, items, heights(width)), strict=True):
            item.put((x, y, width, own))
            y += own + gap

    return Item(put, None, height_at if all(item.height_at for item in items) else None)


def grid(items: Iterable[Item], across: int, down: int, gap: float = GAP) -> Item:
    """Equal cells that fill the room, in reading order. There may be fewer items than cells."""
    cells = [*(item.filling() for item in items), *[space()] * (across * down)]
    return column(*(row(*cells[line * across : (line + 1) * across], gap=gap) for line in range(down)), gap=gap)


def padded(item: Item, across: float, down: float | None = None) -> Item:
    edge = across if down is None else down
    inner_height = item.height_at

    def put(rect: Rect) -> None:
        x, y, width, height = rect
        item.put((x + across, y + edge, width - 2 * across, height - 2 * edge))

    return Item(
        put,
        None if item.width is None else item.width + 2 * across,
        (lambda width: inner_height(width - 2 * across) + 2 * edge) if inner_height else None,
        item.share,
    )


def centred(item: Item) -> Item:
    """At its own size, in the middle of whatever room it is given."""

    own_height = item.height_at

    def width_in(room: float) -> float:
        return min(item.width or room, room)

    def put(rect: Rect) -> None:
        x, y, room_across, room_down = rect
        width = width_in(room_across)
        height = min(item.height_at(width), room_down) if item.height_at else room_down
        item.put((x + (room_across - width) / 2, y + (room_down - height) / 2, width, height))

    return replace(item, put=put, height_at=(lambda room: own_height(width_in(room))) if own_height else None)


def over(item: Item, *grounds: Item) -> Item:
    """With others behind it, in the same rectangle."""

    def put(rect: Rect) -> None:
        for layer in (*grounds, item):
            layer.put(rect)

    return replace(item, put=put)
