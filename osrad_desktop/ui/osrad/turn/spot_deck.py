"""The spots on deck."""

from functools import partial

from osrad_desktop.art.osrad.casting import street_of
from osrad_desktop.art.osrad.panels.spot_scene import paint_spot_card
from osrad_desktop.art.theme import PINK
from osrad_desktop.engine.osrad.arrival import BuildAnother, ChooseSpot, GoTo, vibe_on_return, why_not_build
from osrad_desktop.engine.osrad.state import Spot, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.broadcast import Report
from osrad_desktop.play.osrad.stakes import Option, OptionsShown
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Handset, Note, Press
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.turn.spot_view import headline, show_spot
from osrad_desktop.ui.osrad.turn.stage import TRAY, UNDER_LEFT, UNDER_MAIN, UNDER_RIGHT, Stage

AT_ONCE = 3


class DeckStage(Stage):
    def follow(self, state: Weekend) -> None:
        """The deck stays as it was until the crew arrives."""

    def ask(self, state: Weekend) -> None:
        super().ask(state)
        assert isinstance(state.prompt, ChooseSpot)
        self.choice = choice = state.prompt
        spots = state.spots

        def appeal(at: int) -> tuple[bool, bool, int]:
            bonuses = sum(area.feature.bonus for area in spots[at].areas if area.feature)
            return not choice.why_not(state, at), not spots[at].day, bonuses

        self.order = sorted(range(len(spots)), key=appeal, reverse=True)
        self.picked = self.order[0]
        self.page = 0

    def spot(self) -> Spot:
        return self.state.spots[self.picked]

    def _status(self, spot: Spot) -> str:
        if not spot.day:
            return "Never skated"
        vibe = vibe_on_return(self.state, spot)
        if spot.day != self.state.day:
            return f"{vibe} · Legend rolled afresh"
        return f"{vibe} · Kickout {spot.kickout} · Legend {spot.fame}"

    def report(self, shown: Weekend) -> Report:
        page = self.order[self.page * AT_ONCE :][:AT_ONCE]
        spots = (self.state.spots[index] for index in page)
        options = tuple(Option(spot.name, note=self._status(spot)) for spot in spots)
        on_deck = OptionsShown(options, page.index(self.picked) if self.picked in page else None)
        aside = f"{count(len(shown.spots), 'spot')} on deck"
        return super().report(shown)._replace(headline="Where to?", aside=aside, on_table=on_deck)

    def backdrop(self) -> None:
        show_spot(self.ui, street_of(self.spot(), self.state.daylight))

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        headline(ui, "Where to?", self._advice(), self.spot().description)
        shown = self.order[self.page * AT_ONCE :]
        for key, (index, rect) in enumerate(zip(shown, columns(TRAY, AT_ONCE), strict=False), start=1):
            spot = state.spots[index]
            why_not = self.choice.why_not(state, index)
            data = street_of(spot, state.daylight), why_not or self._status(spot), PINK
            pick = partial(self._pick, index)
            chosen = index == self.picked
            ui.button(rect, spot.name, pick, paint_spot_card, *data, key=str(key), chosen=chosen, why_not=why_not)
        self.main("Skate there", partial(self.send, GoTo(self.picked)))
        build = Command("Build a new spot", partial(self.send, BuildAnother()), "N", why_not_build(state))
        if len(self.order) > AT_ONCE:
            self.small(UNDER_LEFT, build._replace(label="Build", says=build.label))
            self.small(UNDER_RIGHT, Command("More", self._turn, "M", says=f"More spots ({len(self.order)})"))
        else:
            self.small(UNDER_MAIN, build)

    def handset(self, seat: int) -> Handset | None:
        def card(index: int) -> Press:
            spot = self.state.spots[index]
            pick = Command(spot.name, partial(self._pick, index), why_not=self.choice.why_not(self.state, index))
            return Press(pick, self._status(spot), chosen=index == self.picked)

        ways_on = self.declared.keyed("N", "Space")
        return self.put_to(seat, "Where to?", Note(self._advice()), *map(card, self.order), *ways_on)

    def _advice(self) -> str:
        if self.spot().day not in (0, self.state.day):
            return "The guards remember a crew that comes back"
        if not any(spot.day == self.state.day for spot in self.state.spots):
            return "Morning: everyone has full GNAR"
        return f"{count(len(self.choice.open_spots(self.state)), 'spot')} open"

    def _pick(self, index: int) -> None:
        self.picked = index
        self.page = self.order.index(index) // AT_ONCE
        self.ui.refresh()

    def _turn(self) -> None:
        self.page = self.page + 1 if (self.page + 1) * AT_ONCE < len(self.order) else 0
        self.ui.refresh()
