from functools import partial

from osrad_desktop.art.theme import TEAL
from osrad_desktop.engine.flow import No, Yes
from osrad_desktop.play.game import Game, Pitch
from osrad_desktop.play.referee import Bulletin, Card
from osrad_desktop.play.table import Table
from osrad_desktop.ui.app.game_screen import GameScreen
from osrad_desktop.ui.app.undo_commands import undo_commands
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import page
from osrad_desktop.ui.kit.layout import column
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.referee.moment import BulletinMoment
from tests.toy.rules import RULES, Added, new_climb


class ClimbScreen(GameScreen):
    def compose(self):
        parts = Parts(self.ui)
        body = column(
            parts.line(f"Total: {self.shown.total}"),
            parts.main(Command("Throw the die", partial(self.presenter.send, Yes()), "Space")),
            parts.button(Command("Take one", partial(self.presenter.send, No()), "1")),
            *map(parts.button, undo_commands(self.ui, self.presenter)),
        )
        *_, menu = self.common_commands()
        page(parts, "The climb", body, menu)

    def perform(self, beat):
        self.shown = beat.state
        yield from ()

    def moment(self):
        title, progress = RULES.headline(self.shown)
        bulletin = Bulletin(progress, "You", "Climbing", (), (Card("You", progress),))
        return BulletinMoment(RULES.name, GAME.title, paint_cover, title, bulletin)


def paint_cover(painter, rect, *saved):
    painter.fillRect(rect, TEAL)


def story(whole):
    return "# The climb\n\n" + "".join(f"- Up {event.points}\n" for event in whole.log if isinstance(event, Added))


GAME = Game(
    rules=RULES,
    title="Twenty-one",
    screen=ClimbScreen,
    demo=lambda players, saves, dice: Table.start(RULES, new_climb(dice), saves, dice),
    story=story,
    paint_cover=paint_cover,
    pitch=Pitch("One die", "Climb to 21.", "A toy", new_climb),
)
