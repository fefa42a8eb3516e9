"""A season's weekends, told as `tests.story` tells any other."""

from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.layout import parse_layout
from osrad_desktop.engine.osrad.season.fixture import Fixture, Twist
from osrad_desktop.engine.osrad.season.goal import Goal
from osrad_desktop.engine.osrad.season.hosts import HOSTS
from osrad_desktop.engine.osrad.season.season import Place, Season
from osrad_desktop.engine.osrad.season.setting_out import set_out
from osrad_desktop.engine.osrad.sk8 import Sk8Began
from tests.story import PLAIN, Story, human

HOST = {host.key: host for host in HOSTS}
GOALS = (Goal.LINE_OF_THREE, Goal.FAKIE_ON_GNARLY, Goal.KICKED_OUT)
# No trick that a host calls is made of 1s.
ALL_BAILS = (1,)
# Any six of these in a row hold every face.
EVERY_FACE = (1, 2, 3, 4, 5, 6)


def short_season(host="captain", twist=Twist.SECRET_LINE, layout=PLAIN):
    """Its first weekend is this host's, and it has one place on its map."""
    yard = Place("yard", 1, "The Yard", "Smells of eel.", *parse_layout(layout))
    return Season("season", "Moat Rats", human(), (Fixture(1, HOST[host].legend, twist, GOALS),), places=(yard,))


def begin(season, outing="try", built=None, host_dice=ALL_BAILS):
    """At the first spot, before its rolls: the last place on the map, unless a layout is `built`."""
    game = Story(set_out(season, 1, outing, season.name, "One More Try", None if built else season.places[-1]))
    if built:
        game.build(built)
    return game.roll(*(host_dice * len(game.dice))[: len(game.dice)])


def settle(game, fame=3):
    """Whichever rolls of an arrival are asked for. A Vibe comes up Quiet."""
    while not game.asks(Calling):
        game.roll(6 if game.prompt.purpose == "Vibe" else fame)
    return game


def hosted(host="captain", twist=Twist.SECRET_LINE, layout=PLAIN, host_dice=ALL_BAILS, fame=3):
    """With the first turn to take."""
    return settle(begin(short_season(host, twist, layout), host_dice=host_dice), fame)


def on_day(game, day):
    while game.state.day < day:
        game.next_morning()
    return game


def summon(game):
    """Roll away from a big line at a full Legend track."""
    return game.with_spot(fame=6).lands("kickflip").link("tre flip", on=1).nail().roll_away().claim()


def beat_the_host(game, consequence=1):
    """The host, on two letters, misses their set."""
    return game.with_letters(2, 0).legend_calls(2).miss().roll(consequence)


def finish(game):
    """Call it a day until the last night, and concede a call-out."""
    on_day(game, 3).call_it_a_day()
    return game.concede().roll(1) if game.state.sk8 else game


def challengers(game):
    return [event.legend for event in game.told(Sk8Began)]
