"""What every phone has beside its own question: a story to tell, Make or Slam, Hype and a cheer."""

from functools import partial

from osrad_desktop.engine.osrad.guesses import guess_of
from osrad_desktop.engine.record import NOTE_LIMIT
from osrad_desktop.play.chances import percent
from osrad_desktop.play.osrad.advice import prospects
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Control, Note, Press, Row, TextBox
from osrad_desktop.ui.osrad.phones.weekend_screen import WeekendScreen
from osrad_desktop.ui.osrad.turn import crew_actions
from osrad_desktop.ui.osrad.turn.crew_cheer import cheer
from osrad_desktop.ui.osrad.turn.crew_talk import spoken_guess


def friend_controls(screen: WeekendScreen, seat: int) -> tuple[Control, ...]:
    if seat not in screen.shown.active:
        return ()
    return *_calling_it(screen, seat), *_backing(screen, seat), *_telling(screen, seat)


def _telling(screen: WeekendScreen, seat: int) -> tuple[Control, ...]:
    ask = next((one for one in reversed(screen.talk.asks) if one.seat == seat), None)
    return (TextBox(ask.question, "", NOTE_LIMIT, partial(screen.talk.tell, ask)),) if ask else ()


def _calling_it(screen: WeekendScreen, seat: int) -> tuple[Control, ...]:
    state = screen.shown
    if commands := screen.talk.guesses(state, seat):
        make, slam = commands
        called = guess_of(state, seat)
        odds = prospects(state, settled=True, coached=screen.ui.preferences.odds).odds
        # Any bail counts as Slam.
        lands, falls = (percent(odds.land), percent(1 - odds.land)) if odds else ("", "")
        presses = Press(make, lands, chosen=called is True), Press(slam, falls, chosen=called is False)
        return (Row(presses, "Will it land?"),)
    if not (standing := screen.talk.standing(state, seat)):
        return ()
    you = "On the last trick, you" if screen.talk.settled else "You"
    return (Note(f"{you} {spoken_guess(*standing)}."),)


def _backing(screen: WeekendScreen, seat: int) -> tuple[Control, ...]:
    state = screen.shown
    rider = screen.stage.rider() if screen.stage else None
    if rider in (None, seat) or state.filmed:
        return ()
    presses = [Press(Command("Cheer", partial(cheer, screen.ui, state, seat), seat=seat))]
    if hype := crew_actions.hype(screen.presenter, screen.talk, state, seat):
        presses.append(Press(hype, "+1 TECH, once a day"))
    return (Row(tuple(presses)),)
