"""The baseline for a frame: a bare widget that draws seven shaded dice on a cached background. None of our code."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPixmap, QQuaternion, QTransform, QVector3D
from PySide6.QtWidgets import QWidget

X, Y, Z = QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1)
FACES = ((Z, X, Y), (X, Y, Z), (Y, Z, X), (-Y, X, Z), (-X, Z, Y), (-Z, Y, X))
SPOTS = ((0, 0), (-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0))


class Bare(QWidget):
    def __init__(self, width, height):
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.resize(width, height)
        self.step, self.background = 0, QPixmap(width, height)
        with QPainter(self.background) as painter:
            painter.fillRect(self.background.rect(), QLinearGradient(0, 0, 0, height))

    def paintEvent(self, event):
        size = self.height() * 88 / 1080
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self.background)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for die in range(7):
                turn = QQuaternion.fromAxisAndAngle(1, die - 3, 2, self.step * 7 + die * 50)
                place = QTransform(size, 0, 0, size, size * (2 + 2 * die + self.step % 100 / 40), self.height() * 0.7)
                for number, axes in enumerate(FACES, start=1):
                    normal, across, down = map(turn.rotatedVector, axes)
                    if normal.z() > 0:
                        face = QTransform(across.x(), across.y(), down.x(), down.y(), normal.x() / 2, normal.y() / 2)
                        painter.setTransform(face * place)
                        painter.setBrush(QColor.fromHsvF(0.1, 0.1, 0.5 + 0.49 * normal.z()))
                        painter.drawRoundedRect(QRectF(-0.5, -0.5, 1, 1), 0.15, 0.15)
                        painter.setBrush(QColor("black"))
                        for x, y in SPOTS[1 - number % 2 :][:number]:
                            painter.drawEllipse(QPointF(x / 4, y / 4), 0.09, 0.09)
