"""How long a weekend takes."""

from collections.abc import Sequence
from math import ceil

from osrad_desktop.engine.osrad.seats import Hands
from osrad_desktop.engine.osrad.state import RuleSet

# For crews of one to four: the mean `all_attempts` of `osrad simulate --weekends 60 --seed 1 --json`.
ATTEMPTS = {RuleSet.STREET: (45, 64, 73, 97), RuleSet.BOOK: (54, 93, 140, 174)}
# For one attempt, with its call and its Kudos. These are allowances: no table has been timed.
SECONDS = {Hands.PLAYER: 30, Hands.REAL_DICE: 40, Hands.BOT: 10}
_WHOSE = {Hands.PLAYER: "a player", Hands.REAL_DICE: "real dice", Hands.BOT: "a bot"}


def minutes(rule_set: RuleSet, hands: Sequence[Hands]) -> int:
    """Up to the next five, which leaves time to build. Each seat has an equal share of the attempts."""
    each = ATTEMPTS[rule_set][len(hands) - 1] / len(hands)
    return 5 * ceil(sum(each * SECONDS[seat] for seat in hands) / 300)


def about(minutes: int) -> str:
    return f"about {minutes} min"


def working(rule_set: RuleSet, hands: Sequence[Hands]) -> str:
    times = " and ".join(f"{SECONDS[kind]} seconds for {_WHOSE[kind]}" for kind in Hands if kind in hands)
    return f"A crew of {len(hands)} makes about {ATTEMPTS[rule_set][len(hands) - 1]} attempts. This allows {times}."
