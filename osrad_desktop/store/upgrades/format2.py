"""Format 1 stored an enum as its English label. Format 2 stores its member's name, and gives a skater an id."""

from collections.abc import Mapping
from typing import Any

from osrad_desktop.store.upgrades.weekend_rulings import with_new_rulings

Fields = dict[str, Any]
Members = Mapping[str | int, str]

_NO_OTHERS: Members = {}
_CLOCKS: Members = {"Legend": "FAME"}
_DEEDS: Members = {"Bonus die": "CREATE", "Saving Throw": "SAVE"}
_CONSEQUENCES: Members = {"The crowd remembers": "CROWD_REMEMBERS", "Somebody filmed it": "FILMED"}
_PURPOSES: Members = {
    "Legend track": "FAME",
    "opening roll": "POOL",
    "Legend's call": "LEGEND_KIND",
    "Legend's trick": "LEGEND_TRICK",
}
_CAUSES: Members = {
    "a bail": "BAIL",
    "a bail under No Trespassing": "TRESPASS",
    "a landing under Active Guards": "GUARDS",
    "Folks Are Watching": "WATCHING",
    "Word got around": "WORD",
    "Knows a guard": "GUARD",
    "a Lantern": "LANTERN",
    "the end of the round": "ROUND",
    "the game of S.K.8.": "SK8",
    "a Legendary spot": "LEGENDARY",
    "the round's first big trick": "BIG_TRICK",
    "Their district": "DISTRICT",
    "a correction": "CORRECTION",
}
_SIDES: Members = {"The party": "PARTY", "The opponents": "FOES"}
_WARES: Members = {
    "Weapon or tool": "METAL",
    "Light armour": "LIGHT",
    "Moderate armour": "MODERATE",
    "Heavy armour": "HEAVY",
    "Great weapon": "GREAT",
}
_STAKES: Members = {
    "": "PLAIN",
    "to afford": "BUY",
    "to hit": "HIT",
    "to dodge": "DODGE",
    "to spring an ambush": "AMBUSH",
    "to heal": "HEAL",
    "to stay alive": "LIVE",
}
_ENDINGS: Members = {
    "Victory": "WON",
    "Driven off": "ROUTED",
    "Escaped": "FLED",
    "The party falls": "LOST",
    "Fight over": "CALLED",
}

# Each game's fields that hold an enum, with those members that are not simply their label in capitals.
_ENUMS: dict[str, dict[str, Members]] = {
    "osrad": {
        **dict.fromkeys(("approach", "dusk", "ending", "kudo", "medal", "miss", "species", "stance"), _NO_OTHERS),
        **dict.fromkeys(("steez", "style", "temper", "vibe"), _NO_OTHERS),
        **dict.fromkeys(("because", "consequence", "today", "waiting"), _CONSEQUENCES),
        **dict.fromkeys(("clock", "tally"), _CLOCKS),
        **dict.fromkeys(("drawn", "purpose"), _PURPOSES),
        "cause": _CAUSES,
        "hands": {"A player": "PLAYER", "A bot": "BOT"},
        "kind": {"first visit": "FIRST"},
        "stake": {"S.K.8.": "SK8"},
        "stomp": {"a 4": "BOLTS", "the free 4": "FREE"},
    },
    "ouroboros": {
        **dict.fromkeys(("found", "gain", "health", "loss", "stat", "what"), _NO_OTHERS),
        **dict.fromkeys(("acting", "ambush", "at_home", "first"), _SIDES),
        **dict.fromkeys(("ware", "wares"), _WARES),
        "ending": _ENDINGS,
        "stake": _STAKES,
        "wealth": dict(enumerate(("PENNILESS", "PENNIES", "SHILLINGS", "POUNDS", "HUNDREDWEIGHTS"))),
    },
    "osric": dict.fromkeys(("area", "deed"), _DEEDS),
}
# Their `purpose` and `gain` are words for the log, and they hold no enum.
_ALL_WORDS = ("Rolled", "Levelled")


def _member(label: Any, members: Members) -> Any:
    if isinstance(label, list):
        return [_member(one, members) for one in label]
    if isinstance(label, str | int) and label in members:
        return members[label]
    return label.upper().replace(" ", "_").replace("-", "_") if isinstance(label, str) else label


def _with_id(profile: Fields) -> Fields:
    """Format 1 took skaters of one name, in any case, to be the same skater."""
    return profile | {"id": f"named {profile['name'].casefold()}"}


def _with_ids(value: Any) -> Any:
    if isinstance(value, list):
        return [_with_ids(inner) for inner in value]
    if isinstance(value, dict):
        return {name: _with_id(inner) if name == "profile" else _with_ids(inner) for name, inner in value.items()}
    return value


def _by_member(value: Any, enums: dict[str, Members]) -> Any:
    if isinstance(value, list):
        return [_by_member(inner, enums) for inner in value]
    if isinstance(value, dict):
        return {
            name: _member(inner, enums[name]) if name in enums else _by_member(inner, enums)
            for name, inner in value.items()
        }
    return value


def _fields(game: str, fields: Fields) -> Fields:
    upgraded: Fields = _with_ids(_by_member(fields, _ENUMS[game]))
    return upgraded


def state(game: str, fields: Fields) -> Fields:
    upgraded = _fields(game, fields)
    return with_new_rulings(upgraded) if game == "osrad" else upgraded


def record(game: str, name: str, fields: Fields) -> tuple[str, Fields]:
    """Every keepsake and digest of format 1 is OSRad's."""
    if name == "Profile":
        fields = _with_id(fields)
    return name, fields if name in _ALL_WORDS else _fields(game or "osrad", fields)
