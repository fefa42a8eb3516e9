"""Things that creep, ooze, flap and drift."""

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.ink import dashes, dot, glow, lit, oval, placed, shaded, shape, stroke, tube
from osrad_desktop.art.people.bestiary_marks import Drawing, Pose, eye, limb, mass, plaster, shade_of, sweat
from osrad_desktop.art.pigments import WOOD
from osrad_desktop.art.theme import BONE, DANGER, INK, PINK, SUN, TEAL


def _eyes(painter: QPainter, x: float, y: float, radius: float, pose: Pose, colour: QColor = SUN) -> None:
    eye(painter, x - radius * 1.3, y, radius, pose, colour)
    eye(painter, x + radius * 1.3, y, radius * 0.9, pose, colour, far=True)


def _wounded(painter: QPainter, pose: Pose, x: float, y: float) -> None:
    if pose is Pose.HURT:
        plaster(painter, x, y, 1.1)
        sweat(painter, x - 26, y - 30)


def _fangs(painter: QPainter, x: float, y: float, scale: float = 1) -> None:
    with placed(painter, x, y, scale):
        shape(painter, "M-13 0 -9 16 -3 1 Z M3 1 9 16 13 0 Z", BONE, 2.2)


def _spider(painter: QPainter, pose: Pose, variant: int) -> None:
    hide = shade_of(variant, "#7560b0", "#96604c", "#4f8a84")
    drop = {Pose.WELL: 0, Pose.HURT: 18, Pose.FALLEN: 36}[pose]
    for side in (-1, 1):
        for knee, high, foot in ((44, 118, 58), (66, 108, 80), (84, 84, 98), (34, 70, 38)):
            if pose is Pose.FALLEN:
                leg = f"M0 -34 {side * knee * 0.8} {-high * 0.4 - 36} {side * (knee * 0.8 - 20)} {-high * 0.5 - 48}"
            else:
                leg = f"M{side * 8} {drop - 54} {side * knee} {drop - high} {side * foot} {-30} {side * (foot - 2)} -4"
            limb(painter, leg, shaded(hide, 0.1), 5.5)
    with placed(painter, 0, drop):
        with placed(painter, -18, -64 if pose is Pose.FALLEN else -94, 0.8 if pose is Pose.FALLEN else 1):
            mass(painter, "M-44 0 C-46 -56 44 -56 44 0 42 48 -42 48 -44 0 Z", hide)
            shape(painter, "M-16 -30 8 -30 -1 -16 8 -2 -16 -2 -7 -16 Z", DANGER, 2.4)
        _fangs(painter, 20, -54 if pose is Pose.FALLEN else -38, 1.2)
        mass(painter, "M-14 -60 C-14 -96 52 -96 52 -60 50 -28 -12 -28 -14 -60 Z", lit(hide, 0.12))
        _eyes(painter, 20, -57, 9, pose, DANGER)
        for x, y in ((4, -73), (15, -77), (26, -77), (37, -73)):
            dot(painter, x, y, 3.2, DANGER if pose is Pose.WELL else BONE, 1.8)
        _wounded(painter, pose, -36, -98)


def _slime(painter: QPainter, pose: Pose, variant: int) -> None:
    goo = shade_of(variant, "#9be04a", "#45c9dc", "#ff8fb3", "#f0b83c")
    if pose is Pose.FALLEN:
        mass(painter, "M-84 -6 Q-88 -22 -56 -22 -40 -44 0 -40 40 -42 52 -22 90 -22 84 -6 60 4 0 2 -60 4 -84 -6 Z", goo)
        _eyes(painter, 6, -20, 9, pose)
        dot(painter, -50, -40, 6, goo, 2.6)
        return
    with saved(painter):
        painter.scale(1, 0.78 if pose is Pose.HURT else 1)
        outline = (
            "M-78 -6 Q-84 -22 -66 -28 -66 -104 -12 -122 -2 -140 12 -136 6 -128 16 -120 66 -100 66 -30 88 -22 80 -6"
        )
        mass(painter, outline + " 60 4 40 -2 20 6 -6 0 -50 6 -78 -6 Z", goo)
        stroke(painter, "M30 -102 Q44 -94 49 -80", lit(goo, 0.8), 6)
        with placed(painter, -36, -30, turn=35):
            tube(painter, "M-11 0 11 0 M-12 -2 -12 2 M12 -2 12 2", lit(goo, 0.7), 5, 1.4)
        for x, y, radius in ((-38, -66, 6), (-26, -88, 4), (48, -22, 5)):
            dot(painter, x, y, radius, lit(goo, 0.5))
        shape(painter, "M-8 -44 Q14 -56 40 -44 38 -20 16 -22 -6 -20 -8 -44 Z", shaded(goo, 0.8), 3)
        stroke(painter, "M4 -48 4 -36 M26 -49 26 -30", goo, 6)
    _eyes(painter, 14, -56 if pose is Pose.HURT else -72, 12, pose, BONE)
    _wounded(painter, pose, -34, -66)


def _bat(painter: QPainter, pose: Pose, variant: int) -> None:
    fur = shade_of(variant, "#8068b0", "#a06a52", "#6c7898")
    height, droop = {Pose.WELL: (-104, 0), Pose.HURT: (-78, 34), Pose.FALLEN: (-30, 16)}[pose]
    with placed(painter, 0, height):
        for mirrored in (False, True):
            with placed(painter, 0, 0, turn=-droop if mirrored else droop, mirrored=mirrored):
                painter.scale(1, 0.45 if pose is Pose.FALLEN else 1)
                wing = "M14 -8 52 -56 Q88 -44 98 2 82 -10 72 14 56 0 44 24 30 10 14 22 Z"
                shape(painter, wing, shaded(lit(PINK, 0.1), 0.45), 3.4)
                stroke(painter, "M52 -54 72 12 M52 -54 44 22", INK, 2.2)
                limb(painter, "M14 -6 52 -56 Q88 -44 97 0", fur, 4)
        if pose is not Pose.FALLEN:
            limb(painter, "M-8 34 -11 48 M8 34 11 48", fur, 3)
            oval(painter, 0, 18, 19, 24, shaded(fur, 0.15), 3.4)
        mass(painter, "M-28 -6 -32 -56 -10 -28 12 -28 34 -56 30 -6 Q28 22 1 22 -26 22 -28 -6 Z", fur)
        shape(painter, "M-24 -24 -26 -41 -16 -28 Z M26 -24 28 -41 18 -28 Z", lit(PINK), 0)
        _eyes(painter, 2, -9, 8.5, pose)
        _fangs(painter, 2, 9, 0.8)
        stroke(painter, "M-11 8 Q2 12 15 8", INK, 2.6)
        _wounded(painter, pose, -46, 4)


def _snake(painter: QPainter, pose: Pose, variant: int) -> None:
    scales = shade_of(variant, "#4fae6c", "#d9903c", "#6c8fe0")
    if pose is Pose.FALLEN:
        coils = ["M-88 -10 Q-66 -40 -44 -18 -22 0 -4 -20 16 -38 44 -18"]
        head = (56, -22, 10)
    else:
        neck = (
            "M14 -44 Q-30 -66 -14 -90 0 -108 22 -92" if pose is Pose.HURT else "M14 -44 Q40 -66 4 -94 -26 -132 16 -142"
        )
        coils = ["M-78 -46 Q-80 -14 -44 -14 L40 -14", "M44 -16 Q62 -40 20 -38 L-34 -38", neck]
        head = (32, -90, 22) if pose is Pose.HURT else (28, -142, 0)
    for coil in coils:
        limb(painter, coil, scales, 23)
        with placed(painter, 0, 6):
            stroke(painter, coil, lit(SUN, 0.4), 5)
        with placed(painter, 0, -4):
            dashes(painter, coil, shaded(scales, 0.4), 5)
    with placed(painter, head[0], head[1], turn=head[2]):
        tube(painter, "M34 8 52 12 60 6 M52 12 58 20", DANGER, 2.6, 1.6)
        _fangs(painter, 20, 11, 0.9)
        mass(painter, "M-24 0 C-24 -30 14 -28 36 -8 Q44 8 30 13 L-4 18 Q-24 18 -24 0 Z", scales)
        eye(painter, 6, -6, 9, pose)
    _wounded(painter, pose, -30, -42)


def _ghost(painter: QPainter, pose: Pose, variant: int) -> None:
    sheet = shade_of(variant, "#dff4f2", "#d8ccff", "#c4f0c8")
    if pose is Pose.FALLEN:
        stroke(painter, "M-6 -52 Q-20 -66 -6 -78 6 -88 -2 -100 M22 -50 Q32 -60 24 -72", sheet, 4)
        mass(
            painter,
            "M-76 -2 -56 -16 Q-36 -18 -26 -34 4 -52 30 -32 42 -16 62 -14 L78 -2 44 2 24 -3 -4 3 -34 -3 Z",
            sheet,
        )
        _eyes(painter, 3, -22, 8, pose)
        return
    hurt = pose is Pose.HURT
    with placed(painter, 0, -96 + 16 * hurt, 0.88 if hurt else 1, 14 * hurt):
        glow(painter, 0, -10, 84, TEAL, 0.2 if hurt else 0.45)
        outline = (
            "M-36 -40 C-38 -98 46 -98 44 -40 L70 -44 Q80 -34 70 -22 L42 -4 Q40 40 20 64 L10 48 -8 76 -16 54 -44 78"
            " -42 54 -68 58 Q-42 32 -40 -2 L-62 -14 Q-72 -28 -60 -34 Z"
        )
        mass(painter, outline, sheet)
        stroke(painter, "M-14 14 Q-16 32 -24 44 M14 16 Q14 28 10 36", shaded(sheet, 0.35), 2.6)
        _eyes(painter, 10, -48, 11, pose, TEAL)
        oval(painter, 11, -18, 9, 8 if hurt else 14, INK, 0)
        _wounded(painter, pose, -20, -66)


def _mimic(painter: QPainter, pose: Pose, variant: int) -> None:
    wood = shaded(WOOD, variant % 3 * 0.14)
    gape = {Pose.WELL: -30, Pose.HURT: -15, Pose.FALLEN: -3}[pose]
    shape(painter, f"M-56 -52 50 {-56 + gape * 1.9} 54 -50 Z", shaded(DANGER, 0.6), 0)
    shape(painter, "M-20 -52 -12 -66 -4 -52 6 -68 14 -52 24 -70 32 -52 44 -72 52 -52 Z", BONE, 2.4)
    mass(painter, "M-58 -54 58 -54 54 -2 -54 -2 Z", wood)
    tube(painter, "M-40 -51 -38 -5 M40 -51 38 -5", SUN, 7, 2.4)
    limb(painter, "M14 -56 Q60 -70 70 -44 72 -24 84 -16", PINK, 13)
    with placed(painter, -58, -54, turn=gape):
        shape(painter, "M44 0 52 14 60 0 70 16 78 0 88 18 96 0 106 20 114 0 Z", BONE, 2.4)
        mass(painter, "M0 0 Q-2 -44 30 -44 L88 -44 Q118 -44 116 0 Z", wood)
        tube(painter, "M18 -3 Q16 -30 26 -41 M100 -3 Q102 -30 92 -41", SUN, 7, 2.4)
        _eyes(painter, 60, -22, 10, pose)
    _wounded(painter, pose, -10, -28)


HORROR_FIGURES: dict[str, Drawing] = {
    "ghost": _ghost,
    "spider": _spider,
    "slime": _slime,
    "bat": _bat,
    "snake": _snake,
    "mimic": _mimic,
}
