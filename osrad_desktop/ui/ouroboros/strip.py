"""The party, along the foot of the screen. A seat opens its sheet, and a stat starts its test."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.ouroboros.strip import face_room, paint_name, paint_portrait, paint_seat, paint_stat, paint_taker
from osrad_desktop.art.theme import DIM
from osrad_desktop.engine.ouroboros.character import Character, Health, Stat
from osrad_desktop.engine.ouroboros.creation import Recruit
from osrad_desktop.engine.ouroboros.state import MOST_CHARACTERS
from osrad_desktop.engine.ouroboros.testing import PickDie, RollTrial
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Block, Rect, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.ouroboros.desk import Desk, Host
from osrad_desktop.ui.ouroboros.making import Naming
from osrad_desktop.ui.ouroboros.sheet import CharacterSheet
from osrad_desktop.ui.ouroboros.testing import stat_test
from osrad_desktop.ui.referee.places import STRIP

_GAP = 12
_NARROWEST = 302
_WIDEST = 456


class PartyStrip(Desk):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._sheet: CharacterSheet | None = None
        # Where each character sits, by their id.
        self.seats: dict[int, Rect] = {}

    def compose(self) -> None:
        state = self.state
        parts = Parts(self.ui)
        self.seats = {}
        seats = [Block(partial(self._seat, one, f"Ctrl+{number}")) for number, one in enumerate(state.party, start=1)]
        last = None
        if state.recruit:
            last = Block(partial(self._newcomer, state.recruit))
        elif 0 < len(seats) < MOST_CHARACTERS:
            recruit = Command("New character", self._recruit, "C", Recruit("").why_not(state))
            last = parts.card(recruit, controls.under_button)
        if len(seats) <= MOST_CHARACTERS / 2:
            seats = [seat.wide(_WIDEST) for seat in seats]
        spare = space() if len(seats) <= MOST_CHARACTERS / 2 else None
        row(*seats, last and last.wide(_NARROWEST), spare, gap=_GAP).put(STRIP)

    def follow(self) -> None:
        """A sheet that stepped aside for a roll comes back."""
        if self.state.idle and self._sheet and self._sheet.stall.haggling:
            self._sheet.stall.haggling = False
            self.ui.open(self._sheet)

    def open_sheet(self, who: int) -> None:
        self._sheet = CharacterSheet(self.host, who)
        self.ui.open(self._sheet)

    def _seat(self, one: Character, key: str, rect: Rect) -> None:
        state = self.state
        x, y, width, height = self.seats[one.id] = rect
        trial = state.prompt.trial if isinstance(state.prompt, RollTrial | PickDie) else None
        tested = trial.stat if trial and trial.who == one.id else None
        dead = one.health is Health.DEAD
        says = f"{one.name}’s sheet: level {one.level}, {one.health}, {one.blocks_left} of {one.blocks} blocks"
        sheet = Command(one.name, partial(self.open_sheet, one.id), key, hint=f"{says} ({key})", says=says)
        left = face_room(width)
        self.ui.picture(rect, paint_seat, one, bool(tested))
        self.ui.press((x, y, left, height), sheet._replace(key="", says=f"Portrait of {one.name}"), paint_portrait, one)
        self.ui.press((x + left, y + 3, width - left - 6, 39), sheet, paint_name, one)
        if dead:
            self.ui.label((x + left, y + 43, width - left - 6, 39), "Dead", 28, DIM)
            return
        for stat, room in zip(Stat, columns((x + left, y + 43, width - left - 6, 39), len(Stat), 4), strict=True):
            test = stat_test(state, one, stat, self.host.send)
            self.ui.press(room, test, paint_stat, stat.value, one.stats[stat.place], chosen=stat is tested)

    def _newcomer(self, one: Character, rect: Rect) -> None:
        self.ui.picture(rect, paint_taker, controls.Look(one.name, chosen=True), one, says=f"{one.name} is on the way")

    def _recruit(self) -> None:
        self.host.turn_to(Naming(self.host))
