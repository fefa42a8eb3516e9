"""Where each layout puts its cards, in units of a picture whose short side is 1080."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import within
from osrad_desktop.ui.stream.choices import Choices, Piece, StreamLayout


class Plan(NamedTuple):
    masthead: Rect | None = None
    clocks: Rect | None = None
    street: Rect | None = None
    caption: Rect | None = None
    table: Rect | None = None
    crew: Rect | None = None
    cameras: tuple[Rect, ...] = ()
    # The be-right-back card.
    away: Rect | None = None
    # The one card of the crew's that is shown, if not all are.
    seat: int | None = None

    @property
    def cards(self) -> dict[str, Rect]:
        names = "masthead", "clocks", "street", "caption", "table", "crew", "away"
        return {name: card for name in names if (card := getattr(self, name))}

    @property
    def screen(self) -> Rect | None:
        """Where a replay plays."""
        return self.street or self.caption

    @property
    def big_screen(self) -> Rect | None:
        """Where a trick plays as it happens. It takes the table's place too, since the dice have had their say."""
        return self._span(self.street, self.caption, self.table) if self.street else self.caption

    @staticmethod
    def _span(*cards: Rect | None) -> Rect:
        whole = QRectF()
        for card in filter(None, cards):
            whole |= QRectF(*card)
        return whole.x(), whole.y(), whole.width(), whole.height()

    @property
    def title(self) -> Rect:
        """Where the title card goes, which is clear of the cameras."""
        whole = QRectF(*self._span(*((self.street, self.caption, self.table) if self.cameras else self.cards.values())))
        height = min(whole.height(), whole.width() * 0.7)
        return whole.x(), whole.center().y() - height / 2, whole.width(), height


_WIDE = {
    StreamLayout.WHOLE_TABLE: Plan(
        (24, 20, 860, 92),
        (898, 20, 998, 92),
        (24, 126, 1872, 344),
        (24, 484, 430, 432),
        (468, 484, 1428, 432),
        (24, 930, 1872, 130),
    ),
    StreamLayout.CAMERA_CORNER: Plan(
        (24, 20, 600, 92),
        (638, 20, 668, 92),
        (24, 126, 1282, 356),
        (24, 496, 1282, 130),
        (24, 640, 1282, 420),
        (1320, 358, 576, 702),
        cameras=((1320, 20, 576, 324),),
    ),
    StreamLayout.LOWER_THIRD: Plan(
        caption=(24, 756, 600, 300), table=(638, 756, 930, 300), clocks=(1582, 756, 314, 300)
    ),
    StreamLayout.BOARD: Plan(caption=(60, 90, 1800, 300), table=(60, 406, 1800, 584)),
    StreamLayout.CLOCKS: Plan(masthead=(120, 310, 1680, 190), clocks=(120, 518, 1680, 250)),
    StreamLayout.CREW: Plan(crew=(90, 150, 1740, 780)),
}
_UPRIGHT = {
    StreamLayout.WHOLE_TABLE: Plan(
        (24, 40, 1032, 124),
        (24, 178, 1032, 112),
        (24, 304, 1032, 480),
        (24, 798, 1032, 230),
        (24, 1042, 1032, 490),
        (24, 1546, 1032, 334),
    ),
    StreamLayout.CAMERA_CORNER: Plan(
        (24, 24, 468, 110),
        (24, 148, 468, 288),
        (24, 450, 1032, 420),
        (24, 884, 1032, 210),
        (24, 1108, 1032, 450),
        (24, 1572, 1032, 324),
        cameras=((506, 24, 550, 412),),
    ),
    StreamLayout.LOWER_THIRD: Plan(
        caption=(24, 1280, 720, 250), clocks=(758, 1280, 298, 250), table=(24, 1544, 1032, 352)
    ),
    StreamLayout.BOARD: Plan(caption=(24, 470, 1032, 420), table=(24, 906, 1032, 540)),
    StreamLayout.CLOCKS: Plan(masthead=(60, 440, 960, 170), clocks=(60, 628, 960, 850)),
    StreamLayout.CREW: Plan(crew=(40, 200, 1000, 1520)),
}


def plan_of(layout: StreamLayout, upright: bool, cameras: int = 1) -> Plan:
    return (_UPRIGHT if upright else _WIDE)[layout]


def plan_for(choices: Choices) -> Plan:
    """What one window shows."""
    if not choices.piece:
        return plan_of(choices.layout, choices.upright, choices.cameras)
    card = within(whole_for(choices), 10)
    plans = {Piece.DICE: Plan(table=card), Piece.CALL: Plan(caption=card), Piece.CLOCKS: Plan(clocks=card)}
    return plans.get(choices.piece, Plan(crew=card, seat=choices.piece.seat))


def whole_of(upright: bool) -> Rect:
    return (0, 0, 1080, 1920) if upright else (0, 0, 1920, 1080)


def whole_for(choices: Choices) -> Rect:
    return (0, 0, *choices.piece.size) if choices.piece else whole_of(choices.upright)
