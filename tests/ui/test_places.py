from PySide6.QtCore import QRect

from osrad_desktop.ui.window import Window, read_front


def reopened(you, qtbot):
    you.window.close()
    qtbot.addWidget(window := Window(you.path, read_front(you.path), you.dice))
    window.setMinimumSize(0, 0)
    window.show()
    return window


def test_the_window_reopens_where_it_was(you, qtbot):
    room = you.window.screen().availableGeometry()
    you.window.setMinimumSize(0, 0)
    you.window.setGeometry(QRect(room.x() + 10, room.y() + 90, 600, 560))
    place = you.breathe().window.geometry()
    assert (reopened(you, qtbot).geometry().topLeft(), place.height()) == (place.topLeft(), 560)


def test_a_window_whose_screen_has_gone_reopens_on_one_that_is_connected(you, qtbot):
    you.window.move(9000, 9000)
    assert you.breathe().window.x() == 9000
    window = reopened(you, qtbot)
    assert window.screen().geometry().contains(window.geometry().topLeft())
