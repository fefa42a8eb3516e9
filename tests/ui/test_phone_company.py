"""What a table of phones is told: a bail, the odds, who is still typing, and a guide that fits a thumb."""

from osrad_desktop.art import draw
from osrad_desktop.art.theme import Face
from osrad_desktop.engine.record import replace
from osrad_desktop.play.chances import percent
from osrad_desktop.play.osrad import coach
from osrad_desktop.play.osrad.first_turn import WORDS, Lesson, words_of
from osrad_desktop.ui.app.preferences import Coaching
from tests.phones.phone import seat_phones
from tests.story import at_spot, elf, goblin, human, in_sk8, orc, pair
from tests.ui.test_awards import at_the_table, cutting


def test_a_phone_says_that_its_skater_bailed_until_the_next_call(you):
    you.sit_down_to(at_spot(crew=pair()).call("kickflip").roll(6, 6, 6))
    wren, cass = seat_phones(you, 0, 1)
    wren.press("Bail")
    assert wren.sees("Wren bails on Kickflip")
    cass.press("Send it")
    assert not wren.sees("bails")


def test_make_and_slam_have_their_odds_unless_the_coach_is_off(you):
    you.sit_down_to(at_spot(crew=pair()).call("kickflip"))
    (cass,) = seat_phones(you, 1)
    land = coach.best_odds(you.state).land
    assert [cass.find(word)["detail"] for word in ("Make", "Slam")] == [percent(land), percent(1 - land)]
    you.window.prefer("coach", Coaching.OFF)
    assert not cass.sees("%")


def test_the_table_is_told_who_is_typing_and_the_film_keeps_their_words(you):
    at_the_table(you, cutting())
    wren, cass = seat_phones(you, 0, 1)
    cass.press("Next part").use("A line for the credits", "draft", "Thanks, pave")
    assert you.sees("Cass is still typing")
    assert "Cass is still typing" in wren.find("Play the film")["detail"]
    cass.enter("A line for the credits", "Thanks")
    assert not you.sees("still typing")
    cass.use("A line for the credits", "draft", "Thanks, pavement")
    wren.use("Caption Heelflip", "draft", "First try").press("Play the film")
    assert you.saved.prompt is None
    assert (you.saved.skaters[0].clips[0].note, you.saved.skaters[1].commentary) == ("First try", "Thanks, pavement")


def test_no_winner_is_named_until_all_have_voted_or_somebody_asks(you):
    at_the_table(you, cutting().finish()).click("Awards")
    wren, cass = seat_phones(you, 0, 1)
    assert not you.sees("The log's pick")
    assert not cass.sees("The log's pick")
    wren.press("Best Slam: Cass").press("Best Story: Cass")
    assert you.sees("Votes in: 1 of 2")
    assert not you.sees("Won with")
    cass.press("Best Slam: Cass")
    assert you.sees("Won with 2 votes")
    assert not you.sees("Won with 1 vote")
    wren.press("Reveal Best Story")
    assert you.sees("Won with 1 vote")


def test_the_guide_names_no_key_to_a_player_with_a_phone(arrive):
    you = arrive(newcomer=True).sit_down_to(at_spot(crew=pair()).call("kickflip"))
    seat_phones(you, 1)
    assert you.sees(WORDS[Lesson.THROW])
    seat_phones(you, 0)
    assert you.sees("or tap Throw")
    assert not you.sees("press Space")
    assert not [one for one in Lesson if {"space", "click"} & set(words_of(one, True).lower().replace(".", "").split())]


def test_a_long_name_in_the_sk8_strip_is_not_broken_inside_a_word(you, monkeypatch):
    names = "Bartholomew", "Wolfeschlegelstein", "Maximiliana Jo", "Christopher"
    crew = [make(name) for make, name in zip((elf, human, goblin, orc), names, strict=True)]
    broken = []
    wrapping = draw._wrapping

    def paragraph(painter, rect, words, size, colour, face=Face.TEXT, *rest):
        if wrapping(words, face, size, rect.width()) != wrapping("", face, size, rect.width()):
            broken.append(words)

    monkeypatch.setattr(draw, "paragraph", paragraph)
    game = in_sk8(crew=crew)
    for quick in (False, True):
        you.sit_down_to(game.with_state(sk8=replace(game.state.sk8, quick=quick)))
        you.window.grab()
    assert broken == []
