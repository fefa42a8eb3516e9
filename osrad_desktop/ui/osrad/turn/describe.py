"""Naming a new spot, and saying what it is like."""

from osrad_desktop.art import controls
from osrad_desktop.art.theme import BONE, DIM, SUN, Face
from osrad_desktop.engine.osrad.building import Describe
from osrad_desktop.engine.osrad.state import Spot, Weekend
from osrad_desktop.engine.record import NAME_LIMIT, NOTE_LIMIT
from osrad_desktop.play.osrad.broadcast import Report
from osrad_desktop.play.osrad.flavour import spot_question
from osrad_desktop.ui.kit.commands import Catch
from osrad_desktop.ui.osrad.turn.stage import FLOOR, Stage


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
        ui.label((60, 518, 600, 34), "IT IS CALLED  ( F2 )", 18, DIM, Face.BOLD)
        style = Face.MARKER, 44, SUN
        ui.draft_field((60, 554, 760, 84), "Its name", self.name, NAME_LIMIT, self._done, style, key="F2")
        ui.label((58, 680, 1370, 60), spot_question(self.draft), 36, BONE, Face.MARKER)
        prompt = "Tell the table, and write a line here if you like"
        style = Face.TEXT, 26, BONE
        ui.draft_field(
            (60, 756, 1372, 70), prompt, self.words, NOTE_LIMIT, self._done, style, key="/", catch=Catch.EVERYTHING
        )
        ui.label(
            (58, 846, 1370, 40), "Where do you roll in from? What is the line through it? What can you smell?", 22, DIM
        )
        self.side(
            "It is a story", "Those dice are a real corner of Glimmerhold now. Say a word about it, or just carry on."
        )
        self.main("Carry on", self._done)

    def _done(self) -> None:
        self.send(Describe(self.name.text.strip() or self.draft.name, self.words.text), self.name, self.words)
