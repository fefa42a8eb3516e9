"""What the crew may do beside the question that is being asked: Hype, a Second Wind, conceding and moving on."""

from functools import partial

from osrad_desktop.engine.osrad.gnar import OfferSecondWind, SecondWind, why_not_second_wind
from osrad_desktop.engine.osrad.hype import GiveHype, why_not_hype
from osrad_desktop.engine.osrad.moving_on import CallItADay, MoveOn, at_once, why_not_plan
from osrad_desktop.engine.osrad.sk8 import Concede, why_not_concede
from osrad_desktop.engine.osrad.state import Plan, Rider, Weekend
from osrad_desktop.play.osrad.standing import cost_of_moving_on
from osrad_desktop.ui.app.menu import Confirm
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.osrad.turn.crew_strip import CardButton
from osrad_desktop.ui.osrad.turn.crew_talk import CrewTalk

_PLANS = {
    Plan.MOVE_ON: (MoveOn(), "M", "The crew leaves for another spot"),
    Plan.CALL_IT_A_DAY: (CallItADay(), "Z", "Night falls, and the rest of the day's turns are lost"),
}


def hype(presenter: Presenter[Weekend], talk: CrewTalk, state: Weekend, seat: int) -> Command | None:
    if why_not_hype(state, seat) or state.skaters[seat].bot or not state.prompt or presenter.busy:
        return None
    name = state.name_of(seat)
    hint = f"{name} gives this attempt +1 TECH, so a Reroll throws one more die. Once a day each."
    key = str(state.active.index(seat) + 1)
    return Command("Hype", partial(talk.say, GiveHype(seat)), key, None, hint, f"Hype from {name}", seat)


def card_buttons(presenter: Presenter[Weekend], talk: CrewTalk, state: Weekend) -> dict[Rider, CardButton]:
    buttons: dict[Rider, CardButton] = {}
    for seat in state.active:
        if give := hype(presenter, talk, state, seat):
            buttons[seat] = give, "+1 TECH"
    if wind := second_wind(presenter, state):
        buttons[state.active[0]] = wind, "+1 GNAR"
    return buttons


def second_wind(presenter: Presenter[Weekend], state: Weekend) -> Command | None:
    if not state.second_wind or state.skaters[state.active[0]].bot or isinstance(state.prompt, OfferSecondWind):
        return None
    hint = "Once a day, a crew of one takes 1 GNAR back."
    return Command("Second Wind", partial(presenter.send, SecondWind()), "W", why_not_second_wind(state), hint)


def concede(ui: Shell, presenter: Presenter[Weekend], state: Weekend) -> Command:
    def give_in() -> None:
        entrance = presenter.busy
        presenter.send(Concede())
        if entrance:
            presenter.catch_up()
            ui.projector.skip()

    ask = Confirm(ui, "Concede?", "It counts as a loss.", "Concede", give_in)
    return Command("Concede", partial(ui.open, ask), "Q", why_not_concede(state), "Hand the game to the Legend.")


def plan(ui: Shell, presenter: Presenter[Weekend], state: Weekend, which: Plan) -> Command:
    """One that takes effect at once asks first. One that waits for the round's end is called off by the same key."""
    answer, key, effect = _PLANS[which]
    send = partial(presenter.send, answer)
    label = which.capitalize()
    if why_not := why_not_plan(state):
        return Command(label, send, key, why_not)
    cost = f" {cost_of_moving_on(state)}" if which is Plan.MOVE_ON else ""
    if at_once(state, which):
        ask = Confirm(ui, f"{label}?", f"{effect}.{cost}", label, send, "Stay")
        return Command(label, partial(ui.open, ask), key, hint=f"{effect}.{cost}")
    if state.plan is which:
        return Command("Stay", send, key, hint=f"Do not {which} when this round ends.")
    return Command(label, send, key, hint=f"{effect}, when this round ends.{cost}")
