"""The guide: what a newcomer is told, and when."""

from collections.abc import Collection
from enum import StrEnum

from osrad_desktop.engine.osrad import board
from osrad_desktop.engine.osrad.attempt import ThrowPool, WorkPool
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.hype import why_not_hype
from osrad_desktop.engine.osrad.kudos import Celebrate, kudos_earned
from osrad_desktop.engine.osrad.line import Linking
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.osrad.tweaks import tweaks


class Lesson(StrEnum):
    SPOT = "The weekend"
    CARD = "A trick"
    FEATURE = "A feature"
    CLOCKS = "The clocks"
    THROW = "The throw"
    HYPE = "Hype"
    BOARD = "The deck"
    REROLLS = "Rerolls"
    BAIL = "A bail"
    TWEAK = "A tweak"
    STOMP = "The stomp"
    LINK = "A link"
    CLIP = "The clip"
    KUDOS = "Kudos"


WORDS = {
    Lesson.SPOT: "You have three days to film your part: five clips that score. Pick a trick from the cards, and "
    "send it. Space presses the big button.",
    Lesson.CARD: "A card's dice are the faces that you must roll. More dice score more points, and land less often.",
    Lesson.FEATURE: "Click a die on the map to skate that feature. Gnarly and Technical ones score more, but hurt "
    "more or are harder.",
    Lesson.CLOCKS: "Bails fill Kickout, and at 6 the spot closes. Full Daylight ends the day. A full Legend track "
    "brings a challenger.",
    Lesson.THROW: "These dice are your try at the trick. Pick them up and flick them, or press Space.",
    Lesson.HYPE: "Once a day, a friend can give you Hype before a throw: one more die in each Reroll. Ask them!",
    Lesson.BOARD: "You have the dice to land it. Drop them on the deck, or click them, or press Space.",
    Lesson.REROLLS: "A face is missing, so spend a Reroll: grab dice that you do not need and throw them again, or "
    "press Space.",
    Lesson.BAIL: "If the Rerolls run out, you bail. Bail with a 1 showing and you Slam, which costs GNAR: your health.",
    Lesson.TWEAK: "One of your spare dice would make this a bigger trick. Slide it into the row on the deck: a tweak "
    "costs no Reroll.",
    Lesson.STOMP: "The 4 is the stomp. A spare die can do it, for a Reroll. Use no Reroll and it is clean: +3.",
    Lesson.LINK: "Roll away to keep these points. Or link a longer trick on a touching feature: it scores more, but "
    "a bail loses the whole line.",
    Lesson.CLIP: "That is a clip. Five make your part, and its points are your score. The top score wins "
    "Last Part: it closes the video.",
    Lesson.KUDOS: "A landing also earns Kudos: small favours from the crew. Good ones are already ticked, so press "
    "Space.",
}
_ON_A_PHONE = {
    Lesson.SPOT: "You have three days to film your part: five clips that score. Pick a trick on your phone.",
    Lesson.FEATURE: WORDS[Lesson.FEATURE].replace("Click", "Tap"),
    Lesson.THROW: "These dice are your try at the trick. Flick them on your phone, or tap Throw.",
    Lesson.BOARD: "You have the dice to land it. Drag them to the deck on your phone, or tap Stomp it.",
    Lesson.REROLLS: "A face is missing, so spend a Reroll: tap spare dice and flick them, or tap Reroll.",
    Lesson.KUDOS: WORDS[Lesson.KUDOS].replace("press Space", "tap the big button"),
}


def words_of(lesson: Lesson, on_a_phone: bool) -> str:
    return _ON_A_PHONE.get(lesson, WORDS[lesson]) if on_a_phone else WORDS[lesson]


def lessons_for(state: Weekend) -> tuple[Lesson, ...]:
    """Those that matter just now, the most pressing first. A bot has none."""
    prompt = state.prompt
    if not prompt or (seat := prompt.whose(state)) is None or state.skaters[seat].bot:
        return ()
    match prompt:
        case Calling() if not state.sk8:
            clocks = (Lesson.CLOCKS,) if state.spot.kickout else ()
            return Lesson.SPOT, *clocks, Lesson.CARD, Lesson.FEATURE
        case Linking():
            return (Lesson.LINK,)
        case ThrowPool() if not state.skaters[seat].real_dice:
            return (Lesson.THROW, Lesson.HYPE) if _could_be_hyped(state) else (Lesson.THROW,)
        case WorkPool():
            return _with_dice_thrown(state)
        case Celebrate():
            return (Lesson.CLIP, Lesson.KUDOS) if kudos_earned(state) else (Lesson.CLIP,)
    return ()


def _could_be_hyped(state: Weekend) -> bool:
    return any(not why_not_hype(state, friend) and not state.skaters[friend].bot for friend in state.active)


def _with_dice_thrown(state: Weekend) -> tuple[Lesson, ...]:
    attempt = state.trying
    if not board.can_land(attempt):
        return (Lesson.REROLLS, Lesson.BAIL) if attempt.rerolls and attempt.tech else (Lesson.BAIL,)
    tweak = (Lesson.TWEAK,) if not attempt.tweaked_from and tweaks(state) else ()
    laying = (Lesson.BOARD,) if board.why_not_land(attempt) else ()
    return (*tweak, *laying, Lesson.STOMP)


def next_lesson(state: Weekend, learnt: Collection[str]) -> Lesson | None:
    return next((lesson for lesson in lessons_for(state) if lesson not in learnt), None)
