"""Rows, columns and padding. Sizes are in the units of a 1920x1080 design.

    column(heading, row(left, right.wide(300)), footer).put(room)

A block is as big as it needs to be in each direction for which it has a size, and shares the room left in any other.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from osrad_desktop.art.theme import GAP

Rect = tuple[float, float, float, float]


@dataclass(frozen=True)
class Block:
    """`put` composes it in a rectangle. Its height may depend on the width that it is given."""

    put: Callable[[Rect], object]
    width: float | None = None
    height_at: Callable[[float], float] | None = None
    share: float = 1

    def wide(self, width: float | None) -> "Block":
        return replace(self, width=width)

    def tall(self, height: float) -> "Block":
        return replace(self, height_at=lambda width: height)

    def filling(self, share: float = 1) -> "Block":
        """With no size of its own, and so many shares of the room left."""
        return replace(self, width=None, height_at=None, share=share)

    def sharing(self, share: float) -> "Block":
        """As tall as it was, with so many shares of a row's width."""
        return replace(self, width=None, share=share)


def space() -> Block:
    return Block(lambda rect: None)


def _shared(room: float, gap: float, blocks: Sequence[Block], sizes: Sequence[float | None]) -> list[float]:
    spare = max(0, room - gap * (len(blocks) - 1) - sum(size or 0 for size in sizes))
    shares = sum(block.share for block, size in zip(blocks, sizes, strict=True) if size is None)
    return [spare * block.share / shares if size is None else size for block, size in zip(blocks, sizes, strict=True)]


def row(*wanted: Block | None, gap: float = GAP) -> Block:
    """Side by side, all as tall as the tallest. Any that is None is left out."""
    blocks = [block for block in wanted if block]

    def widths(width: float) -> list[float]:
        return _shared(width, gap, blocks, [block.width for block in blocks])

    def height_at(width: float) -> float:
        return max(block.height_at(own) for block, own in zip(blocks, widths(width), strict=True) if block.height_at)

    def put(rect: Rect) -> None:
        x, y, width, height = rect
        for block, own in zip(blocks, widths(width), strict=True):
            block.put((x, y, own, height))
            x += own + gap

    sized = [block.width for block in blocks if block.width is not None]
    width = sum(sized) + gap * (len(blocks) - 1) if blocks and len(sized) == len(blocks) else None
    return Block(put, width, height_at if any(block.height_at for block in blocks) else None)


def column(*wanted: Block | None, gap: float = GAP) -> Block:
    """One under another, all as wide as the column. Any that is None is left out."""
    blocks = [block for block in wanted if block]

    def heights(width: float) -> list[float | None]:
        return [block.height_at(width) if block.height_at else None for block in blocks]

    def height_at(width: float) -> float:
        return sum(height or 0 for height in heights(width)) + gap * max(0, len(blocks) - 1)

    def put(rect: Rect) -> None:
        x, y, width, height = rect
        for block, own in zip(blocks, _shared(height, gap, blocks, heights(width)), strict=True):
            block.put((x, y, width, own))
            y += own + gap

    return Block(put, None, height_at if all(block.height_at for block in blocks) else None)


def grid(blocks: Iterable[Block], across: int, down: int, gap: float = GAP) -> Block:
    """Equal cells that fill the room, in reading order. There may be fewer blocks than cells."""
    cells = [*(block.filling() for block in blocks), *[space()] * (across * down)]
    return column(*(row(*cells[line * across : (line + 1) * across], gap=gap) for line in range(down)), gap=gap)


def padded(block: Block, across: float, down: float | None = None) -> Block:
    edge = across if down is None else down
    inner_height = block.height_at

    def put(rect: Rect) -> None:
        x, y, width, height = rect
        block.put((x + across, y + edge, width - 2 * across, height - 2 * edge))

    return Block(
        put,
        None if block.width is None else block.width + 2 * across,
        (lambda width: inner_height(width - 2 * across) + 2 * edge) if inner_height else None,
        block.share,
    )


def centred(block: Block) -> Block:
    """At its own size, in the middle of whatever room it is given."""

    own_height = block.height_at

    def width_in(room: float) -> float:
        return min(block.width or room, room)

    def put(rect: Rect) -> None:
        x, y, room_across, room_down = rect
        width = width_in(room_across)
        height = min(block.height_at(width), room_down) if block.height_at else room_down
        block.put((x + (room_across - width) / 2, y + (room_down - height) / 2, width, height))

    return replace(block, put=put, height_at=(lambda room: own_height(width_in(room))) if own_height else None)


def over(block: Block, *grounds: Block) -> Block:
    """With others behind it, in the same rectangle."""

    def put(rect: Rect) -> None:
        for layer in (*grounds, block):
            layer.put(rect)

    return replace(block, put=put)
