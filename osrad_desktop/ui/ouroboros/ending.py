"""The epitaph of an adventure, and the way into the next."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.ouroboros import epitaph, offers
from osrad_desktop.engine.ouroboros.ending import PlayOn, sequel
from osrad_desktop.engine.ouroboros.state import Fortune
from osrad_desktop.engine.record import count
from osrad_desktop.play.ouroboros.deeds import deeds_of
from osrad_desktop.play.ouroboros.flavour import TITLES
from osrad_desktop.play.ouroboros.game import OUROBOROS
from osrad_desktop.play.table import Table
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.ouroboros.desk import BOTH, SECOND, Desk, Host
from osrad_desktop.ui.referee.places import SCENE

_MEMORIAL = (290, 450)


class Epitaph(Desk):
    owns_scene = True
    owns_action = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.mourned = self.picked(0)
        self.log = host.presenter.table.log

    def compose_action(self) -> None:
        state = self.state
        self.ui.picture(SCENE, epitaph.paint_hill, not state.living)
        width, height = _MEMORIAL
        step = min(400, 1860 // max(1, len(state.party)))
        for place, one in enumerate(state.party):
            room = (960 - width // 2 + step * (2 * place + 1 - len(state.party)) // 2, 268, width, height)
            chosen = place == self.mourned.value % len(state.party)
            self.ui.button(
                room, f"Remember {one.name}", self.mourned.to(place), epitaph.paint_memorial, one, chosen=chosen
            )

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        x, y, width, height = BOTH
        rooms = sum(room.visited for room in state.atlas)
        tally = f"{count(state.day, 'day')}, {count(state.turn, 'turn')} and {count(rooms, 'room')}"
        self.heading("The tale is told" if state.living else "Here they lie", tally if state.day else "")
        if state.party:
            one = state.party[self.mourned.value % len(state.party)]
            deeds = deeds_of(one, self.log)
            says = f"{one.name}. {deeds} {one.last_words}"
            ui.picture((x, y, width - 252, height), epitaph.paint_eulogy, one, deeds, says=says, hint=one.last_words)
        ui.offer(Command("Remember the one before", self.mourned.to(self.mourned.value - 1), "Left"))
        ui.offer(Command("Remember the next", self.mourned.to(self.mourned.value + 1), "Right"))
        export = partial(ui.navigation.export, OUROBOROS.name, self.host.presenter.table.game.id)
        ui.button(
            (x + width - 240, y, 240, height),
            "Export",
            export,
            offers.paint_option,
            "The story and the sheets",
            Fortune.RUMOR,
            key="E",
        )
        self.main("New adventure", partial(ui.attempt, self._set_out))
        if state.ended:
            ui.button(SECOND, "Play on", partial(self.host.send, PlayOn()), controls.under_button, key="X")
        else:
            ui.button(SECOND, "Home", ui.navigation.home, controls.under_button, key="H")

    def _set_out(self) -> None:
        ui = self.ui
        state = self.state
        title = ui.dice.choice([title for title in TITLES if title != state.title])
        table = Table.start(OUROBOROS.rules, sequel(state, title), ui.store, ui.dice)
        ui.navigation.open_game(OUROBOROS.name, table.game.id)
