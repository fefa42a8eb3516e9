"""The three cards of a call, and the one in the trick book."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QColor

from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.meters import percent
from osrad_desktop.art.osrad.panels.bet_card import BetCard, paint_bet
from osrad_desktop.art.osrad.panels.cards import CallCard
from osrad_desktop.art.osrad.panels.meters import spoken_odds
from osrad_desktop.art.theme import DIM, Face
from osrad_desktop.engine.osrad.book import Trick, sentence
from osrad_desktop.engine.osrad.call import call_odds, why_not_name
from osrad_desktop.engine.osrad.score import score, total
from osrad_desktop.engine.osrad.sk8 import is_hammer
from osrad_desktop.engine.osrad.state import Call
from osrad_desktop.play.osrad import call_words
from osrad_desktop.play.osrad.call_choice import CallChoice
from osrad_desktop.play.osrad.glossary import about
from osrad_desktop.play.osrad.words import spaced, working
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns

HAND: Rect = (24, 752, 1400, 216)
CARDS = columns(HAND, 3)


def bet_cards(ui: Shell, choice: CallChoice, colour: QColor, pick: Callable[[int], None]) -> None:
    if not choice.tricks:
        ui.label(HAND, choice.problem, 32, DIM, Face.TEXT, CENTRE)
    for index, (trick, rect) in enumerate(zip(choice.tricks, CARDS, strict=False)):
        call = choice.call_of(trick)
        card, says, hint = _describe(choice, call, ui.preferences.odds)
        command = Command(call.name, partial(pick, index), str(index + 1), hint=hint, says=f"{call.name}: {says}")
        ui.press(rect, command, paint_bet, card, colour, chosen=index == choice.picked)


def _describe(choice: CallChoice, call: Call, with_odds: bool) -> tuple[BetCard, str, str]:
    """A card, what it says aloud, and its hint."""
    state = choice.state
    trick = call.trick
    if refusal := why_not_name(state, choice.seat, trick):
        return (
            BetCard(state.book.sequence(trick), refusal=refusal.replace(sentence(trick.name), "It")),
            refusal,
            refusal,
        )
    bet = choice.bookmaker.bet(call)
    note = f"Such as {trick.name}" if call.freestyle else call_words.adds(state, bet)
    hammer = bool(state.sk8) and is_hammer(state, trick)
    chances = [bet.odds.land] if bet.theirs is None else [bet.odds.land, bet.theirs]
    odds = spoken_odds(*bet.odds)
    if bet.theirs is not None:
        odds += f", {percent(bet.theirs)} for the Legend"
    if not with_odds:
        chances = []
        odds = ""
    says = ", ".join(filter(None, (spaced(bet.dice), f"{bet.points} points", note, "a hammer" if hammer else "", odds)))
    hint = "\n".join(filter(None, (about(trick), call_words.the_sums(state, choice.seat, call), odds)))
    return BetCard(bet.dice, bet.points, note, tuple(chances), hammer), says, hint


def book_card(choice: CallChoice, with_odds: bool, trick: Trick) -> CallCard:
    state = choice.state
    call = choice.call_of(trick)
    lines = score(state, choice.seat, call)
    refusal = why_not_name(state, choice.seat, trick) or ""
    odds = call_odds(state, choice.seat, call) if with_odds and not refusal else None
    tag = "cannot be called" if refusal else "for example" if call.freestyle else trick.kind_name
    return CallCard(tag, state.book.sequence(trick), total(lines), odds, refusal, working(lines))
