"""The coach: the best choice in an attempt and its reason, and what a layout is worth to a crew."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from osrad_desktop.engine.osrad import board, freestyle, outlook
from osrad_desktop.engine.osrad.attempt import why_not_lucky
from osrad_desktop.engine.osrad.book import STOMP
from osrad_desktop.engine.osrad.features import FEATURES, Feature
from osrad_desktop.engine.osrad.odds import Odds
from osrad_desktop.engine.osrad.score import CLEAN_BONUS
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.worth import best_points


def lucky_pays(state: Weekend) -> bool:
    if why_not_lucky(state):
        return False
    land, slam = outlook.chances(state)
    afresh = outlook.opening_odds(state)
    return (afresh.land, -afresh.slam) > (land, -slam)


def best_odds(state: Weekend) -> Odds:
    """With the best play from here, before the throw or after it."""
    if not state.trying.faces:
        return outlook.opening_odds(state, lucky=not why_not_lucky(state))
    if lucky_pays(state):
        return outlook.opening_odds(state)
    land, slam = outlook.chances(state)
    return Odds(land, float(outlook.clean(state)), slam)


def some(faces: Iterable[int]) -> str:
    """(2, 6, 6) is "a 2 and two 6s"."""
    numbers = ("", "a", "two", "three", "four", "five", "six", "seven", "eight", "nine")
    shown = sorted(Counter(faces).items())
    *most, last = (f"{numbers[dice]} {face}s" if dice > 1 else f"a {face}" for face, dice in shown)
    return f"{', '.join(most)} and {last}" if most else last


def best_choice(state: Weekend) -> str:
    """What to do with a pool that has been thrown, and then why."""
    attempt = state.trying
    if outlook.landable(state):
        if not board.can_land(attempt):
            return f"Change the trick (T). These dice already spell {freestyle.nearest(state).name}."
        first = "Keep them all" if attempt.marked else "Lay them out" if board.why_not_land(attempt) else ""
        why = f"It is all there, and clean for +{CLEAN_BONUS}." if outlook.clean(state) else "It is all there."
        return f"{first} and stomp it. {why}" if first else f"Stomp it now. {why}"
    if lucky_pays(state):
        return "Use Lucky (K). A fresh throw has better odds than this one, and costs no Reroll."
    dice = outlook.best_board(state)[1]
    if not dice:
        ones = " and the Slam cannot be dodged" if attempt.ones else ""
        return f"Bail (B). No Reroll can land it{ones}."
    thrown = [attempt.faces[die] for die in dice]
    choice = "Good: reroll" if sorted(thrown) == sorted(attempt.faces[die] for die in attempt.marked) else "Reroll"
    return f"{choice} {some(thrown)}. {_why_these(state, thrown)}"


def _why_these(state: Weekend, thrown: list[int]) -> str:
    attempt = state.trying
    if not outlook.chances(state)[0]:
        return "It cannot land now, so shed 1s to dodge a Slam."
    ones = " A 1 left showing turns a bail into a Slam." if 1 in thrown else ""
    if attempt.call.freestyle:
        return f"What you keep has the best chance to spell a trick.{ones}"
    wanted = [face for slot, face in enumerate(attempt.sequence) if slot != board.stomp_slot(attempt)]
    needs = f"You need {some(board.missing(attempt))}"
    if any(attempt.faces.count(face) - thrown.count(face) < wanted.count(face) for face in set(thrown)):
        return f"{needs}, and one more try at that is worth a useful die."
    if STOMP in thrown:
        return f"{needs}, and after a Reroll any spare die can be the stomp."
    return f"{needs}, and the trick has no use for {'that die' if len(thrown) == 1 else 'those'}.{ones}"


class LayoutWorth(NamedTuple):
    words: str
    hint: str


Prices = dict[tuple[int, int], tuple[float, ...]]
"""For each TECH penalty and bonus that a feature can have: each skater's expected points from their best call."""


def prices(state: Weekend) -> Prices:
    """Worked out before any die is picked up, so that a drag only looks them up."""
    kinds = {(feature.technical, feature.bonus) for feature in FEATURES}
    crew = [state.skaters[seat].profile for seat in state.active]
    return {kind: tuple(best_points(profile, state.book, *kind) for profile in crew) for kind in kinds}


def layout_worth(state: Weekend, table: Prices, features: list[Feature]) -> LayoutWorth:
    """Each skater takes the feature that suits them best."""
    plain = table[0, 0]
    points = []
    lines = ["Points expected from the best call, before any GNAR is paid:"]
    for index, seat in enumerate(state.active):
        worth, best = max((table[one.technical, one.bonus][index], one) for one in features)
        points.append(worth)
        lines.append(f"{state.name_of(seat)}: {worth:.1f}, {best.name if best.bonus else 'any plain feature'}")
    mean = sum(points) / len(points)
    over = (sum(points) - sum(plain)) / len(points)
    lines.append(f"That is {over:+.1f} on a plain street, over {count(len(points), 'skater')}.")
    return LayoutWorth(f"Worth {mean:.1f} a try ({over:+.1f})", "\n".join(lines))
