"""Naming a new spot, and saying what it is like."""

from functools import partial

from osrad_desktop.art.osrad.panels import call_scene, spot_view
from osrad_desktop.art.theme import BONE, SUN, Face
from osrad_desktop.engine import record
from osrad_desktop.engine.osrad.building import Describe
from osrad_desktop.engine.osrad.state import Spot, Weekend
from osrad_desktop.engine.record import NAME_LIMIT, NOTE_LIMIT
from osrad_desktop.play.osrad import spot_words
from osrad_desktop.play.osrad.broadcast import Report
from osrad_desktop.play.osrad.standing import about_feature
from osrad_desktop.ui.app.preferences import Telling
from osrad_desktop.ui.kit.commands import Catch, Command
from osrad_desktop.ui.kit.handset import Handset, Note, TextBox
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import WHOLE
from osrad_desktop.ui.osrad.turn.stage import UNDER_MAIN, Stage, street_now

_HEADLINE: Rect = (26, 122, 720, 84)
_NAME: Rect = (32, 214, 860, 60)
_RENAME: Rect = (900, 219, 66, 50)
_PLACE: Rect = (756, 112, 1140, 96)
_STREET: Rect = (24, 276, 1872, 384 + spot_view.FOOT)
_FEATURE: Rect = (32, 744, 1384, 48)
_QUESTION: Rect = (32, 792, 1384, 78)
_WORDS: Rect = (24, 892, 1400, 76)


class DescribeStage(Stage):
    _close: int | None = None

    def ask(self, state: Weekend) -> None:
        super().ask(state)
        assert state.draft
        self.draft = state.draft
        self.name = self.presenter.draft(f"spot/{len(state.spots)}/name", state.draft.name)
        self.words = self.presenter.draft(f"spot/{len(state.spots)}/description")

    def spot(self) -> Spot:
        return self.draft

    def feature(self) -> int:
        return spot_words.grandest(self.draft) if self._close is None else self._close

    def report(self, shown: Weekend) -> Report:
        return super().report(shown)._replace(headline=self.draft.name, aside="a new spot on deck")

    def handset(self, seat: int) -> Handset | None:
        """A phone's line about the spot is its own story, and not the table's description."""
        name = TextBox("Its name", self.name.text, NAME_LIMIT, self._rename)
        sort = Note(spot_words.sort_of_place(self.draft))
        return self.put_to(seat, "Picture the place", sort, name, *self.declared.keyed("Space"))

    def _rename(self, name: str) -> None:
        self.name.set(record.name(name, "A spot"))
        self.ui.refresh()

    def backdrop(self) -> None:
        street = street_now(self.state, self.draft, self.daylight())
        self.ui.picture(WHOLE, call_scene.paint_surroundings, street, solid=True)

    def compose(self) -> None:
        ui = self.ui
        self._features()
        self._questions()
        ui.draft_field(_NAME, "Its name", self.name, NAME_LIMIT, self._done, (Face.MARKER, 34, SUN), key="F2")
        ui.picture(_RENAME, spot_view.paint_key, "F2")
        prompt = "Tell the table, and write a line here if you like"
        style = Face.TEXT, 30, BONE
        ui.draft_field(_WORDS, prompt, self.words, NOTE_LIMIT, self._done, style, key="/", catch=Catch.EVERYTHING)
        self.main("Carry on", self._done)
        self.small(UNDER_MAIN, Command("Next feature", partial(self._step, 1), "Right"))
        ui.offer(Command("Previous feature", partial(self._step, -1), "Left"))

    def _features(self) -> None:
        spot = self.draft
        street = street_now(self.state, spot, self.daylight())
        close = self.feature()
        x, y, width, height = _STREET
        for index, (left, across) in enumerate(spot_view.plots_along(x, width, len(spot.areas), close)):
            says = spot_words.feature_in_full(spot, index)
            hint = f"{says}\n{about_feature(self.state, spot.feature(index))}".strip()
            look = Command(spot.feature(index).name, partial(self._look_at, index), hint=hint, says=says)
            data = street, index, spot.areas[index].total
            self.ui.press((left, y, across, height), look, spot_view.paint_plot, *data, chosen=index == close)

    def _questions(self) -> None:
        ui = self.ui
        spot = self.draft
        headline = "Picture the place"
        ui.picture(_HEADLINE, call_scene.paint_headline, headline, says=headline)
        sort = spot_words.sort_of_place(spot)
        question = spot_words.place_question(spot)
        x, y, widest, height = _PLACE
        width = min(widest, spot_view.sky_width(sort, question))
        rect = x + widest - width, y, width, height
        ui.picture(rect, spot_view.paint_over_sky, sort, question, SUN, says=f"{sort}. {question}")
        ui.label(_FEATURE, spot_words.feature_in_full(spot, self.feature()), 30, SUN, Face.BOLD)
        in_company = len(self.state.people) > 1 and ui.preferences.telling is not Telling.NEVER
        asked = "Everyone: " if in_company else ""
        ui.label(_QUESTION, asked + spot_words.feature_question(spot, self.feature()), 40, BONE, Face.MARKER)

    def _step(self, by: int) -> None:
        self._look_at((self.feature() + by) % len(self.draft.areas))

    def _look_at(self, index: int) -> None:
        self._close = index
        self.ui.announce(spot_words.feature_in_full(self.draft, index))
        self.ui.refresh()

    def _done(self) -> None:
        self.send(Describe(self.name.text.strip() or self.draft.name, self.words.text), self.name, self.words)
