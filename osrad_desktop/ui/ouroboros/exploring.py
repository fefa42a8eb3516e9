"""Between fights: turns, montages, days and levels."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.ouroboros.cards import paint_choice
from osrad_desktop.art.theme import DANGER, DIM, SUN, TEAL, VIOLET, Face
from osrad_desktop.engine.flow import Throw
from osrad_desktop.engine.ouroboros.creation import AwardLevel
from osrad_desktop.engine.ouroboros.exploring import (
    AskAttitude,
    Explore,
    NewDay,
    RollDepletion,
    RollEncounter,
)
from osrad_desktop.engine.ouroboros.fight import Muster
from osrad_desktop.engine.ouroboros.montage import Montage, RollFortune
from osrad_desktop.engine.ouroboros.state import DEPLETIONS, ENCOUNTERS, FORTUNES
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.ui.kit.commands import Catch
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.ouroboros.desk import BOTH, LOWER, MAIN, SECOND, UPPER, Desk

_TABLES: dict[type, tuple[str, ...]] = {RollEncounter: ENCOUNTERS, RollDepletion: DEPLETIONS, RollFortune: FORTUNES}


class Exploring(Desk):
    def compose(self) -> None:
        state = self.state
        rolls = "a depletion" if state.turn % 2 else "an encounter"
        self.heading(f"Turn {state.turn + 1} rolls {rolls}", "Click a stat to test it, or a card for its sheet.")
        fight, attitude, montage, day, level = columns(BOTH, 5, 12)
        self.deed(fight, "Fight", Muster(), paint_choice, "Draw steel", DANGER, key="F")
        self.deed(
            attitude,
            "Attitude",
            AskAttitude(),
            paint_choice,
            "How does it feel?",
            TEAL,
            key="A",
            says="Roll an attitude",
        )
        plan = partial(self.host.turn_to, Planning(self.host))
        why_not = Montage().why_not(state)
        self.ui.button(montage, "Montage", plan, paint_choice, "Travel and heal", VIOLET, key="M", why_not=why_not)
        self.deed(day, "New day", NewDay(), paint_choice, "Shift the weather", SUN, key="W")
        self.deed(level, "Level up", AwardLevel(), paint_choice, "For the party", TEAL, key="L")
        self.deed(MAIN, "Move on", Explore(), controls.main_button, key="Space")
        self.deed(SECOND, "Search", Explore(search=True), key="S")


class Planning(Desk):
    def compose(self) -> None:
        self.heading("A montage")
        place = self.draft("montage")
        go = partial(self.host.send, Montage(place.text), place)
        prompt = "Name a new place to travel to, or stay here"
        self.ui.draft_field(UPPER, prompt, place, NAME_LIMIT, go, (Face.MARKER, 28, SUN), catch=Catch.EVERYTHING)
        self.ui.label(
            LOWER, "It rolls a gain, a loss and an encounter. Then whoever is HURT may test ST to heal.", 24, DIM
        )
        self.main("Set out" if place.text.strip() else "Stay here", go)
        self.back()


class TableRoll(Desk):
    """A roll that would make itself, were the dice not real."""

    def compose(self) -> None:
        prompt = self.state.prompt
        assert isinstance(prompt, Throw)
        self.heading(f"Roll for {prompt.roll(self.state).purpose}")
        for face, (what, rect) in enumerate(zip(_TABLES.get(type(prompt), ()), columns(BOTH, 6, 12), strict=False), 1):
            self.ui.picture(rect, paint_choice, controls.Look(str(face)), what, SUN, says=f"{face}: {what}")
        self.host.roll_button(MAIN)
