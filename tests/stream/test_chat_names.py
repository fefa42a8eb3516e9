import pytest

from osrad_desktop.engine.record import Refusal
from osrad_desktop.play import chat
from osrad_desktop.play.chat import LONGEST_NAME, Caller, Gallery, viewer


def called(gallery, landed, **calls):
    gallery.open_calls(object())
    for name, make in calls.items():
        gallery.bet(make, name)
    gallery.settle(landed)
    return gallery.tally


@pytest.mark.parametrize(
    "name",
    ["ZOË B", "@zoë b", " @ zoe\u0308  b\n", "zoëb", "\uff20\uff3aoë b", "zo\u200bë\u202e b\ufe0f", "zoe\u200d\u0308b"],
)
def test_another_spelling_is_the_same_person(name):
    assert viewer(name).key == viewer("Zoë B").key != viewer("Zoe B").key


def test_a_name_is_one_short_plain_line():
    assert viewer("@\u202e<b>Al\x00\x1b\u2066\r\nice\udc80</b>").name == "<b>Al ice</b>"
    assert viewer("x" * 100_000).name == "x" * LONGEST_NAME
    assert viewer("q" + "\u0336" * 50).name == "q" + "\u0336" * 3


@pytest.mark.parametrize("name", ["", "@", " \t", "\u200b\u202e", "\u3164", "\u2800", "\u0301"])
def test_a_name_with_nothing_to_see_is_refused(name):
    with pytest.raises(Refusal, match="needs a name"):
        viewer(name)


def test_a_full_poll_takes_no_newcomer_but_lets_a_viewer_change_their_mind(monkeypatch):
    monkeypatch.setattr(chat, "MOST_VIEWERS", 2)
    gallery = Gallery()
    gallery.open_vote("call", ["Ollie", "Kickflip"])
    gallery.vote(1, "ann")
    gallery.vote(1, "bo")
    with pytest.raises(Refusal, match="first 2"):
        gallery.vote(1, "cy")
    gallery.vote(2, "@Ann")
    assert gallery.tally.votes == (1, 1)


def test_a_vote_stays_with_its_trick():
    gallery = Gallery()
    gallery.open_vote("call", ["Ollie", "Kickflip"])
    gallery.vote(2, "ann")
    gallery.open_vote("call", ["Smith", "Feeble"])
    assert gallery.tally.votes == (0, 0)
    gallery.open_vote("call", ["Kickflip", "Smith"])
    assert gallery.tally.votes == (1, 0)
    gallery.open_vote("the next call", ["Kickflip", "Smith"])
    assert gallery.tally.leader is None


def test_the_best_callers_have_the_most_right_in_the_fewest_calls():
    gallery = Gallery()
    called(gallery, True, ann=False, bo=True, di=False)
    assert called(gallery, False, ann=False, bo=False, cy=False, di=True).best == (
        Caller("bo", 2, 2),
        Caller("cy", 1, 1),
        Caller("ann", 1, 2),
    )


def test_a_full_table_of_callers_forgets_its_worst(monkeypatch):
    monkeypatch.setattr(chat, "MOST_VIEWERS", 2)
    gallery = Gallery()
    called(gallery, True, ann=True, bo=False)
    called(gallery, True, cy=True)
    assert called(gallery, True, ann=True, bo=True).best[:2] == (Caller("ann", 2, 2), Caller("cy", 1, 1))
    assert Caller("bo", 1, 2) not in gallery.tally.best
