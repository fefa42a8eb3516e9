"""A stat block on one line, as old modules print it: Goblin x6: HD 1-1, hp 4, AC 6, THAC0 20, dmg 1d6."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from osrad_desktop.engine import record
from osrad_desktop.engine.notation import one_line
from osrad_desktop.engine.osric import stat_fields as fields
from osrad_desktop.engine.osric.notation import read_hit_dice
from osrad_desktop.engine.osric.stat_block import SaveKind, StatBlock, Weapon
from osrad_desktop.engine.osric.state import MOST_COMBATANTS
from osrad_desktop.engine.record import Malformed, quoted, replace, within

LONGEST_LINE = 400
_LABELS = {
    "THAC0": r"thac[0oø]|to hit ac ?0(?=[ :=]+[0-9])|to hit(?=[ :=]+\+?[0-9]+ *(?:[,;|)\[]|$))",
    "HD": r"hd|hit dic?e|level|lvl?",
    "hp": r"hps?|hit points",
    "AC": r"ac|armou?r class|armou?r",
    "#AT": r"# ?att?|(?:# ?|no\.? of )?attacks|attack(?=[:=])|att?k?",
    "dmg": r"dmg|damage|dam|d(?=[ :])",
    "saves": r"saving throws?|saves?|sv",
    "": r"mv|move|movement|ml|morale|al|alignment|xp|sa|sd|sz|size|int|tt|treasure|mr|na|special(?: attacks?)?",
}
_LABEL = re.compile(rf"(?<![\w#'])({'|'.join(_LABELS.values())})(?![^\W\d])[ .:=]*+(?![,;|)]|$)", re.IGNORECASE)
_NUMBER_FIRST = re.compile(r"([,;:(|] ?)([0-9][0-9+/-]*) ?(hp|hd)(?= ?(?:[,;)|]|$))", re.IGNORECASE)
_BRACKETED_HIT_POINTS = re.compile(r"(?<=[0-9*]) ?\((hp [0-9, ]+|[0-9]+ ?hp)\)", re.IGNORECASE)
_COUNTS = (r"(?:^| )[x×*] ?([0-9]+)$", r"[×*] ?([0-9]+)$", r" ?\(([0-9]+)\)$", r"^([0-9]+) ?[x×*]? ", r"^([0-9]+)×")
_SEPARATORS = " ,;:|.="
_PLURALS = (
    ("(wol|dwar|el|thie)ves", r"\1f"),
    ("(?<!sha)(?<!o)men", "man"),
    ("mice", "mouse"),
    ("(zomb|pix|nix|brown|faer|gen|kelp|valkyr)ies", r"\1ie"),
    ("ies", "y"),
    ("(ss|x|ch|sh)es", r"\1"),
    ("(?<![su])(?<!cyclop)s", ""),
)


class Troop(NamedTuple):
    """`hit_points` has one for each of them, if they differ. `left_out` is what the line had and a block does not."""

    block: StatBlock
    many: int = 1
    hit_points: tuple[int, ...] = ()
    left_out: tuple[str, ...] = ()


def read_line(text: str, shelf: Sequence[StatBlock] = ()) -> Troop:
    """Whatever the line does not give comes from the block of that name on the `shelf`, if there is one."""
    line = _BRACKETED_HIT_POINTS.sub(r", \1", one_line(record.note(text, LONGEST_LINE)))
    line = _NUMBER_FIRST.sub(r"\1\3 \2", line)
    head, values, left_out = _split(line)
    name, many = _name_and_count(head)
    each = _hit_points(values.get("hp", ""), many)
    many = within(len(each) or 1 if many is None else many, "How many join", range(1, MOST_COMBATANTS + 1))
    block = _named(name, many, shelf)
    if "HD" in values:
        block = replace(block, hit_dice=read_hit_dice(values["HD"]))
    if len(set(each)) == 1:
        block = replace(block, hit_points=each[0])
    if "AC" in values:
        block = replace(block, armour_class=fields.read_armour_class(values["AC"]))
    if "THAC0" in values:
        block = replace(block, thac0=fields.read_thac0(values["THAC0"]))
    if attacks := _attacks(values.get("#AT", ""), values.get("dmg", ""), left_out):
        block = replace(block, attacks=fields.fitted(attacks))
    if "saves" in values:
        saves = fields.read_saves(values["saves"])
        block = replace(block, saves=tuple(saves.get(kind, block.save(kind)) for kind in SaveKind))
        left_out += [] if saves else [f"saves {values['saves']}"]
    return Troop(block, many, each if len(set(each)) > 1 else (), tuple(left_out))


def _kind_of(label: str) -> str:
    exact = (kind for kind, words in _LABELS.items() if re.match(f"(?:{words})(?![a-z])", f"{label}: 0", re.IGNORECASE))
    return next(exact, "THAC0")


def _labels(line: str) -> list[re.Match[str]]:
    """A word in the name is not a label, and nor is the d of "1 d 6" or of "saves D 12"."""
    colon = re.match(r"[^:,;(]*:", line)
    named = colon and not any(found.end() >= colon.end() for found in _LABEL.finditer(line[: colon.end()] + "0"))
    start = colon.end() if colon and named else 0
    labels: list[re.Match[str]] = []
    for found in _LABEL.finditer(line, start):
        in_the_name = not (labels or start or re.match(r"[-+<\[?]?[0-9]|d[0-9]", line[found.end() :]))
        kinds = [_kind_of(label[1]) for label in labels]
        in_saves = kinds[-1:] == ["saves"] and not line[labels[-1].end() : found.start()].strip()
        stray = found[1].lower() == "d" and ("dmg" in kinds or in_saves)
        remark = bool(labels) and line.rfind("(", labels[-1].end(), found.start()) > line.rfind(")", 0, found.start())
        if not (in_the_name or stray or remark):
            labels.append(found)
    return labels


def _split(line: str) -> tuple[str, dict[str, str], list[str]]:
    """What comes before the numbers, the text of each of them by its label, and the labels of any others."""
    labels = _labels(line)
    values: dict[str, str] = {}
    left_out = []
    ends = [*(found.start() for found in labels), len(line)]
    for found, end in zip(labels, ends[1:], strict=True):
        value = line[found.end() : end].rstrip(_SEPARATORS)
        if value.count(")") > value.count("("):
            value = value.removesuffix(")")
        kind = _kind_of(found[1])
        if not kind:
            left_out.append(found[1])
        elif kind in values:
            raise Malformed(f"{kind} is given twice, as {values[kind]} and as {value}. Type one block at a time.")
        else:
            values[kind] = value
    return line[: ends[0]].rstrip(_SEPARATORS + "(-"), values, left_out


def _name_and_count(head: str) -> tuple[str, int | None]:
    name, _, unread = head.partition(":")
    if unread:
        raise Malformed(
            f"{quoted(unread.strip())} has no label that a block knows: HD, hp, AC, THAC0, #AT, dmg or saves."
        )
    counts = []
    for pattern in _COUNTS:
        if found := re.search(pattern, name, re.IGNORECASE):
            counts.append(int(found[1]))
            name = (name[: found.start()] + name[found.end() :]).strip(_SEPARATORS)
    if len(set(counts)) > 1:
        raise Malformed(f"Is that {counts[1]} of them, or {counts[0]}? Give the number once.")
    if not name:
        raise Malformed("Start with a name, as in “Goblin x6: HD 1-1, hp 4, AC 6”.")
    return record.name(name, "A combatant"), counts[0] if counts else None


def _singular(name: str) -> str:
    noun, of, rest = name.partition(" of ")
    for ending, single in _PLURALS:
        if re.search(f".{ending}$", f" {noun}", re.IGNORECASE):
            return (re.sub(f"{ending}$", single, noun, flags=re.IGNORECASE) or noun) + of + rest
    return name


def _named(name: str, many: int, shelf: Sequence[StatBlock]) -> StatBlock:
    kept = {block.name.casefold(): block for block in shelf}
    single = _singular(name) if many > 1 else name
    found = (kept[one.casefold()] for one in (name, single) if one.casefold() in kept)
    return next(found, StatBlock(single.capitalize() if single.islower() else single))


def _hit_points(text: str, many: int | None) -> tuple[int, ...]:
    bare = re.sub(r"\([^()]*\)|\b(?:each|and)\b", " ", text, flags=re.IGNORECASE)
    parts = re.findall(r"[^ ,;/]+", bare)
    each = tuple(points for part in parts if (points := fields.read_hit_points(part)) is not None)
    if len(each) == 2 and "/" in bare and many is None:
        raise Malformed(f"hp {text} could be two of them, or one who is hurt. Add x2 to the name, or type one number.")
    if many is not None and len(each) > 1 and len(each) != many:
        raise Malformed(f"That is hit points for {len(each)}, and {many} to join. Give one number, or one for each.")
    return each


def _attacks(routine: str, damage: str, left_out: list[str]) -> list[Weapon]:
    """`routine` is how many attacks there are, or their names, or the attacks in full."""
    blows = fields.read_attacks(damage)
    if re.fullmatch(r"[0-9]{1,2}", routine):
        if len(blows) > 1 and int(routine) > len(blows):
            raise Malformed(f"#AT {routine} has {len(blows)} kinds of damage. Give one for each, as in 1d4/1d4/1d8.")
        return blows if len(blows) > 1 else (blows or [Weapon()]) * max(int(routine), len(blows))
    if routine and not re.search(r"[^\W\d]", re.sub(r"\bor\b", "", routine)):
        left_out.append(f"#AT {routine}")
        return blows
    named = fields.read_attacks(routine)
    if not (named and blows):
        return named or blows
    if len(blows) not in (1, len(named)):
        raise Malformed(f"That is {record.count(len(named), 'attack')}, and damage for {len(blows)}. Give one each.")
    return [replace(one, damage=blows[at % len(blows)].damage) for at, one in enumerate(named)]


def written_attack(weapon: Weapon) -> str:
    modifier = f"{weapon.modifier:+}" if weapon.modifier else ""
    name = "" if weapon.damage and weapon.name == Weapon().name else weapon.name
    return " ".join(filter(None, (name, modifier, weapon.damage)))


def written(block: StatBlock) -> str:
    """Its known numbers, as `read_line` reads them."""
    saves = [block.save(kind) for kind in fields.PRINTED_SAVES]
    known = any(save is not None for save in saves)
    parts = {
        "HD": block.hit_dice or None,
        "hp": block.hit_points,
        "AC": None if block.armour_class is None else fields.written_armour(block.armour_class),
        "THAC0": block.thac0,
        "dmg": " / ".join(map(written_attack, block.attacks)) or None,
        "saves": "/".join("?" if save is None else str(save) for save in saves) if known else None,
    }
    return ", ".join(f"{label} {value}" for label, value in parts.items() if value is not None)


def summary(troop: Troop) -> str:
    """What was understood, with each save by its name."""
    block = troop.block
    numbers = written(
        replace(block, hit_points=None if troop.hit_points else block.hit_points, saves=StatBlock().saves)
    )
    each = f"hp {'/'.join(map(str, troop.hit_points))}" if troop.hit_points else ""
    saves = (
        f"{kind.short.lower()} {block.save(kind)}" for kind in fields.PRINTED_SAVES if block.save(kind) is not None
    )
    told = ", ".join(filter(None, (each, numbers, *saves))) or "no numbers yet"
    return f"{told}. Left out: {', '.join(troop.left_out)}" if troop.left_out else told
