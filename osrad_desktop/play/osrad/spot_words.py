"""Words for a spot: what sort of place it is, what is there, and questions to get the table describing it."""

from zlib import crc32

from osrad_desktop.engine.osrad.features import Condition
from osrad_desktop.engine.osrad.spot_names import Quarter, quarter_of
from osrad_desktop.engine.osrad.state import Spot

_SORTS = {
    Quarter.ALLEY: "Low sums: a back alley",
    Quarter.STREET: "Middling sums: a working street",
    Quarter.CIVIC: "High sums: a grand civic place",
}
_OF_THE_PLACE = {
    Quarter.ALLEY: (
        "Whose back door opens on this alley?",
        "What hangs on the lines overhead?",
        "Why do the lamplighters skip this alley?",
        "What gets sold here that cannot be sold out front?",
        "What has been chalked on the wall, and by whom?",
        "What do you squeeze past on the way in?",
    ),
    Quarter.STREET: (
        "Which trade has this street to itself?",
        "What was left half done when the race began?",
        "Which shop sign would you steal?",
        "Who stayed behind to mind the shop?",
        "What can you smell here on market day?",
        "Where do the carts always get stuck?",
    ),
    Quarter.CIVIC: (
        "Who had all this built, and to impress whom?",
        "Whose statue is missing, and why?",
        "What was last proclaimed from here?",
        "What is carved over the biggest door?",
        "Which procession ends here?",
        "Who would throw you out on any other day?",
    ),
}
_OF_A_CONDITION = {
    Condition.WET: "What is dripping on the {}?",
    Condition.GRAVEL: "Who dumped gravel all over the {}?",
    Condition.GUARD_PATROL: "What is the guard by the {} really guarding?",
    Condition.PIGEONS: "Who keeps feeding the pigeons on the {}?",
    Condition.CRACKED: "What did so much damage to the {}?",
    Condition.SECRET_LINE: "How do you find the hidden way in to the {}?",
    Condition.SWEPT: "Who sweeps the {} every morning?",
    Condition.BUTTERY: "What wore the {} so smooth?",
    Condition.WAXED: "Who got here first and waxed the {}?",
    Condition.DWARVEN_MARBLE: "Who could afford dwarven marble for the {}?",
}
_OF_A_PLAIN_FEATURE = {
    Quarter.ALLEY: "Who sleeps behind the {}?",
    Quarter.STREET: "Who usually does business by the {}?",
    Quarter.CIVIC: "Whose name is on the plaque by the {}?",
}


def sort_of_place(spot: Spot) -> str:
    return _SORTS[quarter_of(spot)]


def place_question(spot: Spot) -> str:
    questions = _OF_THE_PLACE[quarter_of(spot)]
    return questions[crc32(bytes(spot.faces)) % len(questions)]


def feature_question(spot: Spot, index: int) -> str:
    condition = spot.areas[index].condition
    question = _OF_A_CONDITION[condition] if condition else _OF_A_PLAIN_FEATURE[quarter_of(spot)]
    return question.format(spot.feature(index).name.removeprefix("The "))


def grandest(spot: Spot) -> int:
    """The feature that there is most to say about."""
    return max(range(len(spot.areas)), key=lambda at: (bool(spot.areas[at].condition), spot.areas[at].total))


def condition_at(spot: Spot, index: int) -> str:
    condition = spot.areas[index].condition
    return condition.full_name if condition else ""


def feature_in_full(spot: Spot, index: int) -> str:
    """ "Stone Hubba, Technical, Freshly Waxed"."""
    feature = spot.feature(index)
    return ", ".join(filter(None, (feature.name, *feature.tags, condition_at(spot, index))))


def inventory(spot: Spot) -> str:
    """Every feature, with its condition, and each only once."""
    features = (
        f"{spot.feature(index).name} ({condition})"
        if (condition := condition_at(spot, index))
        else spot.feature(index).name
        for index in range(len(spot.areas))
    )
    return "; ".join(dict.fromkeys(features))
