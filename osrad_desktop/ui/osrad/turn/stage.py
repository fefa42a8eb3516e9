"""What OSRad's stages share. A stage is the part of the play screen that asks one kind of question."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from osrad_desktop.art import controls
from osrad_desktop.art.dice.die import Finish
from osrad_desktop.art.dice.tray import paint_tray
from osrad_desktop.art.osrad.casting import face_of, street_of
from osrad_desktop.art.osrad.city.street import Street, paint_backdrop, paint_foreground
from osrad_desktop.art.osrad.dice_sets import finish_of
from osrad_desktop.art.osrad.panels.speech import paint_aside
from osrad_desktop.art.theme import BONE, SKATER_COLOURS, Face
from osrad_desktop.engine.flow import Answer, Beat, Prompt, Rolled
from osrad_desktop.engine.osrad.state import DAYS, Rider, Spot, Weekend
from osrad_desktop.play.osrad.broadcast import Report
from osrad_desktop.play.osrad.rules import all_bots
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.dice.hand import Player
from osrad_desktop.ui.dice.mat import TRAY_DIE, Rest
from osrad_desktop.ui.kit.commands import Command, Commands
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.handset import Control, Handset
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import DiceOut
from osrad_desktop.ui.kit.motion import Cue, Noise, Script
from osrad_desktop.ui.kit.pan import ONWARD, UP, Way
from osrad_desktop.ui.kit.sheet import WHOLE, columns
from osrad_desktop.ui.osrad.phones.declared import Declared
from osrad_desktop.ui.osrad.turn.close_up import Shot

# Every turn screen has these. A stage keeps between the top bar, which ends at 110, and the crew strip.
CREW: Rect = (24, 998, 1872, 76)
MAIN: Rect = (1440, 752, 456, 118)
UNDER_MAIN: Rect = (1440, 892, 456, 76)
UNDER_LEFT, UNDER_RIGHT = columns(UNDER_MAIN, 2, 16)
# These go with the usual backdrop.
SKYLINE: Rect = (0, 0, 1920, 410)
_TITLE: Rect = (32, 422, 1856, 64)
FLOOR: Rect = (24, 494, 1400, 474)
UPPER: Rect = (24, 494, 1400, 242)
TRAY: Rect = (24, 752, 1400, 216)
SIDE: Rect = (1440, 494, 456, 242)


def street_now(state: Weekend, spot: Spot | None, daylight: int) -> Street:
    """With its Lanterns, crowd and guards, if it is where the crew is."""
    if spot is None:
        return Street(len(state.crew_name), daylight)
    street = street_of(spot, daylight)._replace(crowd=spot.fame)
    here = state.visit and spot == state.spot
    return street._replace(lanterns=state.here.lamplight > 0, kickout=spot.kickout) if here else street


class Stage:
    """`state` is the last one that this stage could show, and `prompt` is set only while it is asking."""

    # Whether it has a backdrop and the crew strip. If so it is always composed at TV size, so no text is small.
    framed = True
    # A framed stage that names the crew itself may do without the strip.
    shows_crew = True
    # Whether dice are laid on a grid, not a board.
    has_grid = False
    rolling = False
    # The shot that is filling the window, if one is.
    shot: Shot | None = None
    # A stage that has something to show beside a shot gives it less.
    shot_room = WHOLE
    # The main button while a cue holds.
    carry_on = "Carry on"
    # Whether Concede stays in reach while it plays.
    may_concede = False

    def __init__(self, ui: Shell, presenter: Presenter[Weekend], state: Weekend) -> None:
        self.ui = ui
        self.presenter = presenter
        self.state = state
        self.prompt: Prompt[Any] | None = None
        self.mat = ui.hand.mat
        self.mat.sweep()
        # How the hand let go of the dice that are about to be thrown.
        self.flick: QPointF | None = None
        # The board or the grid, if dice can be laid on one.
        self.dice_area = QRectF()
        self.table_rests: list[Rest] = []
        # What it last composed. The screen keeps this up to date.
        self.declared = Declared(Commands())
        # Tells the screen's camera that the whole picture is about to change.
        self.swing: Callable[[Way], None] = lambda _: None

    def follow(self, state: Weekend) -> None:
        self.state = state

    def ask(self, state: Weekend) -> None:
        self.state = state
        self.prompt = state.prompt

    def backdrop(self) -> None:
        """What lies under the top bar and the crew strip. It may fill the whole window."""
        scene = street_now(self.state, self.spot(), self.daylight())
        self.ui.picture(SKYLINE, paint_backdrop, Street(scene.seed, scene.daylight), solid=True)
        self.ui.picture(SKYLINE, paint_foreground, scene)

    def compose(self) -> None:
        raise NotImplementedError

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        """Show an event. `reveal` brings the whole window up to it, and must wait until any dice have settled."""
        if isinstance(beat.event, Rolled):
            yield from self.roll_for_table(beat.event)
        reveal()
        yield Cue(0.5)

    def show(self, shoot: Callable[[], Shot], reveal: Callable[[], None]) -> Script:
        """A shot fills the window, and its event is revealed at the impact. A hurried window does not even plan it."""
        projector = self.ui.projector
        if not projector.speed:
            reveal()
            return
        self.swing(UP)
        self.shot = shot = shoot()
        impact = max(0, shot.directed.timing.impact)
        if projector.movement and impact:
            yield shot.cue(0, impact)
        reveal()
        yield shot.cue(impact) if projector.movement else shot.held()
        self.swing(ONWARD)
        self.shot = None

    def coming_shot(self) -> tuple[Rider, int] | None:
        """Who is likely to be filmed next, and on which feature."""
        return None

    def spot(self) -> Spot | None:
        """The spot that the street shows."""
        return self.state.spot if self.state.visit else None

    def feature(self) -> int | None:
        return None

    def daylight(self) -> int:
        return self.state.daylight if self.state.day else 3

    def rider(self) -> Rider | None:
        return self.prompt.whose(self.state) if self.prompt else None

    def report(self, shown: Weekend) -> Report:
        """What spectators are told. `shown` is the screen's state, which may be ahead of this stage's."""
        rider = self.rider()
        spot = self.spot()
        return Report(
            shown,
            rider,
            spot,
            self.feature(),
            self.daylight(),
            name=shown.crew_name if rider is None else shown.name_of(rider),
            headline="S.K.8." if shown.sk8 else f"Day {max(1, shown.day)} of {DAYS}",
            aside=f"at {spot.name if spot else 'Glimmerhold'}",
            rolled=bool(self.table_rests),
        )

    def handset(self, seat: int) -> Handset | None:
        """What that seat's phone shows while this is asking. With nothing, it shows who is up."""
        return None

    def asks(self, seat: int) -> bool:
        """Whether its question is that seat's, or the whole table's."""
        return self.prompt is not None and self.prompt.whose(self.state) in (seat, None)

    def put_to(self, seat: int, title: str, *parts: Control) -> Handset | None:
        """A handset for the table's question, if that seat may answer it."""
        return Handset(None, title, parts, up=True) if self.asks(seat) else None

    def in_sight(self) -> tuple[Control, ...]:
        """What a phone that is only looking on shows, under the report's headline."""
        return ()

    def dice_out(self) -> DiceOut | None:
        if self.mat.tray.isEmpty() or (self.dice_area.isNull() and not self.table_rests):
            return None
        return DiceOut(QRectF(self.mat.tray), QRectF(self.dice_area), self.has_grid)

    def colour(self) -> QColor:
        """The main button's."""
        return SKATER_COLOURS[rider] if isinstance(rider := self.rider(), int) else SKATER_COLOURS[0]

    def send(self, answer: Answer, *used: Draft) -> None:
        self.presenter.send(answer, *used)

    def title(self, words: str) -> None:
        self.ui.label(_TITLE, words, 42, BONE, Face.HEADING)

    def side(self, heading: str, words: str) -> None:
        self.ui.picture(SIDE, paint_aside, heading, words, says=f"{heading}. {words}", hint=f"{heading}\n{words}")

    def main(self, label: str, action: Callable[[], object], why_not: str | None = None, key: str = "Space") -> None:
        seat = self.prompt.whose(self.state) if self.prompt else None
        command = Command(label, action, key, why_not, seat=seat)
        self.ui.press(MAIN, command, controls.big_button, self.colour())

    def small(self, rect: Rect, command: Command) -> None:
        """One of the buttons under the main one."""
        self.ui.press(rect, command, controls.under_button)

    def lay(
        self,
        tray: Rect,
        rests: Sequence[Rest],
        player: Player | None = None,
        size: float = TRAY_DIE,
        blocks: Sequence[QRectF] = (),
    ) -> None:
        """The dice go over everything that has been composed so far."""
        self.ui.piece("mat", WHOLE, lambda _: self.mat)
        self.mat.lay(self.ui.area(tray).adjusted(8, 8, -8, -12), rests, size, blocks)
        self.ui.hand.offer(self.ui, player)

    def table_dice(self) -> None:
        self.ui.picture(TRAY, paint_tray)
        self.lay(TRAY, self.table_rests)

    def roll_for_table(self, rolled: Rolled) -> Script:
        self.mat.sweep()
        self.table_rests = [Rest(sides, sides, self.finish()) for sides in rolled.sides]
        self.ui.refresh()
        throw = self.mat.throw(dict(enumerate(rolled.faces)))
        yield from self._unless_typed(throw._replace(seconds=throw.seconds * 0.8))
        self.table_rests = [
            Rest(face, sides, self.finish()) for face, sides in zip(rolled.faces, rolled.sides, strict=True)
        ]

    def throw(self, faces: dict[int, int]) -> Script:
        """Tumble dice that stay on the table, and save where they lie."""
        cue = self.mat.throw(faces, self.flick)
        self.flick = None
        self.rolling = True
        yield from self._unless_typed(cue)
        self.rolling = False
        # Not before: the first frame would wait for the disk a second time.
        self.keep_tray()

    def _unless_typed(self, tumble: Cue) -> Script:
        """Real dice have already settled, and a tumble would only swallow the next key."""
        if tumble.frame and self.presenter.typed:
            tumble.frame(1)
        else:
            yield tumble

    def keep_tray(self) -> None:
        if self.mat.spots != self.presenter.table.game.tray:
            self.presenter.keep_tray(self.mat.spots)

    def finish(self, colour: QColor | None = None) -> Finish:
        """The rider's own dice, and between attempts the first seat's."""
        state = self.state
        finish = finish_of(face_of(state, state.attempt.rider if state.attempt else 0), self.ui.finish)
        return finish if colour is None else Finish(colour.name(), gloss=finish.gloss, pip=finish.pip)

    def hold(self, sound: str = "") -> Cue:
        """Wait until the table has read it. With only bots playing, there is nobody to wait for."""
        return Cue(2.5, None, (Noise(0, sound),) if sound else (), holds=not all_bots(self.state))


class SeatStage(Stage):
    """A question for one skater, which stays up as it was asked while its answer is told."""

    def follow(self, state: Weekend) -> None:
        pass

    def ask(self, state: Weekend) -> None:
        super().ask(state)
        assert state.prompt
        self.seat = state.prompt.whose(state) or 0

    def rider(self) -> int:
        return self.seat
