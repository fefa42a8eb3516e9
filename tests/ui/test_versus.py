import pytest

from osrad_desktop.engine.osrad.attempt import Called
from osrad_desktop.engine.osrad.challenge import PickLegend
from osrad_desktop.engine.osrad.sk8 import Ending, Sk8Ended
from osrad_desktop.play.osrad.broadcast import QuoteShown
from osrad_desktop.play.osrad.sk8_words import cost_of_a_miss
from osrad_desktop.play.osrad.taunts import taunt
from osrad_desktop.ui.kit.pieces import Picture
from osrad_desktop.ui.osrad.sk8.exchange import ExchangeStage
from osrad_desktop.ui.osrad.turn import seat_guard
from osrad_desktop.ui.osrad.turn.attempt import AttemptStage
from osrad_desktop.ui.osrad.turn.crew_strip import badge_of
from osrad_desktop.ui.osrad.turn.stage import Stage
from tests.lettering import layout_faults
from tests.story import HUGE, MIXED, challenged, dwarf, elf, goblin, in_sk8, on_the_street, orc, pair


def long_names():
    return [make(f"Wilhelmina Montgomery-Wolverhampton {n}III") for n, make in enumerate((goblin, dwarf, elf, orc))]


def street_challenge(crew=None):
    return on_the_street(MIXED, crew=crew).with_spot(fame=5).lands().link("smith", on=1).nail().roll_away().claim()


def setting(crew=None):
    """The Watch Captain has missed the first set of a Street game, and has the S."""
    return street_challenge(crew).answer(PickLegend(1)).legend_calls(2).miss()


def animate(you):
    projector = you.window.projector
    projector.speed = 1
    projector.movement = True
    projector.pause(True)
    return you


def cues(you):
    """Each cue up to the next that waits for a person, with its stage. They take no time."""
    projector = you.window.projector
    while projector.cue and not projector.cue.holds:
        yield you.screen.stage, projector.cue
        projector._run_out()


def test_an_entrance_tells_who_has_come(you):
    you.sit_down_to(challenged()).click("The Old Orc")
    said = taunt(you.state, you.screen.table.log)
    for words in ("The Old Orc steps up", "FLIP 3", "TECH 1", "Signature trick: Impossible", said):
        assert you.sees(words)
    assert you.screen.moment().report.on_table == QuoteShown(f"“{said}”", guard=False)


def test_the_d8_is_rolled_under_the_faces_that_it_picks_from(you):
    you.dice.next = [7]
    animate(you.sit_down_to(challenged())).press("Space")
    assert you.sees("The Stonemason")
    assert you.screen.moment().dice
    assert you.press("Space").sees("The Shipwright steps up")


def test_concede_works_while_the_signature_trick_plays(you):
    animate(you.sit_down_to(challenged())).press("1")
    assert you.screen.stage.shot
    log = you.press("Q", "Y").screen.table.log
    assert [event.ending for event in log if isinstance(event, Sk8Ended)] == [Ending.CONCEDED]
    assert not any(isinstance(event, Called) for event in log)
    assert you.sees("The Watch Captain wins")


def test_a_set_is_made_on_the_feature_that_the_arrows_pick(you):
    you.sit_down_to(setting(pair()))
    assert you.sees("Set it. Miss, and we take the S")
    first = you.screen.stage.choice.feature
    you.click("Next feature").press("Right").click("Previous feature")
    picked = you.screen.stage.choice.feature
    assert picked != first
    assert you.sees(you.state.spot.feature(picked).name)
    assert you.click("Set it").state.trying.call.feature == picked


def test_a_hammer_slams_in_two_letters_one_after_the_other(you):
    you.sit_down_to(street_challenge().answer(PickLegend(1)).legend_calls(20).nail().yes().roll(5, 5, 5, 5))
    played = cues(animate(you).press("B"))
    shown = [you.find("Wren: ", Picture).data for _, cue in played if "letter" in [one.name for one in cue.noises]]
    assert shown[:2] == [(0,), (1,)]


@pytest.mark.parametrize("rolls", [(2, 4, 3, 3), (3, 3, 3, 3, 2, 3, 4), (3,) * 12], ids=["clean", "rerolled", "missed"])
def test_a_legends_attempt_takes_three_seconds(you, rolls):
    you.sit_down_to(challenged()).press("1")
    you.dice.next = [1, 1, 2, *rolls]
    played = list(cues(animate(you).press("Space")))
    assert isinstance(played[0][0], ExchangeStage)
    assert played[0][1].seconds <= 1
    assert isinstance(played[1][0], AttemptStage)
    assert 2 <= sum(cue.seconds for _, cue in played[1:]) <= 3.001


def test_the_result_outlasts_a_run_of_presses_and_stays_for_the_consequence(you, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(seat_guard, "monotonic", lambda: now[0])
    you.sit_down_to(setting(pair()).with_letters(2, 0, 0).lands("heelflip"))
    you.dice.next = [3] * 20
    animate(you).press("Space")
    for _ in range(8):
        now[0] += 0.2
        you.press("Space")
    assert you.sees("The Watch Captain is beaten")
    assert you.sees("Cass")
    now[0] += 2
    you.dice.next = [3]
    assert list(cues(you.press("Space")))
    assert you.sees("Cameo")
    assert you.sees("The crew wins")


SCENES = {
    "an entrance": (lambda: challenged(crew=long_names()), ("6",)),
    "a set by the book": (lambda: in_sk8(HUGE, crew=long_names(), legend=6).legend_calls(2).miss(), ()),
    "an answer": (lambda: street_challenge(long_names()).answer(PickLegend(1)).legend_calls(20).nail(), ()),
}


@pytest.mark.parametrize("scene", SCENES)
def test_nothing_is_cut_covered_or_small(you, monkeypatch, scene):
    # The crew strip shortens long names on purpose.
    monkeypatch.setattr(Stage, "shows_crew", False)
    make, keys = SCENES[scene]
    you.sit_down_to(make()).press(*keys).window.tv = True
    assert layout_faults(you.window, monkeypatch) == []


@pytest.mark.parametrize("gnar", [0, 2])
def test_the_strip_and_the_words_agree_on_whose_the_letters_are(you, monkeypatch, gnar):
    story = street_challenge(pair()).with_skater(1, gnar=gnar).answer(PickLegend(1)).legend_calls(2).miss()
    you.sit_down_to(story)
    shared = bool(gnar)
    assert you.sees("The crew: 0 letters") == shared
    assert ("we take" in cost_of_a_miss(you.state, 0)) == shared
    assert badge_of(you.state, 0, up=True).letters == (None if shared else 0)
    assert not layout_faults(you.window, monkeypatch)
