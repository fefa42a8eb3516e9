"""The three cards of a call, and the one in the trick book."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QColor

from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.osrad.panels.bet_card import BetCard, face_for, paint_bet
from osrad_desktop.art.osrad.panels.cards import CallCard
from osrad_desktop.art.osrad.panels.meters import spoken_odds
from osrad_desktop.art.theme import DIM, Face
from osrad_desktop.engine.osrad.book import Trick, sentence
from osrad_desktop.engine.osrad.call import call_odds, why_not_name
from osrad_desktop.engine.osrad.score import score, total
from osrad_desktop.engine.osrad.sk8 import is_hammer
from osrad_desktop.engine.osrad.state import Call
from osrad_desktop.play.chances import percent
from osrad_desktop.play.osrad import call_words
from osrad_desktop.play.osrad.bets import Bet
from osrad_desktop.play.osrad.call_choice import CallChoice
from osrad_desktop.play.osrad.glossary import about
from osrad_desktop.play.osrad.goals_in_reach import met_by_landing
from osrad_desktop.play.osrad.words import spaced, working
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.turn.season_strip import goal_tag

HAND: Rect = (24, 752, 1400, 216)
CARDS = columns(HAND, 3)


def bet_cards(ui: Shell, choice: CallChoice, colour: QColor, pick: Callable[[int], None] | None) -> None:
    """With no `pick`, they are only to be looked at, and none is chosen."""
    if not choice.tricks:
        ui.label(HAND, choice.problem, 32, DIM, Face.TEXT, CENTRE)
    calls = [choice.call_of(trick) for trick in choice.tricks]
    face = face_for([call.name for call in calls], CARDS[0][2])
    for index, (call, rect) in enumerate(zip(calls, CARDS, strict=False)):
        card, says, hint = describe(choice, call, ui.preferences.odds)
        action = partial(pick, index) if pick else ui.refresh
        command = Command(call.name, action, str(index + 1), hint=hint, says=f"{call.name}: {says}")
        ui.press(rect, command, paint_bet, card, face, colour, chosen=bool(pick) and index == choice.picked)
        if choice.state.outing and card.points is not None:
            goal_tag(ui, rect, met_by_landing(choice.state, call))


def _odds(bet: Bet) -> str:
    theirs = "" if bet.theirs is None else f", {percent(bet.theirs)} for the Legend"
    return spoken_odds(*bet.odds) + theirs


def sums_of(choice: CallChoice, bet: Bet, with_odds: bool) -> str:
    sums = call_words.the_sums(choice.state, choice.seat, bet.call)
    return f"{sums}\n{_odds(bet)}." if with_odds else sums


def describe(choice: CallChoice, call: Call, with_odds: bool) -> tuple[BetCard, str, str]:
    """A card, what it says aloud, and its hint."""
    state = choice.state
    trick = call.trick
    if refusal := why_not_name(state, choice.seat, trick):
        brief = refusal.replace(sentence(trick.name), "It").replace(trick.name, "it")
        return BetCard(state.book.sequence(trick), refusal=brief), refusal, refusal
    bet = choice.bookmaker.bet(call)
    note = f"Such as {trick.name}" if call.freestyle else call_words.adds(state, choice.seat, bet)
    hammer = bool(state.sk8) and is_hammer(state, trick)
    chances = (bet.odds.land,) if bet.theirs is None else (bet.odds.land, bet.theirs)
    said = spaced(bet.dice), f"{bet.points} points", note, "a hammer" if hammer else "", _odds(bet) if with_odds else ""
    card = BetCard(bet.dice, bet.points, note, chances if with_odds else (), hammer)
    return card, ", ".join(filter(None, said)), f"{about(trick)}\n{sums_of(choice, bet, with_odds)}"


def book_card(choice: CallChoice, with_odds: bool, trick: Trick) -> CallCard:
    state = choice.state
    call = choice.call_of(trick)
    lines = score(state, choice.seat, call)
    refusal = why_not_name(state, choice.seat, trick) or ""
    odds = call_odds(state, choice.seat, call) if with_odds and not refusal else None
    tag = "cannot be called" if refusal else "for example" if call.freestyle else trick.kind_name
    return CallCard(tag, state.book.sequence(trick), total(lines), odds, refusal, working(lines))
