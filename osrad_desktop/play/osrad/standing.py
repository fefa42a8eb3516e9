"""Everything that is in force or in hand, as short labels: nothing is hidden."""

from typing import NamedTuple

from osrad_desktop.engine.osrad.arrival import LANTERN_TICKS
from osrad_desktop.engine.osrad.call import fee_of, has_lucky, penalty_of
from osrad_desktop.engine.osrad.clocks import GUARD_STEPS_IN, Clock
from osrad_desktop.engine.osrad.features import FEATURE_BONUS, Feature
from osrad_desktop.engine.osrad.gnar import has_small_frame, has_tenacity
from osrad_desktop.engine.osrad.kudos import Kudo
from osrad_desktop.engine.osrad.line import BIG_LINE
from osrad_desktop.engine.osrad.score import BIG_TRICK, LINE_BONUS
from osrad_desktop.engine.osrad.season.twists import TWISTS, lasts
from osrad_desktop.engine.osrad.sk8 import HAMMER, Match, is_hammer
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import Consequence, HouseRules, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.flavour import CONSEQUENCES, HOUSE_RULES, KUDOS, STREET_KUDOS

_TODAY = {
    Consequence.HYPED: "The whole crew has +1 TECH today.",
    Consequence.THEIR_DISTRICT: "Today each spot's Legend track drops by 1 when the crew gets there.",
}
_WAITING = {
    Consequence.KNOWS_A_GUARD: "Next Kickout clock: a friendly guard",
    Consequence.SECRET_LINE: "Next new spot: Quiet",
    Consequence.TAGGED: "Next Legend track: +1",
    Consequence.HYPED: "Tomorrow: +1 TECH",
    Consequence.WORD_GOT_AROUND: "Next Kickout clock: +3",
    Consequence.CROWD_REMEMBERS: "Next Vibe: worse of two dice",
    Consequence.BRUISED_EGO: "Next visit: double costs",
    Consequence.THEIR_DISTRICT: "Tomorrow: Legend tracks −1",
}


class Chip(NamedTuple):
    label: str
    hint: str


def about_clock(state: Weekend, clock: Clock) -> str:
    if clock is Clock.DAYLIGHT:
        return "Ticks once a round is over. At 6, night falls."
    if clock is Clock.KICKOUT:
        return "Ticks when someone bails. At 6, this spot closes for the day."
    if state.street:
        rises = f"Rises with each line of {BIG_LINE} points or more."
        return f"{rises} Such a line brings a Local Legend if it leaves the track at 6, once a day."
    return f"Rises with each round's first trick of {BIG_TRICK} points or more. At 6, a Local Legend comes."


def cost_of_moving_on(state: Weekend) -> str:
    visit = state.here
    costs = ["It costs no Daylight, and this spot stays as it is for the rest of today."]
    if visit.lamplight:
        costs.append("The Lantern goes out.")
    if not state.street and any(skater.line is not None for skater in state.skaters):
        costs.append("The chance of a line is lost.")
    if visit.bruised and not lasts(state, Consequence.BRUISED_EGO):
        costs.append("Bruised ego ends.")
    return " ".join(costs)


def sk8_rules(state: Weekend) -> str:
    if state.game.quick:
        return (
            "The sides set by turns, and every miss is a letter. The crew shares three."
            f" A set of {HAMMER} dice or more is a hammer: missing the answer costs two."
        )
    return "Match each set that lands, or take a letter. Three, and you are out. Put the Legend out to win."


def about_kudo(state: Weekend, kudo: Kudo) -> str:
    return (STREET_KUDOS if state.street else KUDOS)[kudo]


def _hammer_in_play(state: Weekend) -> bool:
    if isinstance(state.prompt, Match):
        return is_hammer(state, state.prompt.call.trick)
    return state.attempt is not None and is_hammer(state, state.attempt.call.trick)


def in_force(state: Weekend) -> list[Chip]:
    """The most pressing first."""
    chips = []
    if state.sk8 and _hammer_in_play(state):
        chips.append(Chip("Hammer: a missed answer is two letters", f"It is a set of {HAMMER} dice or more."))
    twist = state.outing.fixture.twist if state.outing else None
    if twist:
        chips.append(Chip(f"Twist: {twist}", TWISTS[twist].effect))
    if state.plan:
        chips.append(Chip(f"After this round: {state.plan}", "Choose it again, between turns, to stay."))
    if state.visit:
        if state.outing and state.dusk:
            chips.append(Chip("After dark", "The day is over, but for a Lantern's turn or the host's call-out."))
        elif state.street and state.dusk:
            chips.append(Chip("By Lantern light", "The day is over, but for the turns that Lanterns buy."))
        elif lit := state.visit.lamplight:
            chips.append(Chip("Lantern lit", f"It holds off {count(lit, 'tick')} of Daylight, until the crew leaves."))
        if state.spot.friendly_guard:
            chips.append(Chip("Knows a guard", f"This Kickout clock goes back to 0 when it reaches {GUARD_STEPS_IN}."))
        if state.visit.bruised and not lasts(state, Consequence.BRUISED_EGO):
            chips.append(Chip("Bruised ego", "Fees and TECH penalties are doubled for this visit."))
    chips += [Chip(due, _TODAY[due]) for due in state.today if not lasts(state, due)]
    chips += [Chip(_WAITING[due], f"{due}. {CONSEQUENCES[due]}") for due in state.waiting]
    usual = HouseRules(earn_it=state.street and state.house.earn_it, quick_sk8=state.street and state.house.quick_sk8)
    for rule, on in state.house.changed_from(usual).items():
        name, about = HOUSE_RULES[rule]
        chips.append(Chip(name if on else f"{name} off", about))
    if state.follower:
        chips.append(Chip(Consequence.FOLLOWED, f"{state.follower.name} is the next Legend."))
    if state.tony_marked:
        chips.append(Chip("Tony is coming", "Tony Goblioni is the first challenger of day 3."))
    return chips


def _in_hand(state: Weekend, seat: int) -> list[Chip]:
    skater = state.skaters[seat]
    chips = []
    if has_small_frame(skater) or has_tenacity(skater) or has_lucky(state, seat):
        chips.append(Chip(skater.profile.build.gift, skater.profile.build.effect))
    if skater.chat:
        chips.append(Chip("Chat", "Viewers vote on the calls, and a bold bot does the rest."))
    elif skater.bot:
        chips.append(Chip("Bot", f"A {skater.temper.lower()} bot plays this seat."))
    if skater.lantern and state.street:
        chips.append(Chip("Lantern", "Spend it at nightfall on one more turn."))
    elif skater.lantern:
        chips.append(Chip("Lantern", f"Light it on arriving at a spot: Kickout +{LANTERN_TICKS}, and two more rounds."))
    if skater.lock_in:
        chips.append(Chip(Kudo.LOCK_IN, about_kudo(state, Kudo.LOCK_IN)))
    if state.street and len(state.active) > 1 and not skater.hype_given:
        chips.append(Chip("Hype", "+1 TECH for a friend's attempt, once today."))
    if skater.line is not None and not state.street:
        chips.append(Chip("Line", f"Their next attempt may be declared a line, for +{LINE_BONUS}."))
    return chips


def about_skater(state: Weekend, seat: int) -> str:
    skater = state.skaters[seat]
    sums = " + ".join(str(clip.points) for clip in skater.clips)
    flip, grind, tech = state.stats_of(seat)
    lines = (
        f"{skater.species}: FLIP {flip}, GRIND {grind}, TECH {tech}",
        f"GNAR {skater.gnar} of {skater.full_gnar}. At 0 you lose your turns.",
        *(f"{perk.label}: {perk.hint}" for perk in _in_hand(state, seat)),
        f"{count(len(skater.clips), 'clip')} of {state.clip_slots}{sums and ': '}{sums}",
    )
    return "\n".join(lines)


def who_leads(state: Weekend) -> str:
    """In a weekend of a season."""
    lead = state.skaters[0].total - state.season_try.host_total
    leader = state.name_of(0) if lead > 0 else state.season_try.fixture.host.name
    return f"{leader} leads by {abs(lead)}." if lead else "The parts are level."


def about_clip(state: Weekend, clip: Clip) -> str:
    spot = state.spots[clip.spot]
    docked = f" (lost {clip.docked})" if clip.docked else ""
    where = f"{spot.feature(clip.feature).name}, {spot.name}, day {clip.day}"
    return f"{clip.name}: {count(clip.points, 'point')}{docked}\n{where}"


def about_feature(state: Weekend, feature: Feature) -> str:
    lines = []
    if fee := fee_of(state, feature):
        lines.append(f"Gnarly: +{FEATURE_BONUS} points. Calling it costs {fee} GNAR, and a Slam hurts double.")
    if penalty := penalty_of(state, feature):
        lines.append(f"Technical: +{FEATURE_BONUS} points. Each Reroll throws {count(penalty, 'die', 'dice')} fewer.")
    return "\n".join(lines)
