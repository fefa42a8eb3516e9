"""Everything that is in force or in hand, as short labels: nothing is hidden."""

from typing import NamedTuple

from osrad_desktop.engine.osrad.consequences import WINS
from osrad_desktop.engine.osrad.features import Feature
from osrad_desktop.engine.osrad.kudos import Kudo
from osrad_desktop.engine.osrad.skater import Clip, Species
from osrad_desktop.engine.osrad.state import Consequence, HouseRules, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.flavour import CONSEQUENCES, HOUSE_RULES, KUDOS, VIBES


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
            chips.append(Chip("KNOWS A GUARD", "This Kickout clock goes back to 0 when it reaches 3.", True))
        if state.visit.bruised:
            chips.append(Chip("BRUISED EGO", "Fees and TECH penalties are doubled for this visit.", False))
    for due in state.today:
        chips.append(Chip(f"{due.upper()} · today", CONSEQUENCES[due].replace("omorrow", "oday"), due in WINS))
    chips += [Chip(f"{due.upper()} · waiting", CONSEQUENCES[due], due in WINS) for due in state.waiting]
    for rule, (name, about) in HOUSE_RULES.items():
        if getattr(state.house, rule) != getattr(HouseRules(), rule):
            chips.append(Chip(name.upper() + " OFF" * (not getattr(state.house, rule)), about))
    if state.follower:
        chips.append(Chip(Consequence.FOLLOWED.upper(), f"{state.follower.name} is the next Legend.", False))
    if state.tony_marked:
        chips.append(Chip("TONY IS COMING", "Tony Goblioni is the first challenger of day 3."))
    return chips


def in_hand(state: Weekend, seat: int) -> list[Chip]:
    skater = state.skaters[seat]
    chips = []
    once_a_day = skater.species in (Species.GOBLIN, Species.ORC) and not skater.gift_used
    lucky = skater.species is Species.HALFLING and not (state.visit and state.visit.spot in skater.lucky_at)
    if once_a_day or lucky:
        chips.append(Chip(skater.profile.build.gift.upper(), skater.profile.build.effect, sign="gift"))
    if skater.bot:
        chips.append(Chip("BOT", f"A {skater.temper.lower()} bot plays this seat.", sign="bot"))
    if skater.lantern:
        chips.append(
            Chip("LANTERN", "Light it on arriving at a spot: Kickout +2, and two more rounds.", sign="lantern")
        )
    if skater.lock_in:
        chips.append(Chip("LOCK IN", KUDOS[Kudo.LOCK_IN], sign="lock"))
    if skater.line is not None:
        chips.append(Chip("LINE", "Their next attempt may be declared a line, for +2.", sign="line"))
    return chips


def about_clip(state: Weekend, clip: Clip) -> str:
    spot = state.spots[clip.spot]
    docked = f" (lost {clip.docked})" if clip.docked else ""
    where = f"{spot.feature(clip.feature).name}, {spot.name}, day {clip.day}"
    return f"{clip.trick.name}: {count(clip.points, 'point')}{docked}\n{where}"


def about_feature(state: Weekend, feature: Feature) -> str:
    doubled = 2 if state.visit and state.visit.bruised else 1
    gnarly = [f"Gnarly: +2 points. Calling it costs {doubled} GNAR, and a Slam hurts double."] * feature.gnarly
    technical = [f"Technical: +2 points. Each Reroll throws {count(feature.technical * doubled, 'die', 'dice')} fewer."]
    return "\n".join(gnarly + technical * bool(feature.technical))
