"""A personal best is announced as it happens."""

from random import Random

from osrad_desktop.engine.flow import Faces
from osrad_desktop.engine.osrad.attempt import Arrange, Land
from osrad_desktop.engine.osrad.calling import SendIt
from osrad_desktop.engine.osrad.last_word import WrapItUp
from osrad_desktop.play.osrad.bot import decide
from osrad_desktop.play.osrad.personal_bests import new_bests
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from tests.story import at_spot, clip, on_the_street


def announced(game, records):
    told = game.events
    found = (new_bests(records, game.state, told[:end]) for end in range(1, len(told) + 1))
    return [(best.title, best.value, best.beaten) for bests in found for best in bests]


def test_a_feat_is_news_each_time_it_is_bettered_and_a_count_only_as_it_passes():
    game = at_spot().with_spot(fame=1).lands("ollie").lands("kickflip").lands("heelflip").lands("kickflip to smith")
    news = announced(game, {"Biggest trick": 3, "Landings in a row": 1})
    assert [one for one in news if one[0] == "Landings in a row"] == [("Landings in a row", 2, 1)]
    *_, earlier, last = (one for one in news if one[0] == "Biggest trick")
    assert 3 <= earlier[2] < earlier[1] == last[2] < last[1]


def test_a_line_counts_once_it_is_rolled_away_from():
    game = on_the_street().lands("kickflip").link("kickflip to smith", 1).nail()
    assert announced(game, {"Best line": 5}) == []
    points = game.state.line_points
    assert announced(game.roll_away(), {"Best line": 5}) == [("Best line", points, 5)]
    assert announced(game, {"Best line": points}) == []


def test_a_part_counts_at_the_end():
    game = at_spot().lands("kickflip").ready().with_skater(clips=(clip(score=30),))
    assert announced(game, {"Best part": 20}) == []
    game.answer(WrapItUp())
    while game.prompt:
        game.answer(decide(game.state, Random(1)))
    assert announced(game, {"Best part": 20}) == [("Best part", 30, 20)]


def test_a_bot_sets_none():
    assert announced(at_spot(bots=[0]).lands("kickflip to smith"), {"Biggest trick": 1}) == []


def land_a_combo(you, qtbot):
    you.sit_down_to(at_spot())
    qtbot.waitUntil(lambda: not you.screen.watch.reading)
    you.window.store.filed = None
    you.type_in("Type any trick", "kickflip to smith").press("Return")
    you.window.projector.skip()
    attempt = you.state.trying
    you.dice.next = [*attempt.sequence, *[3] * (attempt.pool - len(attempt.sequence))]
    for _ in ("throw", "stomp"):
        assert not you.sees("Personal best")
        you.press("Space").window.projector.skip()
    assert you.screen.shown.trying.landed
    # Quitting leaves a digest, for which it may read the file.
    del you.window.store.filed
    return you.breathe()


def test_the_first_weekend_on_file_has_none_to_beat(arrive, qtbot):
    assert not land_a_combo(arrive(animated=True), qtbot).sees("Personal best")


def test_a_later_weekend_announces_one_without_reading_the_file_again(arrive, qtbot):
    you = arrive(animated=True)
    earlier = Table.start(OSRAD, at_spot().state, you.window.store, Random(1))
    for answer in an_ollie():
        earlier.answer(answer)
    assert land_a_combo(you, qtbot).sees("Personal best!: Biggest trick")


def an_ollie():
    call = at_spot().call("ollie").attempt
    yield SendIt(call.call)
    yield Faces((*call.sequence, *[3] * (call.pool - len(call.sequence))))
    yield Arrange(at_spot().call("ollie").nail().attempt.slots)
    yield Land()
