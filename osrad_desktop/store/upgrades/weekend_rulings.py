"""Part of the upgrade to format 2: a weekend goes on under the rulings that changed with it."""

from typing import Any

Fields = dict[str, Any]

# The totals that won each medal under format 1, the best first.
_MEDALS = (("PLATINUM", 59), ("GOLD", 52), ("SILVER", 46), ("BRONZE", 39))
# The bodies of format 1's own trick book.
_BUILT_IN = {
    "flips": ",2,6,3,52,56,23,53,25,22,66,5,63,32,36,35,532,55,552,236",
    "grinds": "6,2,3,5,32,25,52,56,62,23,33,352,563,325,35,26,523,63,526,236",
}


def _medal_won(weekend: Fields) -> str | None:
    """It was worked out afresh each time, by rules that have since changed."""
    first, *others = weekend["skaters"]
    if weekend["agenda"] or others or first["bot"] or weekend["corrected"]:
        return None
    total = sum(clip["score"] - clip["docked"] for clip in first["clips"])
    return next((medal for medal, needed in _MEDALS if total >= needed), None)


def _edited(book: Fields) -> bool:
    return any(",".join("".join(map(str, body)) for body in book[kind]) != was for kind, was in _BUILT_IN.items())


def _in_the_next_round(weekend: Fields) -> Fields:
    """Nobody is asked whether to skate another round. Those before the first skater with GNAR lose their turns."""
    skaters = list(weekend["skaters"])
    seat = next(seat for seat, skater in enumerate(skaters) if skater["gnar"] and not skater["away"])
    skaters[:seat] = [skater | {"line": None} for skater in skaters[:seat]]
    turn = [[step, {"seat": seat}] for step in ("Calling", "AfterAttempt", "EndTurn")]
    return weekend | {"agenda": turn + weekend["agenda"][1:], "skaters": skaters, "between_rounds": True}


def _by_turns(game: Fields) -> Fields:
    """In a quick game of S.K.8., sets and answers each went round the crew by themselves."""
    game = dict(game)
    last_to_set = game.pop("last_to_set")
    last_to_answer = game.pop("last_to_answer")
    return game | {"last_up": last_to_set if isinstance(game["setter"], int) else last_to_answer}


def with_new_rulings(weekend: Fields) -> Fields:
    labels = {"freestyled": weekend["house"]["freestyle"], "book_edited": _edited(weekend["book"])}
    weekend = weekend | labels | {"medal": _medal_won(weekend)}
    if weekend["sk8"]:
        weekend["sk8"] = _by_turns(weekend["sk8"])
    if weekend["agenda"] and weekend["agenda"][0][0] == "BetweenRounds":
        return _in_the_next_round(weekend)
    return weekend
