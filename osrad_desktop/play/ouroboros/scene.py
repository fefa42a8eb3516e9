"""The demo: a short evening, played with whatever the dice say."""

from collections.abc import Callable, Iterator

from osrad_desktop.engine.flow import Answer
from osrad_desktop.engine.ouroboros import creation, exploring, fight, moments, montage
from osrad_desktop.engine.ouroboros.character import Item, Stat, Ware
from osrad_desktop.engine.ouroboros.sheet import Acquire
from osrad_desktop.engine.ouroboros.state import Adventure
from osrad_desktop.engine.ouroboros.testing import KeepDie, PickDie, Try
from osrad_desktop.engine.ouroboros.wounds import Declare, LastWords
from osrad_desktop.engine.referee import Note
from osrad_desktop.play.ouroboros.flavour import ADVANTAGES
from osrad_desktop.play.ouroboros.ledger_words import ideas

_LONGEST_FIGHT = 4


def scene(now: Callable[[], Adventure]) -> Iterator[Answer]:
    for deed in _deeds(now):
        yield deed
        while not now().idle:
            yield obvious_answer(now())


def obvious_answer(state: Adventure) -> Answer:
    """To a prompt that is not a roll."""
    match prompt := state.prompt:
        case creation.OfferShare():
            return creation.ShareOut((8, 6, 6))
        case creation.NameAdvantage(stat):
            return creation.Learn(ADVANTAGES[stat][len(state.party) % len(ADVANTAGES[stat])], stat)
        case creation.LevelUp(who):
            return creation.Raise(min(Stat, key=lambda stat: state.character(who).stats[stat.place]))
        case montage.NameGain(kind):
            return montage.Gain(next(iter(ideas(state, kind)), kind.value))
        case montage.PickLoss(_, among):
            return montage.Lose(among[0])
        case LastWords():
            return Declare("Tell them that I went in first.")
    assert isinstance(prompt, PickDie)
    return KeepDie(prompt.suggested(state))


def _deeds(now: Callable[[], Adventure]) -> Iterator[Answer]:
    yield creation.Recruit("Maud", 35)
    yield creation.Recruit("Osk", 1)
    maud, osk = (one.id for one in now().party)
    yield Acquire(maud, Item("Torches"))
    yield Acquire(maud, Item("Dented buckler", Ware.SHIELD), found=True)
    yield Acquire(osk, Item("Quilted jack", Ware.LIGHT), found=True)
    yield exploring.Explore()
    yield Note("The stair coils down, and every step is carved with scales.")
    yield exploring.Explore(search=True)
    yield Try(osk, Stat.ST)
    yield fight.Muster()
    yield fight.AddFoe("Crypt adder", 1, (Ware.LIGHT,))
    yield fight.PairOff()
    yield fight.Engage(fight.suggested_first(now())[0])
    while under_way := now().fight:
        if under_way.moment > _LONGEST_FIGHT or fight.ending_now(now()) is not fight.Ending.CALLED:
            yield fight.EndFight()
        else:
            who = fight.to_act(now())[0].id
            yield moments.closing_in(now(), who, moments.likely_target(now(), who))
    if not now().living:
        yield creation.Recruit("Tamsin", 8)
    yield montage.Montage("The Drowned Chapel")
    if now().healing_due:
        yield montage.MakeCamp()
    yield exploring.NewDay()
    yield creation.AwardLevel()
