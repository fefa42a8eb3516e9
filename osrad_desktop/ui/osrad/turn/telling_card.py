"""The large prompt to tell it. Play goes on round it, and it has the keys only once somebody chooses to type."""

from functools import partial

from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.panels.strip import paint_bar_button
from osrad_desktop.art.osrad.panels.table_talk import paint_prompt
from osrad_desktop.art.theme import BONE, Face
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.osrad.telling import Topic, why_not_tell
from osrad_desktop.engine.record import NOTE_LIMIT, note
from osrad_desktop.play.osrad.asking import Ask
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.osrad.turn.attempt import AttemptStage
from osrad_desktop.ui.osrad.turn.call import CallStage
from osrad_desktop.ui.osrad.turn.crew_talk import CrewTalk
from osrad_desktop.ui.osrad.turn.offers import OfferStage
from osrad_desktop.ui.osrad.turn.real_dice import RealDiceStage
from osrad_desktop.ui.osrad.turn.stage import Stage

_OVER_THE_SKYLINE: Rect = (560, 122, 800, 276)
# Where each stage has nothing but scenery or felt.
_PLACES: dict[type[Stage], Rect] = {
    AttemptStage: (1440, 452, 456, 292),
    CallStage: (24, 340, 400, 332),
    OfferStage: _OVER_THE_SKYLINE,
    RealDiceStage: _OVER_THE_SKYLINE,
}
_FOOT = 54


def _has_its_moment(ask: Ask, state: Weekend) -> bool:
    """A trick is told before its throw, and a Slam while nobody has the dice."""
    attempt = state.attempt
    if not attempt or attempt.landed is not None:
        return True
    return ask.topic is Topic.TRICK and not attempt.faces


class TellingCard:
    def __init__(self, ui: Shell, presenter: Presenter[Weekend], talk: CrewTalk) -> None:
        self._ui = ui
        self._presenter = presenter
        self._talk = talk
        self._typing: Ask | None = None

    def compose(self, stage: Stage) -> None:
        ui = self._ui
        ask = next((one for one in reversed(self._talk.asks) if one.fresh), None)
        place = _PLACES.get(type(stage))
        if not ask or not place or not stage.prompt or not _has_its_moment(ask, stage.state) or not ui.is_clear(place):
            return
        x, y, width, height = place
        who = stage.state.skaters[ask.seat].profile
        card = (x, y, width, height - _FOOT)
        ui.picture(card, paint_prompt, who, colour_of(ask.seat), ask.question, says=f"{who.name}: {ask.question}")
        foot = (x, y + height - _FOOT + 4, width, _FOOT - 4)
        if ask != self._typing:
            hint = "Saying it aloud is enough. What is typed goes into the film and the story."
            offer = Command("Aloud, or type it", partial(self._type, ask), "F2", hint=hint, says="Type it")
            ui.press(foot, offer, paint_bar_button)
            return
        draft = self._presenter.draft("telling", use=partial(self._use, ask))
        stop = partial(self._type, None)
        style = Face.TEXT, 28, BONE
        ui.draft_field(foot, "Tell it, then Enter", draft, NOTE_LIMIT, stop, style, grab=True, escaped=stop)

    def _type(self, ask: Ask | None) -> None:
        self._typing = ask
        if ask:
            self._presenter.draft("telling").clear()
            self._ui.setFocus()
        self._ui.refresh()

    def _use(self, ask: Ask, words: str) -> bool:
        if not note(words) or why_not_tell(self._presenter.table.state, ask.seat, ask.topic, ask.about):
            return False
        self._talk.tell(ask, words)
        return True
