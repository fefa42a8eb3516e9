"""Street rules, played by bold bots in the real engine, beside the targets that they were designed to."""

from collections import Counter
from dataclasses import replace
from functools import partial
from multiprocessing import Pool
from random import Random
from statistics import mean, median

from osrad_desktop.engine.osrad import tweaks
from osrad_desktop.engine.osrad.attempt import Bailed, Called, Land, Landed, WorkPool
from osrad_desktop.engine.osrad.calling import Calling, SendIt
from osrad_desktop.engine.osrad.line import Linking, RollAway
from osrad_desktop.engine.osrad.sk8 import Sk8Began, Sk8Ended
from osrad_desktop.engine.osrad.skater import Temper
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.play.osrad.bets import Bookmaker
from osrad_desktop.play.osrad.bot import decide, play_step
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.suggest import open_features
from osrad_desktop.play.table import Table


def coach(state, whim):
    """Its best call every time, with none of a bot's whims."""
    if isinstance(state.prompt, Calling) and (bet := Bookmaker(state, state.prompt.seat).best()):
        usual = decide(state, whim)
        return SendIt(bet.call) if isinstance(usual, SendIt) else usual
    return decide(state, whim)


def never_linking(state, whim):
    """The call that adds most as a clip by itself."""
    if isinstance(state.prompt, Linking):
        return RollAway()
    if isinstance(state.prompt, Calling) and not state.sk8:
        return _by(state, whim, lambda bet: bet.odds.land * bet.adds + bet.odds.clean * 3 * (bet.adds > 0))
    return decide(state, whim)


def always_linking(state, whim):
    """With the safest trick."""
    if isinstance(state.prompt, Calling | Linking) and not state.sk8:
        return _by(state, whim, lambda bet: (bet.odds.land, bet.points))
    return decide(state, whim)


def _by(state, whim, merit):
    bookmaker = Bookmaker(state, state.prompt.seat)
    bets = [bet for feature in open_features(state, state.prompt.seat) for bet in bookmaker.bets(feature)]
    return SendIt(max(bets, key=merit).call) if bets else decide(state, whim)


def weekend(players, seed, player=decide):
    """Counts, the attempts in each game of S.K.8., and the mean part."""
    dice = Random(f"street {players} {seed}")
    first = roll_weekend(dice, players, range(players), RuleSet.STREET)
    first = replace(first, skaters=tuple(replace(skater, temper=Temper.BOLD) for skater in first.skaters))
    table = Table.start(OSRAD, first, None, dice)
    counts = Counter()
    while (state := table.state).prompt:
        if not isinstance(state.prompt, Calling | Linking | WorkPool):
            play_step(table)
            continue
        answer = player(state, dice)
        if isinstance(state.prompt, Linking):
            counts.update({"could link": 1, "linked": isinstance(answer, SendIt)})
        if isinstance(answer, Land) and tweaks.tweaks(state):
            counts.update({"could tweak": 1, "tweaked": state.trying.tweaked_from is not None})
        table.answer(answer)
    games = []
    in_sk8 = False
    for event in table.log:
        if isinstance(event, Sk8Began | Sk8Ended):
            in_sk8 = isinstance(event, Sk8Began)
            games += [0] if in_sk8 else []
            counts["won"] += not in_sk8 and event.won
        elif isinstance(event, Called):
            counts["attempts"] += 1
            if in_sk8:
                games[-1] += 1
        elif isinstance(event, Landed | Bailed) and not in_sk8:
            counts.update({"outside": 1, "bails": isinstance(event, Bailed)})
    return counts, games, mean(skater.total for skater in table.state.skaters)


def figures(players, weekends, run=map):
    """Each row's name, its figure, and the least and most that meet its target."""
    played = list(run(partial(weekend, players), range(weekends)))
    counts = sum((one for one, _, _ in played), Counter())
    games = [length for _, lengths, _ in played for length in lengths]
    best, never, always = (
        mean(part for _, _, part in run(partial(weekend, players, player=player), range(weekends)))
        for player in (coach, never_linking, always_linking)
    )
    return [
        ("Attempts in a weekend, the Legends' included", counts["attempts"] / weekends, 0, 60 if players == 1 else 100),
        ("Share of them in S.K.8., %", 100 * sum(games) / counts["attempts"], 0, 40),
        ("Attempts in one game of S.K.8., median", median(games), 0, 14),
        ("Legends met", len(games) / weekends, 1, None),
        ("The crew beats the Legend, %", 100 * counts["won"] / len(games), 45, 70),
        ("Bails outside S.K.8., %", 100 * counts["bails"] / counts["outside"], 25, 45),
        ("Links, of those possible, %", 100 * counts["linked"] / counts["could link"], 50, 90),
        ("Tweaks, of those possible, %", 100 * counts["tweaked"] / counts["could tweak"], 20, 70),
        ("A part, with the best play", best, 1.1 * max(never, always), None),
        ("A part, never linking", never, 0, None),
        ("A part, always linking with the safest trick", always, 0, None),
    ]


def report(players, weekends=1000, run=map):
    print(f"Street rules for {players}, over {weekends} weekends")
    for what, figure, least, most in figures(players, weekends, run):
        met = least <= figure <= (most or figure)
        target = f"{least:.3g} to {most}" if most else f"at least {least:.3g}"
        verdict = f"target {target}: {'met' if met else 'MISSED'}" if least or most else ""
        print(f"  {what:50} {figure:7.1f}   {verdict}", flush=True)


if __name__ == "__main__":
    with Pool() as pool:
        for crew in (1, 4):
            report(crew, run=pool.map)
