"""The engine's own `dataclass` behaves as the standard one does."""

import dataclasses
import pickle

import pytest

from osrad_desktop.engine import frozen


@pytest.fixture(params=[dataclasses.dataclass, frozen.dataclass])
def dataclass(request):
    return request.param


@pytest.fixture
def Deck(dataclass):
    @dataclass(frozen=True)
    class Deck:
        width: int
        colour: str = "red"
        stickers: frozenset = dataclasses.field(default_factory=frozenset)

    return Deck


@frozen.dataclass(frozen=True)
class Wheel:
    size: int


def test_fields_are_given_by_place_or_name_or_left_to_their_defaults(Deck):
    assert vars(Deck(8)) == {"width": 8, "colour": "red", "stickers": frozenset()}
    assert vars(Deck(9, stickers={1}, colour="blue")) == {"width": 9, "colour": "blue", "stickers": {1}}
    assert repr(Deck(8)).endswith("Deck(width=8, colour='red', stickers=frozenset())")
    with pytest.raises(TypeError, match="width"):
        Deck()
    with pytest.raises(TypeError, match="length"):
        Deck(8, length=31)


def test_records_are_equal_if_their_class_and_fields_are(dataclass, Deck):
    @dataclass(frozen=True)
    class Cruiser(Deck):
        pass

    assert len({Deck(8), Deck(8), Deck(9), Deck(8, "blue"), Cruiser(8)}) == 4
    assert Deck(8) != Cruiser(8)
    assert dataclasses.replace(Deck(8), width=9) == Deck(9)


def test_records_with_no_fields_are_told_apart_by_class(dataclass):
    one, other = (dataclass(frozen=True)(type(name, (), {})) for name in ("Stomp", "Bail"))
    assert len({one(), one(), other()}) == 2


def test_a_record_cannot_be_changed(Deck):
    deck = Deck(8)
    with pytest.raises(dataclasses.FrozenInstanceError):
        deck.width = 9
    with pytest.raises(dataclasses.FrozenInstanceError):
        del deck.width


@pytest.mark.parametrize("extend", [dataclasses.dataclass, frozen.dataclass])
def test_either_kind_extends_the_other(extend, Deck):
    @extend(frozen=True, kw_only=True)
    class Board(Deck):
        trucks: int

    assert (Board(8, trucks=2).trucks, Board(8, trucks=2).colour) == (2, "red")
    assert not hasattr(Deck(8), "trucks")
    with pytest.raises(TypeError):
        Board(8, "red", frozenset(), 2)


def test_a_record_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(Wheel(52))) == Wheel(52)
