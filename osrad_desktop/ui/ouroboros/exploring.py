"""Between fights: turns, montages, days and levels."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.ouroboros.cards import paint_choice
from osrad_desktop.art.ouroboros.fighters import paint_chip
from osrad_desktop.art.ouroboros.scene import paint_heap, paint_spur, paint_way
from osrad_desktop.art.theme import DANGER, TEAL
from osrad_desktop.engine.ouroboros.creation import AwardLevel
from osrad_desktop.engine.ouroboros.exploring import (
    AskAttitude,
    Explore,
    NewDay,
    SetPrompting,
)
from osrad_desktop.engine.ouroboros.fight import Muster
from osrad_desktop.engine.ouroboros.locations import room_ahead, suggested_name, ways_on
from osrad_desktop.engine.ouroboros.montage import Montage
from osrad_desktop.engine.ouroboros.tables import SetPicking
from osrad_desktop.play.ouroboros import room_words
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.ouroboros.desk import MAIN, SECOND, Desk
from osrad_desktop.ui.ouroboros.gathering import Gathering
from osrad_desktop.ui.ouroboros.ledger import Ledger
from osrad_desktop.ui.ouroboros.montage import Planning

_MOST_WAYS = 4


class Exploring(Desk):
    def compose(self) -> None:
        state = self.state
        self.heading(state.room.name)
        news = room_words.news(state)
        prompt = room_words.prompt(state)
        self.ui.picture((30, 196, 1390, 150), paint_spur, news, prompt, says=f"{news}. {prompt}")
        self._ways((24, 746, 920, 130))
        fight, attitude = columns((956, 746, 468, 130), 2, 12)
        against = "Draw steel" if not state.room.foes else "Once more"
        self.deed(fight, "Fight", Muster(), paint_choice, against, DANGER, key="F")
        self.deed(attitude, "Attitude", AskAttitude(), paint_choice, "Its mood", TEAL, key="A", says="Roll an attitude")
        self._tools((24, 892, 1400, 76))
        if state.room.items:
            gather = partial(self.host.turn_to, Gathering(self.host))
            self.ui.button((790, 570, 190, 150), "Pick up", gather, paint_heap, state.room.items[-3:], key="U")
        ahead = room_ahead(state)
        rolls = f"Turn {state.turn + 1} rolls {'a depletion' if state.turn % 2 else 'an encounter'}."
        self.deed(
            MAIN, "Move on", Explore(to=ahead.id if ahead else None), controls.big_button, key="Space", hint=rolls
        )
        self.deed(SECOND, "Search", Explore(search=True), controls.under_button, key="S", hint=rolls)

    def _ways(self, row: Rect) -> None:
        """The first is the one that Move on takes. Any that find no room here are on the map."""
        state = self.state
        rooms = sorted(ways_on(state), key=lambda room: room.visited)[: _MOST_WAYS - 1]
        ways = [(room.name, "Back" if room.visited else "Ahead", room.id, room.visited) for room in rooms]
        new: tuple[str, str, int | None, bool] = (suggested_name(state, state.room), "New", None, False)
        offered = [*ways, new] if room_ahead(state) else [new, *ways]
        for number, (way, rect) in enumerate(zip(offered, columns(row, len(offered), 12), strict=True), 1):
            name, note, to, known = way
            self.deed(rect, name, Explore(to=to), paint_way, note, known, key=str(number), says=f"Go to {name}")

    def _tools(self, row: Rect) -> None:
        ui = self.ui
        state = self.state
        send = self.host.send
        montage, day, level, ledger, picking, prompting = columns(row, 6, 12)
        plan = partial(self.host.turn_to, Planning(self.host))
        why_not = Montage().why_not(state)
        ui.button(montage, "Montage", plan, controls.under_button, key="M", why_not=why_not, hint="Travel and heal.")
        self.deed(day, "New day", NewDay(), controls.under_button, key="W", hint="Shift the weather.")
        self.deed(level, "Level up", AwardLevel(), controls.under_button, key="L", hint="For the whole party.")
        ui.button(ledger, "Ledger", partial(self.host.turn_to, Ledger(self.host)), controls.under_button, key="B")
        label = "Results picked" if state.picking else "Results rolled"
        hint = "While results are picked, each table waits for you to pick its result, or to roll."
        flip = partial(send, SetPicking(not state.picking))
        ui.button(picking, label, flip, paint_chip, key="T", chosen=state.picking, hint=hint)
        label = "Prompts on" if state.prompting else "Prompts off"
        hint = "An idea with each encounter, for playing alone."
        flip = partial(send, SetPrompting(not state.prompting))
        ui.button(prompting, label, flip, paint_chip, key="I", chosen=state.prompting, hint=hint)
