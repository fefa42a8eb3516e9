"""Where each layout puts its cards, in units of a picture whose short side is 1080."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from osrad_desktop.art.draw import rect_of
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import within
from osrad_desktop.ui.kit.sheet import columns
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
        return self._span(self.street, self.caption, self.table) if self.screen else None

    @staticmethod
    def _span(*cards: Rect | None) -> Rect:
        whole = QRectF()
        for card in filter(None, cards):
            whole |= QRectF(*card)
        return rect_of(whole)

    @property
    def title(self) -> Rect:
        """Where the title card goes, which is clear of the cameras."""
        whole = QRectF(*self._span(*((self.street, self.caption, self.table) if self.cameras else self.cards.values())))
        height = min(whole.height(), whole.width() * 0.7)
        return whole.x(), whole.center().y() - height / 2, whole.width(), height


_WIDE = {
    StreamLayout.WHOLE_TABLE: Plan(
        (24, 20, 800, 100),
        (838, 20, 1058, 100),
        (24, 134, 800, 792),
        (838, 134, 1058, 246),
        (838, 394, 1058, 532),
        (24, 940, 1872, 124),
    ),
    StreamLayout.LOWER_THIRD: Plan(
        caption=(24, 600, 920, 244), clocks=(24, 854, 920, 96), table=(958, 600, 938, 350), crew=(24, 960, 1872, 106)
    ),
    StreamLayout.BOARD: Plan(caption=(60, 40, 1800, 300), table=(60, 354, 1800, 556), crew=(60, 924, 1800, 124)),
    StreamLayout.CLOCKS: Plan(masthead=(120, 290, 1680, 210), clocks=(120, 518, 1680, 270)),
    StreamLayout.CREW: Plan(crew=(90, 150, 1740, 780)),
}
_UPRIGHT = {
    StreamLayout.WHOLE_TABLE: Plan(
        (24, 92, 1032, 92),
        (24, 1452, 1032, 100),
        (24, 196, 1032, 432),
        (24, 640, 1032, 210),
        (24, 862, 1032, 454),
        (24, 1328, 1032, 110),
    ),
    StreamLayout.LOWER_THIRD: Plan(
        caption=(24, 694, 1032, 230),
        clocks=(24, 1452, 1032, 100),
        table=(24, 938, 1032, 378),
        crew=(24, 1328, 1032, 110),
    ),
    StreamLayout.BOARD: Plan(caption=(24, 300, 1032, 420), table=(24, 734, 1032, 582), crew=(24, 1328, 1032, 110)),
    StreamLayout.CLOCKS: Plan(masthead=(60, 440, 960, 170), clocks=(60, 628, 960, 800)),
    StreamLayout.CREW: Plan(crew=(40, 200, 1000, 1236)),
}
_AWAY = {
    False: Plan(away=(24, 20, 1872, 896), crew=(24, 930, 1872, 130)),
    True: Plan(away=(24, 200, 1032, 860), crew=(24, 1074, 1032, 360)),
}


def plan_of(layout: StreamLayout, upright: bool, cameras: int = 1) -> Plan:
    if layout is StreamLayout.CAMERA_CORNER:
        return _upright_with(cameras) if upright else _wide_with(cameras)
    return (_UPRIGHT if upright else _WIDE)[layout]


def _wide_with(cameras: int) -> Plan:
    """One or two cameras are in the corner. More run along the top, over the crew's cards."""
    if cameras > 2:
        return Plan(
            clocks=(798, 428, 1098, 100) if cameras == 4 else (1440, 20, 456, 256),
            street=(24, 428, 760, 308),
            caption=(24, 750, 760, 310),
            table=(798, 542, 1098, 518) if cameras == 4 else (798, 428, 1098, 632),
            crew=(24, 290, 1872, 124),
            cameras=tuple((24 + 472 * place, 20, 456, 256) for place in range(cameras)),
        )
    return Plan(
        clocks=(24, 20, 1282, 100),
        street=(24, 134, 660, 454),
        caption=(698, 134, 608, 454),
        table=(24, 602, 1282, 458),
        crew=(1320, 20 + 338 * cameras, 576, 1040 - 338 * cameras),
        cameras=tuple((1320, 20 + 338 * place, 576, 324) for place in range(cameras)),
    )


def _upright_with(cameras: int) -> Plan:
    """Phone apps cover the top tenth and the bottom quarter, so the scores and the dice keep between them."""
    alone = cameras == 1
    return Plan(
        masthead=(24, 24, 468, 110) if alone else None,
        clocks=(24, 148, 468, 288) if alone else (24, 1452, 1032, 100),
        street=(24, 570, 1032, 280),
        caption=(24, 862, 1032, 180),
        table=(24, 1054, 1032, 384),
        crew=(24, 448, 1032, 110),
        cameras=((506, 24, 550, 412),) if alone else tuple(columns((24, 24, 1032, 412), cameras, 12)),
    )


def plan_for(choices: Choices) -> Plan:
    """What one window shows."""
    if choices.piece:
        return _piece_plan(choices.piece, within(whole_for(choices), 10), choices.away)
    plan = plan_of(choices.layout, choices.upright, choices.cameras)
    if not choices.away:
        return plan
    if not plan.cameras or not (sign := plan.big_screen):
        return _AWAY[choices.upright]
    # OBS has the cameras where they are, so only what is under the sign changes.
    covered = {name: None for name, card in plan.cards.items() if QRectF(*sign).intersects(QRectF(*card))}
    return plan._replace(away=sign, **covered)  # type: ignore[arg-type]


def _piece_plan(piece: Piece, card: Rect, away: bool) -> Plan:
    if piece.seat is not None:
        return Plan(crew=card, seat=piece.seat)
    if piece is Piece.CLOCKS:
        return Plan(clocks=card)
    if away:
        return Plan(away=card)
    return Plan(table=card) if piece is Piece.DICE else Plan(caption=card)


def whole_of(upright: bool) -> Rect:
    return (0, 0, 1080, 1920) if upright else (0, 0, 1920, 1080)


def whole_for(choices: Choices) -> Rect:
    return (0, 0, *choices.piece.size) if choices.piece else whole_of(choices.upright)
