from itertools import product

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from osrad_desktop.art import controls
from osrad_desktop.art.people.bestiary import KINDS, Look, Pose, look_for, paint_figure
from osrad_desktop.art.people.sprites import inked
from osrad_desktop.play.referee import Card, fewer_cards
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.referee.token import token
from tests.person import LEFT, NO_KEY


def drawn(look, pose):
    image = QImage(160, 160, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint_figure(painter, QRectF(20, 20, 120, 120), look, pose)
    return image


def test_every_figure_is_its_own_in_each_pose_and_keeps_to_its_square(you):
    images = [drawn(Look(kind), pose) for kind, pose in product(KINDS, Pose)]
    assert len({bytes(image.constBits()) for image in images}) == 3 * len(KINDS)
    assert all(QRect(17, 17, 126, 126).contains(inked(image)) and inked(image).width() > 50 for image in images)


@pytest.mark.parametrize(
    ("name", "kind"),
    [("Goblin archer 2", "goblin"), ("Giant rats", "rat"), ("Hill giant", "ogre"), *((kind, kind) for kind in KINDS)],
)
def test_a_name_picks_its_kind(name, kind):
    assert look_for(name).kind == kind


def test_a_cultist_is_not_what_they_worship():
    names = ("Snake cultist 2", "Serpent priestess", "Goblin cultist", "Giant snake")
    assert [look_for(name).kind for name in names] == ["cultist", "priest", "goblin", "snake"]


def test_a_name_that_only_holds_a_beasts_letters_is_a_person():
    assert look_for("Bratislav", hero=True).kind not in ("rat", "bandit")


def test_numbered_ones_are_of_a_kind_and_differ(you):
    looks = [look_for(f"Mook {number}") for number in range(1, 7)]
    images = [drawn(look, Pose.WELL) for look in looks]
    assert len({look.kind for look in looks}) == 1
    assert len({bytes(image.constBits()) for image in images}) == 6


def test_a_crowd_shares_cards_on_the_stream():
    heroes = [Card(name, "Well") for name in ("Ada", "Bo", "Cy", "Di")]
    foes = [*(Card(f"Goblin {number}", "", 1, fallen=number < 3) for number in range(1, 7)), Card("Ogre", "Hurt", 1)]
    assert fewer_cards([*heroes, *foes], 6) == [*heroes, Card("Goblin ×6", "4 standing", 1), foes[-1]]
    assert fewer_cards([Card("Oil", "", 2, 6), *heroes, *foes], 6)[-1] == Card("2 more", "1 standing · 1 die", 1)


def test_a_token_is_clicked_dragged_and_stepped(you):
    told = []

    class Table(Screen):
        def compose(self):
            press = Command("Pawn", lambda: told.append("click"))
            token(
                you.window,
                "pawn",
                (300, 300, 150, 150),
                press,
                controls.plain_button,
                drop=told.append,
                over=lambda point: you.window.refresh(),
                arrow=lambda *step: told.append(step),
            )

    you.window.go(Table())
    home = you.breathe().click("Pawn").find("Pawn").geometry()
    QTest.mousePress(you.window.windowHandle(), LEFT, NO_KEY, home.center())
    you.at = home.center() + QPoint(200, 100)
    you.point_at(home.center() + QPoint(40, 0)).point_at(you.at)
    assert you.find("Pawn").geometry().center() == you.at
    assert you.let_go().find("Pawn").geometry() == home
    you.press("Tab", "Left", "Return")
    assert told == ["click", (675, 525), (-1, 0), "click"]
