"""A montage: where to, what is gained and lost, and the encounter before the healing."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.ouroboros import offers
from osrad_desktop.engine.ouroboros.exploring import AskAttitude
from osrad_desktop.engine.ouroboros.fight import Muster
from osrad_desktop.engine.ouroboros.montage import Gain, Lose, MakeCamp, Montage, NameGain, PickLoss, the_hurt
from osrad_desktop.engine.ouroboros.state import Entry, Fortune
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.play.ouroboros import words
from osrad_desktop.play.ouroboros.ledger_words import ONE, destinations
from osrad_desktop.ui.kit.commands import Catch, Command
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.ouroboros.desk import BOTH, MAIN, UPPER, Desk, Host
from osrad_desktop.ui.ouroboros.ledger import HANDWRITING, AtTheBook, Ledger, suggest
from osrad_desktop.ui.ouroboros.results import Result


class Planning(Desk):
    def compose(self) -> None:
        self.heading("A montage", "A gain, a loss and an encounter. Then the HURT may heal.")
        place = self.draft("montage")
        go = partial(self.host.send, Montage(place.text), place)
        prompt = "Name a new place to travel to, or stay here"
        self.ui.draft_field(UPPER, prompt, place, NAME_LIMIT, go, HANDWRITING, catch=Catch.EVERYTHING)
        places = destinations(self.state)
        suggest(self, places, place.text, lambda number: self._head_for(places[number]))
        self.main("Set out" if place.text.strip() else "Stay here", go)
        self.back()

    def _head_for(self, name: str) -> None:
        place = self.draft("montage")
        place.set("" if place.text == name else name)
        self.ui.refresh()


class _Fated(AtTheBook):
    def __init__(self, host: Host) -> None:
        prompt = host.shown.prompt
        assert isinstance(prompt, NameGain | PickLoss)
        super().__init__(host, prompt.kind)
        self.among = prompt.among if isinstance(prompt, PickLoss) else ()

    def why_not_browse(self) -> str | None:
        return "Finish the montage first."


class Gaining(_Fated):
    def title(self) -> str:
        return f"Gain {ONE[self.kind]}"

    def mark(self, entry: Entry) -> None:
        """Nothing that is written can be changed until the montage is over."""

    def compose(self) -> None:
        self.ask_for_a_name(Gain)
        self.call_off("Wave it away")


class Losing(_Fated):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.marked = self.among[-1]

    def title(self) -> str:
        return f"Lose {ONE[self.kind]}"

    def entries(self) -> list[Entry]:
        return [entry for entry in super().entries() if entry.id in self.among]

    def compose(self) -> None:
        entries = self.entries()
        place = [entry.id for entry in entries].index(self.marked or 0)
        for label, key, step in (("The entry above", "Up", -1), ("The entry below", "Down", 1)):
            self.ui.offer(Command(label, partial(self.mark, entries[(place + step) % len(entries)]), key))
        toll = f"The road takes {ONE[self.kind]}"
        name = entries[place].name
        self.ui.picture(BOTH, offers.paint_loss, self.kind, toll, name, says=f"{toll}: {name}")
        self.main("Lose it", partial(self.host.send, Lose(entries[place].id)))
        self.call_off("Wave it away")


class Camping(Result):
    """The montage's encounter."""

    def compose(self) -> None:
        state = self.state
        mood = words.attitude_words(state.attitude) if state.attitude else "How does it feel?"
        self.announce("Deal with it, and then make camp.")
        fight, attitude, book = columns(BOTH, 3, 12)
        self.deed(fight, "Fight", Muster(), offers.paint_option, "Before anybody heals", Fortune.FOE, key="F")
        self.deed(attitude, "Attitude", AskAttitude(), offers.paint_option, mood, Fortune.RUMOR, key="A")
        read = partial(self.host.turn_to, Ledger(self.host))
        self.ui.button(book, "Ledger", read, offers.paint_option, "A friend made, or a foe", Fortune.FRIEND, key="B")
        self.deed(
            MAIN, "Camp and heal" if the_hurt(state) else "Make camp", MakeCamp(), controls.big_button, key="Space"
        )
