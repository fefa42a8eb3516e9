"""Everything that is in force or in hand, as short labels: nothing is hidden."""

from typing import NamedTuple

from osrad_desktop.engine.osrad.arrival import LANTERN_TICKS
from osrad_desktop.engine.osrad.call import fee_of, has_lucky, penalty_of
from osrad_desktop.engine.osrad.clocks import GUARD_STEPS_IN
from osrad_desktop.engine.osrad.consequences import WINS
from osrad_desktop.engine.osrad.features import FEATURE_BONUS, Feature
from osrad_desktop.engine.osrad.gnar import has_small_frame, has_tenacity
from osrad_desktop.engine.osrad.kudos import Kudo
from osrad_desktop.engine.osrad.score import LINE_BONUS
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import Consequence, HouseRules, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.flavour import CONSEQUENCES, HOUSE_RULES, KUDOS, VIBES

_TODAY = {
    Consequence.HYPED: "The whole crew has +1 TECH today.",
    Consequence.THEIR_DISTRICT: "Today each spot's Legend track drops by 1 when the crew gets there.",
}


class Chip(NamedTuple):
    """`good` is None for what is neither. `sign` names its small picture."""

    label: str
    hint: str = ""
    good: bool | None = None
    sign: str = ""


def in_force(state: Weekend) -> list[Chip]:
    chips = []
    if state.visit:
        if vibe := state.spot.vibe:
            chips.append(Chip(f"{vibe.upper()} · {VIBES[vibe]}"))
        if lit := state.visit.lamplight:
            chips.append(Chip(f"LANTERN · ignores {count(lit, 'tick')}", "Of Daylight, until the crew leaves.", True))
        if state.spot.friendly_guard:
            chips.append(
                Chip("KNOWS A GUARD", f"This Kickout clock goes back to 0 when it reaches {GUARD_STEPS_IN}.", True)
            )
        if state.visit.bruised:
            chips.append(Chip("BRUISED EGO", "Fees and TECH penalties are doubled for this visit.", False))
    for due in state.today:
        chips.append(Chip(f"{due.upper()} · today", _TODAY[due], due in WINS))
    chips += [Chip(f"{due.upper()} · waiting", CONSEQUENCES[due], due in WINS) for due in state.waiting]
    for rule, on in state.house.changed_from(HouseRules()).items():
        name, about = HOUSE_RULES[rule]
        chips.append(Chip(name.upper() if on else f"{name.upper()} OFF", about))
    if state.follower:
        chips.append(Chip(Consequence.FOLLOWED.upper(), f"{state.follower.name} is the next Legend.", False))
    if state.tony_marked:
        chips.append(Chip("TONY IS COMING", "Tony Goblioni is the first challenger of day 3."))
    return chips


def in_hand(state: Weekend, seat: int) -> list[Chip]:
    skater = state.skaters[seat]
    chips = []
    if has_small_frame(skater) or has_tenacity(skater) or has_lucky(state, seat):
        chips.append(Chip(skater.profile.build.gift.upper(), skater.profile.build.effect, sign="gift"))
    if skater.bot:
        chips.append(Chip("BOT", f"A {skater.temper.lower()} bot plays this seat.", sign="bot"))
    if skater.lantern:
        hint = f"Light it on arriving at a spot: Kickout +{LANTERN_TICKS}, and two more rounds."
        chips.append(Chip("LANTERN", hint, sign="lantern"))
    if skater.lock_in:
        chips.append(Chip("LOCK IN", KUDOS[Kudo.LOCK_IN], sign="lock"))
    if skater.line is not None:
        chips.append(Chip("LINE", f"Their next attempt may be declared a line, for +{LINE_BONUS}.", sign="line"))
    return chips


def about_clip(state: Weekend, clip: Clip) -> str:
    spot = state.spots[clip.spot]
    docked = f" (lost {clip.docked})" if clip.docked else ""
    where = f"{spot.feature(clip.feature).name}, {spot.name}, day {clip.day}"
    return f"{clip.trick.name}: {count(clip.points, 'point')}{docked}\n{where}"


def about_feature(state: Weekend, feature: Feature) -> str:
    lines = []
    if fee := fee_of(state, feature):
        lines.append(f"Gnarly: +{FEATURE_BONUS} points. Calling it costs {fee} GNAR, and a Slam hurts double.")
    if penalty := penalty_of(state, feature):
        lines.append(f"Technical: +{FEATURE_BONUS} points. Each Reroll throws {count(penalty, 'die', 'dice')} fewer.")
    return "\n".join(lines)
