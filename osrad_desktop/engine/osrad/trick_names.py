"""Reading a trick as a skater says it."""

import re
import unicodedata
from typing import NamedTuple

from osrad_desktop.engine.osrad.book import Approach, Kind, Part, Trick, why_not_trick
from osrad_desktop.engine.osrad.slang import SIDES, is_nearly_a_name, nearest_parts, part_called, parts_begun
from osrad_desktop.engine.record import Illegal, Malformed, forbid, quoted

LONGEST = 120

_APPROACHES = {
    **dict.fromkeys(("switch", "sw", "ss"), Approach.SWITCH),
    **dict.fromkeys(("fakie", "fakey"), Approach.FAKIE),
    **dict.fromkeys(("regular", "normal"), Approach.NORMAL),
}
_LINKS = ("to", "into", "onto", "then", "and", "with", ">", "→", "+", "&")
_WAYS = {"in": "in", "out": "out", "from": "out"}
_FILLERS = ("a", "an", "the", "of", "do", "try", "stance")
_NOT_IN_THE_GAME = re.compile(
    r"\b(nollie|half ?cab|backflip|(?:cab|manual|manny|revert|late|pressure|grab|wallride|wallie)\b)"
)
_SPELLINGS = {
    r"\b([fbs]) ?[/.] ?s\b": r"\1s",
    r"\b(front|back) side\b": r"\1side",
    r"\bswitchstance\b": "switch",
}


class _Said(NamedTuple):
    """A flip or a grind. `part` is None if the words name none, and `way` is "in" or "out" if either was said."""

    words: str
    part: Part | None
    way: str = ""


def read_trick(text: str) -> Trick:
    """read_trick("sw tre flip back tail"), in any letter case and spacing."""
    approach, names = split_call(text)
    return Trick(tuple(_read_part(name) for name in names), approach or Approach.NORMAL)


def split_call(text: str) -> tuple[Approach | None, list[str]]:
    """ "Fakie back smith hee" is (FAKIE, ["Smith", "hee"]). What no more typing could mend is refused."""
    words = _words(text)
    said = _in_order(_parts_said([word for word in words if word not in _APPROACHES]))
    approach = _approach(words)
    parts = tuple(one.part for one in said if one.part)
    if len(parts) == len(said) or len(said) > 2:
        too_many = "A call is one trick from the book, or a combo of two."
        forbid(too_many if len(said) > 2 else why_not_trick(Trick(parts)))
    for one in said:
        if _is_another_trick(one):
            raise _unknown(one.words)
    return approach, [one.part.name if one.part else one.words for one in said]


def _is_another_trick(said: _Said) -> bool:
    """ "360 heelflip" and "180 out" are neither half-typed nor misspelt, so the nearest name would be a misreading."""
    if said.part or is_nearly_a_name(said.words):
        return False
    if said.way:
        return said.words.isdigit()
    return " " in said.words and not parts_begun(said.words)


def _words(text: str) -> list[str]:
    if len(text) > LONGEST:
        raise Malformed(f"No trick's name is longer than {LONGEST} characters.")
    line = " ".join(re.sub(r"[_-]", " ", unicodedata.normalize("NFKC", text).casefold()).split())
    if missing := _NOT_IN_THE_GAME.search(line):
        instead = "switch and fakie" if re.search("nollie|cab", missing[0]) else "flips and grinds"
        raise Illegal(f"The game has no {missing[0]}; it has {instead}.")
    for spelling, usual in _SPELLINGS.items():
        line = re.sub(spelling, usual, line)
    return [one for word in re.findall(r"\w+|[>→+&]", line) if word not in _FILLERS for one in _unglued(word)]


def _unglued(word: str) -> list[str]:
    """ "backtail" is two words."""
    for start in (*SIDES, *_APPROACHES):
        if word.startswith(start) and not part_called(word) and part_called(word.removeprefix(start)):
            return [start, word.removeprefix(start)]
    return [word]


def _approach(words: list[str]) -> Approach | None:
    if len(words) > 2 and words[-2] in ("to", "into") and words[-1] in _APPROACHES:
        raise Illegal(f"The game has no “to {words[-1]}”. Switch and fakie are how a trick starts, so put them first.")
    approaches = [approach for approach in Approach if approach in map(_APPROACHES.get, words)]
    if len(approaches) > 1:
        raise Illegal(f"A trick is {approaches[-2]} or {approaches[-1]}, never both.")
    return next(iter(approaches), None)


def _parts_said(words: list[str]) -> list[_Said]:
    said: list[_Said] = []
    phrase: list[str] = []
    for word in words:
        if word not in _LINKS and word not in _WAYS:
            phrase.append(word)
        elif phrase:
            said += _split_phrase(phrase)
            said[-1] = said[-1]._replace(way=_WAYS.get(word, ""))
            phrase = []
    if phrase or not said or words[-1] in _LINKS:
        said += _split_phrase(phrase)
    return said


def _in_order(said: list[_Said]) -> list[_Said]:
    """A flip "in" comes before the grind, and a flip "out" after it, wherever it was said."""

    def place(one: _Said) -> int:
        return {"in": 0, "": 1, "out": 2}[one.way] if one.part and one.part.kind is Kind.FLIP else 1

    return sorted(said, key=place)


def _split_phrase(words: list[str]) -> list[_Said]:
    """Words with no "to" among them: one part, or a part and whatever follows it."""
    whole = " ".join(words)
    if part := _part(words) or _part(_side_first(words)):
        return [_Said(whole, part)]
    bare = " ".join(word for word in words if word not in SIDES)
    if parts_begun(whole):
        return [_Said(whole, None)]
    if parts_begun(bare):
        return [_Said(bare, None)]
    for end in range(len(words) - 1, 0, -1):
        if first := _part(words[:end]):
            rest = _split_phrase(words[end:])
            if rest[0].part or parts_begun(rest[0].words) or not is_nearly_a_name(bare):
                return [_Said(" ".join(words[:end]), first), *rest]
            break
    for start in range(1, len(words)):
        last = _part(words[start:])
        if last and not is_nearly_a_name(bare) and is_nearly_a_name(" ".join(words[:start])):
            return [_Said(" ".join(words[:start]), None), _Said(" ".join(words[start:]), last)]
    return [_Said(whole if is_nearly_a_name(whole) else bare, None)]


def _side_first(words: list[str]) -> list[str]:
    return [words[-1], *words[:-1]] if words and words[-1] in SIDES else words


def _part(words: list[str]) -> Part | None:
    """A side is passed over, unless it is part of a name."""
    part = part_called(" ".join(words))
    if not part and words and words[0] in SIDES:
        return _part(words[1:])
    if not part and len(words) > 2 and words[0].isdigit() and words[1] in SIDES:
        return _part([words[1], words[0], *words[2:]])
    return part


def _read_part(text: str) -> Part:
    if not text:
        raise Malformed("Name a trick, such as “kickflip” or “fakie smith to heelflip”.")
    if not (part := part_called(text)):
        raise _unknown(text)
    return part


def _unknown(text: str) -> Malformed:
    nearest = ", ".join(part.name for part in nearest_parts(text)[:3])
    return Malformed(f"No trick is called {quoted(text)}. Nearest: {nearest}.")
