"""The journal's words for results, the ledger, montages and endings, and suggestions for each."""

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.ouroboros import ending, ledger, montage, results
from osrad_desktop.engine.ouroboros.character import Item, Ware
from osrad_desktop.engine.ouroboros.state import Adventure, Entry, Find, Fortune
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.play.lines import Line, Weight
from osrad_desktop.play.ouroboros import spurs

ONE = {
    Fortune.FRIEND: "a friend",
    Fortune.FOE: "a foe",
    Fortune.ALLY: "an ally",
    Fortune.SHELTER: "a shelter",
    Fortune.RUMOR: "a rumour",
    Fortune.TOOL: "a tool",
}
MANY = dict(zip(Fortune, ("Friends", "Foes", "Allies", "Shelters", "Rumours", "Tools"), strict=True))
LACKS = {Find.FOOD: "food", Find.LIGHT: "light", Find.WATER: "water", Find.REST: "rest", Find.LATRINE: "a latrine"}
_IDEAS = {
    Fortune.FRIEND: (
        *("Wenna the ferrywoman", "Brother Tallow", "Old Pike the ratcatcher"),
        *("The miller’s twins", "Dame Orrery", "A grateful toad"),
    ),
    Fortune.FOE: (
        *("The Salt Reeve", "Captain Mordaunt", "The Candle Guild"),
        *("A cheated pedlar", "Mother Sloe", "The abbot’s hound"),
    ),
    Fortune.ALLY: (
        *("Hob the bandit", "Sir Ansel the knight", "Nib the goblin"),
        *("A one-eyed wolf", "Quill the wizard", "Greta Longshanks"),
    ),
    Fortune.SHELTER: (
        *("The hollow yew", "A dry cistern", "The Three Eels inn"),
        *("A shepherd’s bothy", "The bell loft", "An upturned barge"),
    ),
    Fortune.RUMOR: (
        *("The well has a second bottom", "The king sheds his skin", "Bells ring under the lake"),
        *("The ninth door is painted on", "Somebody is buying teeth", "The dead pay well for salt"),
    ),
    Fortune.TOOL: (
        *("A key that fits too much", "A folding ladder", "Half of a good map"),
        *("A patient mule", "A forged pardon", "Chalk that glows"),
    ),
}
_PRIZES = (
    *(Item("Silver torc"), Item("Runed blade", Ware.METAL), Item("Jar of moonlight")),
    *(Item("Scaled shield", Ware.SHIELD), Item("Jade serpent ring"), Item("Eelskin coat", Ware.LIGHT)),
    *(Item("Saint’s knuckle"), Item("Barrow axe", Ware.GREAT), Item("Flask of old mead")),
)
_PLACES = ("The Drowned Chapel", "Gallows Market", "The Glass Fen", "Adder’s Ford", "The Salt Abbey", "Cinder Hill")


def ideas(state: Adventure, kind: Fortune) -> list[str]:
    """Up to three names that the ledger does not hold."""
    unused = [name for name in _IDEAS[kind] if all(entry.name != name for entry in state.ledger)]
    start = state.turn % len(unused) if unused else 0
    return (unused[start:] + unused[:start])[:3]


def prizes(state: Adventure) -> list[Item]:
    """What the encounter's prompt has named comes first."""
    meeting = state.meeting
    named = [Item(spurs.name_of(meeting)[:NAME_LIMIT])] if meeting and meeting.spur is not None else []
    return [*named, *(_PRIZES[(state.turn + step) % len(_PRIZES)] for step in range(2))][:2]


def destinations(state: Adventure) -> list[str]:
    start = (state.day + state.turn) % len(_PLACES)
    return [place for place in _PLACES[start:] + _PLACES[:start] if place != state.place][:3]


def entry_words(entry: Entry) -> str:
    return f"{entry.name} (SK {entry.sk})" if entry.kind is Fortune.ALLY else entry.name


def line(event: Event) -> Line | None:
    match event:
        case results.UsedUp(who, item):
            return Line(f"{who.name} uses up {item.name}.", who.tint)
        case results.WentWithout(need):
            return Line(f"The party goes without {LACKS[need]}.")
        case results.Awarded(who, prize):
            gain = f"takes {prize.name}" if isinstance(prize, Item) else f"now counts their wealth in {prize.word}"
            return Line(f"{who.name} {gain}.", who.tint)
        case results.ObstacleTried(passed):
            return Line("The way is clear." if passed else "The way is still barred.")
        case ledger.EntryWritten(entry):
            return Line(f"The party gains {ONE[entry.kind]}: {entry_words(entry)}.")
        case ledger.EntryMended(was, entry):
            return Line(f"In the ledger, {entry_words(was)} becomes {entry_words(entry)}.", weight=Weight.DETAIL)
        case ledger.EntryStruck(entry):
            return Line(f"The party {'loses' if entry.struck else 'wins back'} {ONE[entry.kind]}: {entry.name}.")
        case montage.MontageBegan(place):
            return Line(f"Montage: on to {place}" if place else "Montage", weight=Weight.HEADING)
        case montage.FortuneTurned(gain, loss):
            return Line(f"Fortune offers {ONE[gain]}, and asks for {ONE[loss]}.")
        case montage.NothingToLose(kind):
            return Line(f"The party had no {MANY[kind].lower()} to lose.")
        case ending.AdventureEnded():
            return Line("The adventure ends", weight=Weight.HEADING)
        case ending.AdventureResumed():
            return Line("The adventure goes on", weight=Weight.HEADING)
    return None
