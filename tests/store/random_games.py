"""Games to freeze: of many played at random, the shortest that stops at each prompt or holds each class and member."""

from dataclasses import is_dataclass, replace
from datetime import date
from enum import Enum
from itertools import islice, product
from random import Random
from typing import NamedTuple

from osrad_desktop.engine.flow import Faces, Throw, advance
from osrad_desktop.engine.osrad.last_word import Correct, SetHouseRules, Tally
from osrad_desktop.engine.osrad.legend import TONY, Legend
from osrad_desktop.engine.osrad.season.fixture import WEEKENDS
from osrad_desktop.engine.osrad.seats import HandOver, Hands
from osrad_desktop.engine.osrad.state import HouseRules, Prize, RuleSet
from osrad_desktop.engine.osrad.votes import Vote
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.osrad.bot import decide
from osrad_desktop.play.osrad.challenge_code import code_for, under
from osrad_desktop.play.osrad.crew import roll_skater, roll_weekend
from osrad_desktop.play.osrad.daily import daily_weekend
from osrad_desktop.play.osrad.pickup import pickup_game
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.season import season_weekend
from osrad_desktop.play.saves import Rules
from osrad_desktop.play.table import Table
from tests.engine.test_random_play import propose
from tests.osric import test_any_play as osric
from tests.ouroboros import test_every_action as ouroboros
from tests.refereed import refereed
from tests.seasons import season_at

HOUSES = {
    "default": HouseRules(),
    "basic": HouseRules(advanced=False),
    "freestyle": HouseRules(freestyle=True),
    "earn_it": HouseRules(earn_it=True),
    "quick_sk8": HouseRules(quick_sk8=True),
    "take_backs": HouseRules(take_backs=True),
}
# In these the house rules change, and the table corrects the app, so they are kept only for what they hold.
LOOSE = "loose"
DAY = date(2026, 12, 25)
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
        for inner in value:
            yield from kinds_in(inner)


def weekends(seed):
    """One of each variant."""
    whim = Random(seed)
    for rule_set, (name, house) in product(RuleSet, (*HOUSES.items(), (LOOSE, HouseRules()))):
        first = replace(roll_weekend(whim, 1 + seed % 4, (1,) if seed % 3 == 1 else (), rule_set), house=house)
        if seed % 5 == 2:
            first = replace(first, challenge=under(code_for(DAY), rule_set))
        yield Game(OSRAD, f"{rule_set.name.lower()}/{name}", first)
    number = 1 + seed % WEEKENDS
    season = season_at(number, places=2, skater=roll_skater(whim), seed=seed)
    start_at = whim.choice((None, *season.places[:2]))
    yield Game(OSRAD, "season", season_weekend(season, number, whim, start_at), season)
    yield Game(OSRAD, "daily", daily_weekend(DAY, 1))
    yield Game(OSRAD, "pickup", pickup_game(roll_skater(whim), Legend(1 + seed % TONY), None, whim).state)
    crew = roll_weekend(whim, 2, rule_set=RuleSet.STREET)
    yield Game(OSRAD, "chat", advance(crew, HandOver(1, Hands.CHAT)).state)


def a_roll(table, whim):
    state = table.state
    faces = tuple(whim.randint(1, sides) for sides in state.prompt.roll(state).sides)
    return Faces(table.rules.fated(state) or faces, table.rules.real_dice(state))


def weekend_answers(table, variant, whim):
    loose = variant.endswith(LOOSE)
    while prompt := table.state.prompt:
        if isinstance(prompt, Throw) and whim.random() < 0.9:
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


def refereed_answers(table, whim):
    """Some of the demo's scene, and then anything."""
    name = table.rules.name
    for answer in islice(refereed(name).scene(lambda: table.state), whim.randrange(60)):
        yield answer
        while isinstance(table.state.prompt, Throw):
            yield a_roll(table, whim)
    while True:
        state = table.state
        if isinstance(state.prompt, Throw) and whim.random() < 0.9:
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
    name = game.rules.name
    table = Table.start(game.rules, game.first, None, whim)
    answers = []
    for answer in weekend_answers(table, game.variant, whim) if game.rules is OSRAD else refereed_answers(table, whim):
        try:
            beats = table.answer(answer)
        except Refusal:
            continue
        answers.append(answer)
        held = kinds_in((answer, table.state, *(beat.event for beat in beats)))
        reached = {f"{name} holds {kind}" for kind in held}
        if not game.variant.endswith(LOOSE):
            reached.add(f"{name} {game.variant} {type(table.state.prompt).__name__}")
        for thing in reached:
            if thing not in shortest or len(answers) < len(shortest[thing].answers):
                shortest[thing] = game._replace(answers=tuple(answers))
        if len(answers) == most:
            return


def replayed(game, answers):
    """The table after these answers, with nothing saved, and its steps."""
    table = Table.start(game.rules, game.first, None, Random(0))
    return table, [(answer, tuple(beat.event for beat in table.answer(answer))) for answer in answers]


def chosen_games(size):
    """By name, from `size` weekends of each variant."""
    shortest = {}
    for seed in range(size):
        for game in weekends(seed):
            explore(game, seed, OSRAD_ANSWERS, shortest)
    for game, seed in product(map(refereed, ("ouroboros", "osric")), range(size * REFEREED_SHARE)):
        explore(Game(game.rules, "default", game.new(Random(seed))), seed, REFEREED_ANSWERS, shortest)
    games = {name: game for name, game in sorted(shortest.items()) if " holds " not in name}
    held = set()
    for name, game in (*games.items(), *sorted(shortest.items(), key=lambda item: -len(item[1].answers))):
        if name in games or name not in held:
            games[name] = game
            table, steps = replayed(game, game.answers)
            held |= {f"{game.rules.name} holds {kind}" for kind in kinds_in((table.state, tuple(steps)))}
    return games
