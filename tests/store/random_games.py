"""Games to freeze: of many played at random, the shortest that stops at each prompt or holds each class and member."""

from contextlib import suppress
from dataclasses import is_dataclass, replace
from enum import Enum
from itertools import islice, product
from random import Random
from typing import NamedTuple

from osrad_desktop.engine.flow import Faces, Throw, advance
from osrad_desktop.engine.osrad.calling import Calling, SurpriseMe
from osrad_desktop.engine.osrad.consequences import RollConsequence
from osrad_desktop.engine.osrad.hype import GiveHype
from osrad_desktop.engine.osrad.kudos import Claim
from osrad_desktop.engine.osrad.last_word import Correct, SetHouseRules, Tally, WrapItUp
from osrad_desktop.engine.osrad.legend import TONY, Legend
from osrad_desktop.engine.osrad.season.fixture import WEEKENDS
from osrad_desktop.engine.osrad.seats import HandOver, Hands
from osrad_desktop.engine.osrad.state import Prize, RuleSet
from osrad_desktop.engine.osrad.votes import Vote
from osrad_desktop.engine.osric.bonus import SetSizes
from osrad_desktop.engine.ouroboros.character import Stat
from osrad_desktop.engine.ouroboros.moments import Attack, FreeAction
from osrad_desktop.engine.ouroboros.testing import UseAdvantage
from osrad_desktop.engine.record import Refusal
from osrad_desktop.engine.referee import Retitle, RollDice, UseRealDice
from osrad_desktop.play.osrad.bot import decide
from osrad_desktop.play.osrad.challenge_code import code_for, under
from osrad_desktop.play.osrad.crew import roll_skater, roll_weekend
from osrad_desktop.play.osrad.daily import daily_weekend
from osrad_desktop.play.osrad.pickup import pickup_game
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.season import season_weekend
from osrad_desktop.play.ouroboros.game import OUROBOROS
from osrad_desktop.play.saves import Rules
from osrad_desktop.play.table import Table
from tests.engine.test_random_play import propose, propose_aside, propose_last_word
from tests.osric import test_any_play as osric
from tests.ouroboros import test_every_action as ouroboros
from tests.ouroboros.test_fights import RAT
from tests.ouroboros.test_rules import MAUD, against_a_rat, maud
from tests.refereed import refereed
from tests.seasons import begun, play_out, season_at
from tests.store.holdings import DAY
from tests.story import GNARLY, MIXED, at_spot, pair

# How each variant differs from the usual house rules.
HOUSES = {
    "default": {},
    "basic": {"advanced": False},
    "freestyle": {"freestyle": True},
    "earn_it": {"earn_it": True},
    "quick_sk8": {"quick_sk8": True},
    "take_backs": {"take_backs": True},
}
# Street rules leave no choice about these.
ONLY_BY_THE_BOOK = ("freestyle", "earn_it", "quick_sk8")
# In these the house rules change, and the table corrects the app, so they are kept only for what they hold.
LOOSE = "loose"
OSRAD_ANSWERS = 1500
REFEREED_ANSWERS = 300
# A refereed game has more that can be done, and is played this many times as often.
REFEREED_SHARE = 5


class Game(NamedTuple):
    rules: Rules
    variant: str
    first: object
    season: object = None
    answers: tuple = ()


def kinds_in(value):
    """The name of each class and enum member that a value holds."""
    if isinstance(value, Enum):
        yield f"{type(value).__name__}.{value.name}"
    elif is_dataclass(value):
        yield type(value).__name__
        yield from kinds_in(tuple(vars(value).values()))
    elif isinstance(value, tuple):
        if hasattr(value, "_fields"):
            yield type(value).__name__
        for inner in value:
            yield from kinds_in(inner)


def things_in(rules, *values):
    return {f"{rules.name} holds {kind}" for kind in kinds_in(values)}


def waiting_at(rules, variant, state):
    return f"{rules.name} {variant} {type(state.prompt).__name__}"


def weekends(seed):
    """One of each variant."""
    whim = Random(seed)
    for rule_set, (name, changes) in product(RuleSet, (*HOUSES.items(), (LOOSE, {}))):
        if rule_set is RuleSet.STREET and name in ONLY_BY_THE_BOOK:
            continue
        first = roll_weekend(whim, 1 + seed % 4, (1,) if seed % 3 == 1 else (), rule_set)
        first = replace(first, house=replace(first.house, **changes))
        if seed % 5 == 2:
            first = replace(first, challenge=under(code_for(DAY), rule_set))
        yield Game(OSRAD, f"{rule_set.name.lower()}/{name}", first)
    number = 1 + seed % WEEKENDS
    season = season_at(number, places=2, skater=roll_skater(whim), seed=seed)
    start_at = season.places[0] if seed % 2 else None
    yield Game(OSRAD, "season", season_weekend(season, number, whim, start_at), season)
    yield Game(OSRAD, "daily", daily_weekend(DAY, 1))
    yield Game(OSRAD, "pickup", pickup_game(roll_skater(whim), Legend(1 + seed % TONY), None, whim).state)
    crew = roll_weekend(whim, 2, rule_set=RuleSet.STREET)
    yield Game(OSRAD, "chat", advance(crew, HandOver(1, Hands.CHAT)).state)


def a_roll(table, whim):
    state = table.state
    faces = tuple(whim.randint(1, sides) for sides in state.prompt.roll(state).sides)
    return Faces(table.rules.fated(state) or faces, table.rules.real_dice(state))


def rarities(table, whim):
    """Answers that chance alone would seldom give at the right moment, or never."""
    state = table.state
    if table.rules is OSRAD:
        return [GiveHype(0), WrapItUp(), propose_aside(state, whim)[0], propose_last_word(state, whim)[0]]
    shared = [Retitle("Quiet"), RollDice("2d6+1"), UseRealDice(True)]
    if table.rules.name == "osric":
        return [*shared, SetSizes(state.bands)]
    named = [UseAdvantage(advantage.name) for one in state.party for advantage in one.advantages]
    return [
        *shared,
        *named,
        *(ouroboros.some(kind, "", state, whim) for kind in ouroboros.ANSWERS if kind is not UseAdvantage),
    ]


def novelties(table, whim, shortest):
    """The rarities that lead to something which no game has held yet."""
    for answer in rarities(table, whim):
        try:
            state, beats = advance(table.state, answer)
        except Refusal:
            continue
        if not things_in(table.rules, answer, state, *(beat.event for beat in beats)) <= shortest.keys():
            yield answer


def detour(table, variant, whim, shortest):
    """An answer that leads straight to a prompt which this variant has not yet waited at, if there is one."""
    state = table.state
    ways = [SurpriseMe()] if isinstance(state.prompt, Calling) else []
    if isinstance(state.prompt, RollConsequence):
        ways = [a_roll(table, whim) for _ in range(20)]
    for way in ways:
        with suppress(Refusal):
            if waiting_at(OSRAD, variant, advance(state, way).state) not in shortest:
                return way
    return None


def weekend_answers(table, variant, whim, shortest):
    loose = variant.endswith(LOOSE)
    while prompt := table.state.prompt:
        if loose and whim.random() < 0.2:
            yield from novelties(table, whim, shortest)
        elif not loose and (way := detour(table, variant, whim, shortest)):
            yield way
        elif isinstance(prompt, Throw) and whim.random() < 0.9:
            yield a_roll(table, whim)
        elif loose and whim.random() < 0.15:
            # Towards what chance alone would not reach: a Legend who finds nobody with GNAR.
            yield whim.choice((Correct(Tally.FAME, 5), Correct(Tally.GNAR, 1)))
        elif not isinstance(prompt, Throw) and whim.random() < 0.6:
            yield decide(table.state, whim)
        else:
            answer, _ = propose(table.state, whim)
            if loose or not isinstance(answer, SetHouseRules | HandOver):
                yield answer
    yield Vote(0, whim.choice(list(Prize)), 1)


def refereed_answers(table, whim, shortest):
    """Some of the demo's scene, and then anything."""
    name = table.rules.name
    for answer in islice(refereed(name).scene(lambda: table.state), whim.randrange(60)):
        yield answer
        while isinstance(table.state.prompt, Throw):
            yield a_roll(table, whim)
    while True:
        state = table.state
        if whim.random() < 0.1:
            yield from novelties(table, whim, shortest)
        elif isinstance(state.prompt, Throw) and whim.random() < 0.9:
            yield a_roll(table, whim)
        elif name == "osric":
            waiting = not state.idle and whim.random() < 0.7
            yield osric.way_on(state, whim) if waiting else osric.any_action(state, whim)
        elif whim.random() < (0.02 if state.idle else 0.3) and (way := ouroboros.way_out(state, whim)):
            yield way
        else:
            yield ouroboros.some(whim.choice(ouroboros.ANSWERS), "", state, whim)


def explore(game, seed, most, shortest):
    """Play one game, and note each thing that it reaches in fewer answers than any other has."""
    whim = Random(seed)
    table = Table.start(game.rules, game.first, None, whim)
    answers = []

    def note(*records):
        reached = things_in(game.rules, table.state, *records)
        if not game.variant.endswith(LOOSE):
            reached.add(waiting_at(game.rules, game.variant, table.state))
        for thing in reached:
            if thing not in shortest or len(answers) < len(shortest[thing].answers):
                shortest[thing] = game._replace(answers=tuple(answers))

    note()
    if game.rules is OSRAD:
        offered = weekend_answers(table, game.variant, whim, shortest)
    else:
        offered = refereed_answers(table, whim, shortest)
    for answer in offered:
        try:
            beats = table.answer(answer)
        except Refusal:
            continue
        answers.append(answer)
        note(answer, *(beat.event for beat in beats))
        if len(answers) == most:
            return


def replayed(game, answers):
    """The table after these answers, with nothing saved, and its steps."""
    table = Table.start(game.rules, game.first, None, Random(0))
    return table, [(answer, tuple(beat.event for beat in table.answer(answer))) for answer in answers]


def staged_games():
    """Those that chance seldom reaches. Each begins one answer short of what it holds."""
    spent = at_spot(MIXED, crew=pair(), fame=5).with_skater(gnar=1).with_skater(1, gnar=0).lands(on=GNARLY)
    season = season_at(1)
    skating = play_out(begun(None, season), until=lambda weekend: isinstance(weekend.prompt, Calling))
    fight = Game(OUROBOROS.rules, LOOSE, against_a_rat(maud()).state)
    return {
        "ouroboros holds Shot": fight._replace(answers=(Attack(MAUD, RAT, ranged=True),)),
        "ouroboros holds Smite": fight._replace(answers=(FreeAction(MAUD, Stat.LK, "Quiet", RAT),)),
        "osrad holds LegendStayedAway": Game(OSRAD, LOOSE, spent.state, answers=(Claim(),)),
        "osrad holds WrapUp": Game(OSRAD, LOOSE, skating.state, season, (WrapItUp(),)),
    }


def chosen_games(size):
    """By name, from `size` weekends of each variant."""
    shortest = {}
    for seed in range(size):
        for game in weekends(seed):
            explore(game, seed, OSRAD_ANSWERS, shortest)
    for game, seed in product(map(refereed, ("ouroboros", "osric")), range(size * REFEREED_SHARE)):
        explore(Game(game.rules, "default", game.new(Random(seed))), seed, REFEREED_ANSWERS, shortest)
    return fewest(shortest | staged_games())


def fewest(shortest):
    """A game for each prompt, and then one for each rarity that no game so far holds."""
    games = {name: game for name, game in sorted(shortest.items()) if " holds " not in name}
    held = set()
    for name, game in (*games.items(), *sorted(shortest.items(), key=lambda item: -len(item[1].answers))):
        if name in games or name not in held:
            games[name] = game
            table, steps = replayed(game, game.answers)
            held |= things_in(game.rules, table.state, *steps)
    return games
