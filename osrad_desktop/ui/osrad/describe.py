"""Naming a new spot, and saying what it is like."""

from osrad_desktop.art import controls
from osrad_desktop.art.theme import BONE, DIM, SUN, Face
from osrad_desktop.engine.osrad.building import Describe
from osrad_desktop.engine.osrad.state import Spot, Weekend
from osrad_desktop.engine.record import NAME_LIMIT, NOTE_LIMIT
from osrad_desktop.play.osrad.flavour import spot_question
from osrad_desktop.ui.osrad.stage import FLOOR, Stage


class DescribeStage(Stage):
    def ask(self, state: Weekend) -> None:
        super().ask(state)
        assert state.draft
        self.draft, self.name, self.words = state.draft, state.draft.name, ""

    def spot(self) -> Spot:
        return self.draft

    def compose(self) -> None:
        ui = self.ui
        self.title("Picture the place")
        ui.picture(FLOOR, controls.panel)
        ui.label((60, 518, 600, 34), "IT IS CALLED", 18, DIM, Face.BOLD)
        ui.field(
            (60, 554, 760, 84), "Its name", self.name, self._rename, NAME_LIMIT, self._done, (Face.MARKER, 44, SUN), "N"
        )
        ui.label((58, 680, 1370, 60), spot_question(self.draft), 36, BONE, Face.MARKER)
        prompt = "Tell the table, and write a line here if you like  ( / )"
        ui.field(
            (60, 756, 1372, 70), prompt, self.words, self._write, NOTE_LIMIT, self._done, (Face.TEXT, 26, BONE), "/"
        )
        ui.label(
            (58, 846, 1370, 40), "Where do you roll in from? What is the line through it? What can you smell?", 22, DIM
        )
        self.side(
            "It is a story", "Those dice are a real corner of Glimmerhold now. Say a word about it, or just carry on."
        )
        self.main("Carry on", self._done)

    def _rename(self, name: str) -> None:
        self.name = name

    def _write(self, words: str) -> None:
        self.words = words

    def _done(self) -> None:
        self.send(Describe(self.name.strip() or self.draft.name, self.words))
