"""The guided first turn: what a newcomer is told, and when."""

from collections.abc import Collection
from enum import StrEnum

from osrad_desktop.engine.osrad import board
from osrad_desktop.engine.osrad.attempt import ThrowPool, WorkPool
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.kudos import Celebrate
from osrad_desktop.engine.osrad.state import Weekend


class Lesson(StrEnum):
    SPOT = "The spot"
    FEATURE = "A feature"
    CARD = "A trick"
    SEND = "Send it"
    THROW = "The throw"
    BOARD = "The board"
    REROLLS = "Rerolls"
    STOMP = "The stomp"
    CLIP = "The clip"
    KUDOS = "Kudos"


WORDS = {
    Lesson.SPOT: "You are skateboarders filming a video, and this street is your spot. On your turn you try one trick "
    "here. Whoever films the most points in three days wins.",
    Lesson.FEATURE: "A feature is the thing that you do the trick on. Click any of them. Gnarly and Technical ones "
    "score more, but hurt more or are harder. The cards below show the odds.",
    Lesson.CARD: "Each card is a trick, and its dice are the faces that you must roll. More dice score more points, "
    "and land less often. Click one: the line below says what it looks like.",
    Lesson.SEND: "When you like your trick, press this. The big button is always the usual next move, and Space "
    "presses it too.",
    Lesson.THROW: "These dice are your try at the trick. Pick them up and flick them, or press Space.",
    Lesson.BOARD: "Each slot on the skateboard wants one face. Drag matching dice up from the tray, or click them. "
    "Fill every slot and you land the trick.",
    Lesson.REROLLS: "Missing a face? Click the dice that you do not need, then press Reroll. If you run out you bail, "
    "which means you fall. Bail with a 1 showing and you Slam, losing GNAR, your health.",
    Lesson.STOMP: "The 4 is the stomp: your feet coming down on the board. With no 4, any spare die will do. Stomp "
    "it to land. With a real 4 and no Reroll, the trick is clean, and scores 3 more.",
    Lesson.CLIP: "You landed it, and the camera was rolling. Only tricks that you clip count for your score, and you "
    "have room for just a few.",
    Lesson.KUDOS: "A landing also earns Kudos: small favours from the crew. Good ones are already ticked, so press "
    "Space. That is a whole turn!",
}


def lessons_for(state: Weekend) -> tuple[Lesson, ...]:
    """Those that make sense just now, in order. A bot has none, and nor has a game of S.K.8."""
    prompt = state.prompt
    if not prompt or state.sk8 or (seat := prompt.whose(state)) is None or state.skaters[seat].bot:
        return ()
    match prompt:
        case Calling():
            return Lesson.SPOT, Lesson.FEATURE, Lesson.CARD, Lesson.SEND
        case ThrowPool():
            return () if state.skaters[seat].real_dice else (Lesson.THROW,)
        case WorkPool():
            attempt = state.trying
            if not board.why_not_land(attempt):
                return (Lesson.STOMP,)
            if board.can_land(attempt):
                return (Lesson.BOARD,)
            begun = attempt.marked or any(die is not None for die in attempt.slots)
            return (Lesson.REROLLS,) if begun else (Lesson.BOARD, Lesson.REROLLS)
        case Celebrate():
            return Lesson.CLIP, Lesson.KUDOS
    return ()


def next_lesson(state: Weekend, learnt: Collection[str]) -> Lesson | None:
    return next((lesson for lesson in lessons_for(state) if lesson not in learnt), None)
