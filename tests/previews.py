"""Slow pictures follow the frame that answers a press."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def wait_for_previews(window):
    while window._backlog.waiting:
        QTest.qWait(1)
    QApplication.processEvents()
