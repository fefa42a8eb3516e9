"""Each event in a line, for the log and the ticker."""

from collections.abc import Sequence

from osrad_desktop.engine.flow import Event, Rolled
from osrad_desktop.engine.osrad.arrival import Arrived, FameSet, LanternLit, LanternRefused, Return, VibeSet
from osrad_desktop.engine.osrad.attempt import Bailed, Called, Landed, Thrown
from osrad_desktop.engine.osrad.board import Stomp
from osrad_desktop.engine.osrad.building import SpotBuilt, SpotRolled
from osrad_desktop.engine.osrad.challenge import LegendStayedAway, TonyMarked
from osrad_desktop.engine.osrad.clocks import ClockHeld, KickedOut, Ticked
from osrad_desktop.engine.osrad.consequences import Befell, ClipDocked, RespectRerolled
from osrad_desktop.engine.osrad.features import FEATURES
from osrad_desktop.engine.osrad.gnar import GiftUsed, GnarChanged
from osrad_desktop.engine.osrad.guesses import Guessed, GuessesSettled
from osrad_desktop.engine.osrad.hype import HypeGiven
from osrad_desktop.engine.osrad.kudos import Clipped, KudoTaken
from osrad_desktop.engine.osrad.last_word import BookChanged, ClipRemoved, HouseChanged, WrappedUp
from osrad_desktop.engine.osrad.legend_call import CallRerolled
from osrad_desktop.engine.osrad.line import LineLost, RolledAway
from osrad_desktop.engine.osrad.moving_on import PlanMade
from osrad_desktop.engine.osrad.rounds import DayBegan, Dusk, NightFell, TurnMissed
from osrad_desktop.engine.osrad.season.call_out import HostCalledOut
from osrad_desktop.engine.osrad.season.goals import GoalMet
from osrad_desktop.engine.osrad.season.host import HostFilmed
from osrad_desktop.engine.osrad.seats import HandedOver, Hands, Joined, Renamed, SatOut
from osrad_desktop.engine.osrad.sk8 import LETTERS, Ending, LetterTaken, Miss, SetGivenUp, Sk8Began, Sk8Ended, WentOut
from osrad_desktop.engine.osrad.skater import Clip, Landing, Species
from osrad_desktop.engine.osrad.state import Purpose, Reason, Weekend
from osrad_desktop.engine.osrad.telling import Told, Topic
from osrad_desktop.engine.osrad.weekend import LastPart, PartShown
from osrad_desktop.engine.record import count, listed
from osrad_desktop.play.lines import Line, Weight
from osrad_desktop.play.osrad.flavour import CONSEQUENCES, HOUSE_RULES, OPENING_FAME, VIBES
from osrad_desktop.play.osrad.narration import Narrator
from osrad_desktop.play.osrad.past_names import with_names
from osrad_desktop.play.osrad.spot_words import inventory

DUSKS = {
    Dusk.DARK: "It is too dark to film.",
    Dusk.WIPED_OUT: "Nobody has any GNAR left.",
    Dusk.CALLED: "The crew calls it a day.",
}
_ENDINGS = {
    Ending.LEGEND_OUT: "{Crew} wins the game of S.K.8.",
    Ending.CREW_OUT: "That is every letter, and the game of S.K.8. is lost.",
    Ending.STALLED: "Everyone gave up the set, so {crew} loses.",
    Ending.CONCEDED: "{Crew} concedes the game of S.K.8.",
}
_MISSES = {
    Miss.BAIL: "",
    Miss.GIVEN_UP: "",
    Miss.POOL: " (too few dice for that trick)",
    Miss.FEE: " (cannot pay the fee)",
}
_GIFTS = {
    Species.GOBLIN: "bounces, and shrugs the Slam off (Small Frame).",
    Species.ORC: "refuses to stay down, and keeps 1 GNAR (Tenacity).",
    Species.HALFLING: "throws the whole pool again (Lucky).",
}
_WHERE = {feature.name: feature.where for feature in FEATURES}
_APPS = "the app's"
_RETURNS = {Return.FIRST: "rolls up to", Return.LATER_DAY: "comes back to", Return.SAME_DAY: "doubles back to"}


def spaced(faces: tuple[int, ...]) -> str:
    return " ".join(map(str, faces))


def working(lines: tuple[Reason, ...]) -> str:
    """ "4 dice + 1 fresh"."""
    terms: list[str] = []
    for amount, why in lines:
        sign = "− " if amount < 0 else "+ " if terms else ""
        terms.append(f"{sign}{abs(amount)} {why}")
    return " ".join(terms)


def showing_ones(ones: int) -> str:
    return f"{count(ones, 'die', 'dice')} showing 1"


def on_feature(name: str) -> str:
    return _WHERE[name]


def lines(log: Sequence[Event], state: Weekend) -> list[Line]:
    """A whole log, with its narration, and with what there is to skate at each spot."""
    narrator = Narrator()
    told = []
    for event, then in with_names(log, state):
        narration = narrator.tell(event, log, then) if isinstance(event, Landed | Bailed) else ""
        if said := line(event, then, narration):
            told.append(said)
        if isinstance(event, SpotBuilt):
            told.append(Line(f"To skate: {inventory(state.spots[event.spot])}."))
    return told


def line(event: Event, state: Weekend, narration: str = "") -> Line | None:
    """`state` is any state from the event on: it is read only for names. A landing or a bail needs its `narration`."""
    return (
        _of_attempt(event, state, narration)
        or _of_place(event, state)
        or _of_sk8(event, state)
        or _of_table(event, state)
        or _of_friends(event, state)
        or _of_season(event, state)
    )


def _worth(line: tuple[Landing, ...]) -> str:
    return count(sum(landing.score for landing in line), "point")


def _of_attempt(event: Event, state: Weekend, narration: str) -> Line | None:
    name = state.name_of
    match event:
        case Called(rider, spot, call):
            where = on_feature(state.spots[spot].feature(call.feature).name)
            said = f" “{call.note}”" if call.note else ""
            if call.line and state.street:
                return Line(f"{name(rider)} links {call.name} {where}.{said}", rider)
            return Line(f"{name(rider)} calls {call.name} {where}{', in a line' if call.line else ''}.{said}", rider)
        case Thrown(rider, Purpose.REROLL, dice, faces):
            return Line(f"Rerolls {count(len(dice), 'die', 'dice')}: {spaced(faces)}.", rider, Weight.DETAIL)
        case Thrown(rider, _, _, faces):
            return Line(f"Throws {spaced(faces)}.", rider, Weight.DETAIL)
        case Landed(rider, _, _, stomp, _, score):
            how = "" if stomp is Stomp.BOLTS else f" Stomped with {stomp}."
            if event.tweaked_from:
                how += f" Tweaked from {event.tweaked_from.name} into {event.call.trick.name}."
            points = f" {count(sum(part.amount for part in score), 'point')}: {working(score)}." if score else ""
            return Line(narration + points + how, rider)
        case Bailed(rider, _, _, ones):
            how = f"Slam, on {showing_ones(ones)}" if ones else "Bail"
            return Line(f"{how}: {narration}", rider)
        case GnarChanged(seat, change, gnar, cause):
            return Line(
                f"{name(seat)} {'gains' if change > 0 else 'loses'} {abs(change)} GNAR ({cause}): {gnar} now.", seat
            )
        case GiftUsed(seat):
            return Line(f"{name(seat)} {_GIFTS[state.skaters[seat].species]}", seat)
        case Clipped(seat, _, clip, replaced):
            instead = f", in place of {replaced.name} (B-Roll)" if replaced else ""
            return Line(f"{name(seat)} clips {clip.name} for {clip.points}{instead}.", seat)
        case RolledAway(seat, _, landings) if len(landings) > 1:
            return Line(f"{name(seat)} rolls away from a line of {len(landings)}, for {_worth(landings)}.", seat)
        case LineLost(seat, landings):
            return Line(f"The line is lost, and {_worth(landings)} with it.", seat)
        case HypeGiven(seat, rider, tech):
            return Line(f"{name(seat)} gives {name(rider)} Hype: TECH is {tech} for this attempt.", seat)
        case KudoTaken(seat, kudo):
            return Line(f"{name(seat)} takes {kudo}.", seat)
        case TurnMissed(seat, passed):
            return Line(f"{name(seat)} {'passes' if passed else 'has no GNAR, and loses the turn'}.", seat)
        case PartShown(seat, total):
            # The line may have been mended since.
            words = state.skaters[seat].commentary
            said = f" “{words}”" if words else ""
            return Line(f"{name(seat)}'s part: {count(total, 'point')}.{said}", seat)
        case LastPart((), total):
            return Line(
                f"Last Part: {state.season_try.fixture.host.name}, the host, with {total}", None, Weight.HEADING
            )
        case LastPart(seats, total):
            return Line(f"Last Part: {' and '.join(map(name, seats))}, with {total}", None, Weight.HEADING)
    return None


def _of_place(event: Event, state: Weekend) -> Line | None:
    match event:
        case Rolled(purpose, sides, faces):
            dice = ", ".join(f"{face} on the d{size}" for face, size in zip(faces, sides, strict=True))
            return Line(f"Rolled for the {purpose}: {dice}.", None, Weight.DETAIL)
        case SpotRolled(faces, False):
            return Line(f"{spaced(faces)} cannot be joined up within the touching limits, so it is thrown again.")
        case SpotRolled(faces):
            return Line(f"Rolled for a spot: {spaced(faces)}.", None, Weight.DETAIL)
        case SpotBuilt(index):
            spot = state.spots[index]
            return Line(f"{spot.name} is on deck. {spot.description}".strip())
        case DayBegan(day):
            return Line(f"Day {day}", None, Weight.HEADING)
        case NightFell(_, dusk):
            return Line(f"Night falls. {DUSKS[dusk]}")
        case Arrived(index, kind):
            return Line(f"The crew {_RETURNS[kind]} {state.spots[index].name}.")
        case VibeSet(vibe, lines, because):
            why = ", ".join(filter(None, (working(lines), because)))
            return Line(f"The Vibe is {vibe}{f' ({why})' if why else ''}: {VIBES[vibe]}.")
        case FameSet(fame, lines):
            why = f" ({working(lines)})" if len(lines) > 1 else ""
            return Line(f"The Legend track starts at {fame}{why}. {OPENING_FAME[fame]}")
        case LanternLit(seat):
            return Line(f"{state.name_of(seat)} lights a Lantern{', for one more turn' if state.street else ''}.", seat)
        case LanternRefused(seat):
            return Line(f"{state.name_of(seat)} keeps the Lantern dark: lighting it would close the spot.", seat)
        case Ticked(clock, change, value, cause):
            return Line(f"{clock} {change:+}, to {value}: {cause.removesuffix('.')}.")
        case ClockHeld(clock, _, cause):
            return Line(f"{clock} holds still: {cause}.")
        case KickedOut(index):
            return Line(f"Kicked out! {state.spots[index].name} is closed for the day.")
    return None


def sk8_side(state: Weekend, crew: str = "The crew") -> str:
    """Who plays the Legend. One skater is no crew."""
    return state.name_of(0) if len(state.skaters) == 1 else crew


def sk8_ending(state: Weekend, ending: Ending) -> str:
    return _ENDINGS[ending].format(Crew=sk8_side(state), crew=sk8_side(state, "the crew"))


def _of_sk8(event: Event, state: Weekend) -> Line | None:
    name = state.name_of
    match event:
        case TonyMarked():
            return Line("Tony Goblioni has heard about you. He will come on day 3.")
        case LegendStayedAway():
            return Line("A Local Legend looks in, sees nobody fit to skate, and leaves.")
        case Sk8Began(legend):
            return Line(f"S.K.8. against {legend.name}", legend, Weight.HEADING)
        case CallRerolled(trick):
            return Line(f"The dice say {trick.name}, which cannot be set, so they are rolled again.")
        case SetGivenUp(rider):
            return Line(f"{name(rider)} gives up the set.", rider)
        case LetterTaken(rider, letters, miss, hammer):
            cost = "misses a hammer, which costs two letters" if hammer else "takes a letter"
            return Line(f"{name(rider)} {cost}{_MISSES[miss]}: {'.'.join(LETTERS[:letters])}.", rider)
        case WentOut(rider, no_gnar):
            return Line(f"{name(rider)} is out{', with no GNAR left' if no_gnar else ''}.", rider)
        case Sk8Ended(_, ending):
            return Line(sk8_ending(state, ending))
        case Befell(consequence):
            return Line(f"{consequence}. {CONSEQUENCES[consequence]}")
        case RespectRerolled(True):
            return Line("Respect is rolled again: it saves Daylight, and S.K.8. takes none under Street rules.")
        case RespectRerolled():
            return Line("Respect counts only once, so it is rolled again.")
        case ClipDocked(seat, clip, lost):
            return Line(f"{name(seat)}'s {clip.name} loses {count(lost, 'point')}.", seat)
    return None


def _of_season(event: Event, state: Weekend) -> Line | None:
    if not state.outing:
        return None
    host = state.outing.fixture.host
    match event:
        case HostFilmed(_, None, total):
            return Line(f"{host.name} bails, and stays on {total}.", host)
        case HostFilmed(_, Clip() as clip, total, False):
            return Line(f"{host.name} lands {clip.name} for {clip.points}, has better, and stays on {total}.", host)
        case HostFilmed(_, Clip() as clip, total):
            return Line(f"{host.name} films {clip.name} for {clip.points}: {total} in all.", host)
        case GoalMet(_, goal):
            return Line(f"Goal met: {goal}.", 0)
        case HostCalledOut(_, spot):
            return Line(f"{host.name} calls {state.name_of(0)} out at {state.spots[spot].name}.", host)
    return None


def guess_word(make: bool) -> str:
    return "Make" if make else "Slam"


def _of_friends(event: Event, state: Weekend) -> Line | None:
    name = state.name_of
    match event:
        case Guessed(seat, _, make):
            return Line(f"{name(seat)} calls {guess_word(make)}.", seat, Weight.DETAIL)
        case GuessesSettled(landed, right):
            return Line(f"{listed([*map(name, right)] or ['Nobody'])} called the {guess_word(landed)}.")
        case Told(seat, Topic.TRICK, _, words):
            return Line(f"{name(seat)} tells it: “{words}”", seat)
        case Told(seat, Topic.SLAM, about, words):
            return Line(f"{name(seat)}, on {name(about)}'s Slam: “{words}”", seat)
        case Told(seat, Topic.SPOT, about, words):
            spot = state.spots[about].name if about < len(state.spots) else "the new spot"
            return Line(f"{name(seat)}, on {spot}: “{words}”", seat)
    return None


def _of_table(event: Event, state: Weekend) -> Line | None:
    name = state.name_of
    match event:
        case HouseChanged(before, after):
            changed = after.changed_from(before).items()
            said = ", ".join(f"{HOUSE_RULES[rule][0]} {'on' if on else 'off'}" for rule, on in changed)
            later = event.during_sk8 and before.quick_sk8 != after.quick_sk8
            when = " This game of S.K.8. goes on as it began." if later else ""
            return Line(f"House rule: {said}.{when}") if said else None
        case PlanMade(plan):
            return Line(f"When this round ends, the crew will {plan or 'stay'}.")
        case WrappedUp():
            return Line("The table wraps the weekend up early.")
        case BookChanged(book):
            return Line(f"The trick book is now “{book}”.")
        case ClipRemoved(seat, clip):
            return Line(f"{name(seat)}'s {clip.name} is removed: a correction.", seat)
        case Joined(seat):
            return Line(f"{name(seat)} joins the crew.", seat)
        case SatOut(seat, away):
            return Line(f"{name(seat)} {'sits out' if away else 'is back'}.", seat)
        case Renamed(seat, before, after):
            return Line(f"{before} is now called {after}.", seat)
        case HandedOver(None, hands):
            return Line(f"The table rolls {'real' if hands is Hands.REAL_DICE else _APPS} dice.")
        case HandedOver(int(seat), Hands.CHAT):
            return Line(f"{name(seat)} is played by the chat.", seat)
        case HandedOver(int(seat), hands, temper):
            how = {Hands.BOT: f"is played by a {temper.lower()} bot", Hands.REAL_DICE: "rolls real dice"}.get(
                hands, f"rolls {_APPS} dice"
            )
            return Line(f"{name(seat)} {how}.", seat)
    return None
