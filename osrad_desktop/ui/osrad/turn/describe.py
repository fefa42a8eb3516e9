"""Naming a new spot, and saying what it is like."""

from osrad_desktop.art import controls
from osrad_desktop.art.theme import BONE, DIM, SUN, Face
from osrad_desktop.engine.osrad.building import Describe
from osrad_desktop.engine.osrad.state import Spot, Weekend
from osrad_desktop.engine.record import NAME_LIMIT, NOTE_LIMIT
from osrad_desktop.play.osrad.broadcast import Report
from osrad_desktop.play.osrad.flavour import spot_question
from osrad_desktop.ui.kit.commands import Catch
from osrad_desktop.ui.osrad.turn.stage import FLOOR, SIDE, Stage


class DescribeStage(Stage):
    def ask(self, state: Weekend) -> None:
        super().ask(state)
        assert state.draft
        self.draft = state.draft
        self.name = self.presenter.draft(f"spot/{len(state.spots)}/name", state.draft.name)
        self.words = self.presenter.draft(f"spot/{len(state.spots)}/description")

    def spot(self) -> Spot:
        return self.draft

    def report(self, shown: Weekend) -> Report:
        return super().report(shown)._replace(headline=self.draft.name, aside="a new spot on deck")

    def compose(self) -> None:
        ui = self.ui
        self.title("Picture the place")
        ui.picture(FLOOR, controls.panel)
        x, y, width, _ = FLOOR
        x += 32
        width -= 64
        ui.label((x, y + 20, width, 40), "IT IS CALLED  ( F2 )", 28, DIM, Face.BOLD)
        style = Face.MARKER, 44, SUN
        ui.draft_field((x, y + 64, width, 84), "Its name", self.name, NAME_LIMIT, self._done, style, key="F2")
        ui.label((x, y + 184, width, 72), spot_question(self.draft), 36, BONE, Face.MARKER)
        prompt = "Tell the table, and write a line here if you like"
        style = Face.TEXT, 30, BONE
        ui.draft_field(
            (x, y + 268, width, 80), prompt, self.words, NOTE_LIMIT, self._done, style, key="/", catch=Catch.EVERYTHING
        )
        ideas = "Where do you roll in from? What is the line through it? What can you smell?"
        ui.label((x, y + 368, width, 44), ideas, 28, DIM)
        ui.picture(SIDE, controls.panel)
        story = "Those dice are a corner of Glimmerhold now. Say a word about it, or just carry on."
        ui.paragraph((SIDE[0] + 26, SIDE[1] + 24, SIDE[2] - 52, SIDE[3] - 48), story, 30)
        self.main("Carry on", self._done)

    def _done(self) -> None:
        self.send(Describe(self.name.text.strip() or self.draft.name, self.words.text), self.name, self.words)
