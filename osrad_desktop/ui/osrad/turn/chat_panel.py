"""What the streamer sees of the chat, and the buttons of a seat that is waiting for it."""

from collections.abc import Callable
from functools import partial

from osrad_desktop.art.osrad.panels.bet_card import paint_way_on
from osrad_desktop.art.osrad.panels.chat_tags import paint_chat_tag, tag_width
from osrad_desktop.engine.osrad.seats import HandOver, Hands
from osrad_desktop.engine.record import count
from osrad_desktop.play.chat import Tally
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Block, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.osrad.turn.attempt import AttemptStage
from osrad_desktop.ui.osrad.turn.call import CallStage
from osrad_desktop.ui.osrad.turn.call_cards import CARDS
from osrad_desktop.ui.osrad.turn.stage import MAIN, UNDER_LEFT, UNDER_RIGHT, Stage
from osrad_desktop.ui.stream.chat import VOTING_TIMES, chat_of

_TAG = 32
# The top right corner of each tag. They lie along the top of the crew strip, where no die can.
_UNDER_CARDS = [(x + width, y + height - 1) for x, y, width, height in CARDS]
_UNDER_BUTTONS = (1896, 967)


def tally_tags(ui: Shell, stage: Stage, tally: Tally) -> None:
    """Votes to roll away take the place of the last attempt's result."""
    if isinstance(stage, CallStage) and any(tally.votes):
        _on_cards(ui, stage, tally)
        if stage.state.line:
            leads = tally.leader == len(tally.votes) - 1
            _tag(ui, _UNDER_BUTTONS, f"{'Top: ' if leads else ''}Roll away, {count(tally.votes[-1], 'vote')}", leads)
            return
    if tally.right is not None and stage.framed and stage.shows_crew:
        best = "\n".join(f"{one.name}: {one.record}" for one in tally.best)
        _tag(ui, _UNDER_BUTTONS, f"Chat: {tally.verdict}", hint=f"Best callers\n{best}" if best else "")
    elif isinstance(stage, AttemptStage) and (tally.calls or tally.calling):
        _tag(ui, _UNDER_BUTTONS, f"Chat: {tally.makes:,} Make · {tally.slams:,} Slam")


def _on_cards(ui: Shell, stage: CallStage, tally: Tally) -> None:
    corners = _UNDER_CARDS[: len(stage.choice.tricks)]
    for index, (corner, votes) in enumerate(zip(corners, tally.votes, strict=False)):
        leads = index == tally.leader
        said = count(votes, "vote")
        # In a season, a goal's tag leaves room for only the number.
        words = str(votes) if stage.state.outing else f"Top: {votes}" if leads else said
        _tag(ui, corner, words, leads, f"{tally.options[index]}, {said}")


def _tag(ui: Shell, corner: tuple[float, float], words: str, lit: bool = False, says: str = "", hint: str = "") -> None:
    """`corner` is its top right."""
    right, top = corner
    width = tag_width(words)
    ui.picture((right - width, top, width, _TAG), paint_chat_tag, words, lit, says=says or words, hint=hint)


def waiting_buttons(ui: Shell, stage: Stage, tally: Tally, hurry: Callable[[], object]) -> None:
    """Space does nothing, because a press that was meant to skip a trick must not end a vote."""
    seat = stage.rider()
    assert isinstance(seat, int)
    chat = chat_of(ui)
    ui.cover("chat", None)
    label = "Play it" if tally.options else "Throw"
    left = f"The chat has {count(tally.seconds or 0, 'second')}"
    ui.press(MAIN, Command(label, hurry, "Enter", says=f"{label} now"), paint_way_on, left, stage.colour())
    take_back = partial(stage.send, HandOver(seat, Hands.PLAYER))
    stage.small(UNDER_LEFT, Command("Take back", take_back, "B", says="Take the seat back"))
    following = VOTING_TIMES[(VOTING_TIMES.index(chat.voting_time) + 1) % len(VOTING_TIMES)]
    time = Command(f"{chat.voting_time} sec", partial(chat.choose_time, following), "T", says="Change the voting time")
    stage.small(UNDER_RIGHT, time._replace(hint=f"How long a vote lasts. Press for {following} seconds."))


def time_tabs(ui: Shell, parts: Parts, name: str) -> Block:
    chat = chat_of(ui)
    tabs = []
    for seconds in VOTING_TIMES:
        choose = Command(
            f"{seconds} sec", partial(chat.choose_time, seconds), says=f"{name}: votes of {seconds} seconds"
        )
        tabs.append(parts.toggle(choose._replace(hint="How long a vote lasts."), seconds == chat.voting_time))
    return row(*tabs, gap=6)
