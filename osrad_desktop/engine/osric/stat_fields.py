"""Each number of a stat block, read from the way a table writes it. Nothing, a dash or "?" is an unknown one."""

import re

from osrad_desktop.engine import record
from osrad_desktop.engine.notation import one_line, read_dice
from osrad_desktop.engine.osric.notation import read_number
from osrad_desktop.engine.osric.stat_block import (
    ARMOUR_CLASSES,
    ATTACK_MODIFIERS,
    HIT_POINTS,
    MOST_ATTACKS,
    TARGETS,
    SaveKind,
    Weapon,
)
from osrad_desktop.engine.record import Malformed, quoted

# The order of five bare numbers in an old module, which is not that of OSRIC's tables.
PRINTED_SAVES = (SaveKind.DEATH, SaveKind.PETRIFACTION, SaveKind.WANDS, SaveKind.BREATH, SaveKind.SPELLS)
_WORST_ARMOUR = 10
# Ascending armour class is this, less the descending.
_MIRROR = 19
_SAVE_WORDS = {
    SaveKind.DEATH: "d|death|poison|paralysis|ppd|dpp",
    SaveKind.PETRIFACTION: "p|pp|stone|petri[a-z]*|poly[a-z]*",
    SaveKind.WANDS: "w|wands?|rods?|rsw|aimed",
    SaveKind.BREATH: "b|bw|breath",
    SaveKind.SPELLS: "s|sp|spells?",
}
_REMARK = re.compile(r"\(\s*[^\W\d][^()]*\)?")
_BETWEEN_ATTACKS = re.compile(r"[/,;&]|\b(?:or|and)\b", re.IGNORECASE)
_BY_WEAPON = re.compile(r" or (?:by )?weapon(?: type)?", re.IGNORECASE)
_TIMES = re.compile(r"([0-9]{1,2})(?: ?[x×] | ?× ?| (?!d ?[0-9]|to ))(?=[^\W\d])", re.IGNORECASE)
_FIGURES = re.compile(r"[+-]? ?(?:[0-9]|\bd[0-9%])(?:[0-9 +%()d-]|to (?=[0-9]))*(?<=[0-9%])", re.IGNORECASE)
_MODIFIER = re.compile(r"([+-] ?[0-9]+)(?:$|[ (]+(?=[0-9d]))", re.IGNORECASE)


def is_unknown(text: str) -> bool:
    return one_line(text) in ("", "?", "-")


def read_known(text: str, what: str, allowed: range) -> int | None:
    return None if is_unknown(text) else read_number(text, what, allowed)


def read_hit_points(text: str) -> int | None:
    return read_known(text, "Hit points", HIT_POINTS)


def read_save(text: str) -> int | None:
    return read_known(text, "A save", TARGETS)


def _descending(text: str, what: str, allowed: range) -> int | None:
    """What is in square brackets is for games in which armour class goes up."""
    bare = re.sub(r"\[[^\[\]]*\]", "", _REMARK.sub("", one_line(text)))
    if "[" in text and not bare.strip():
        raise Malformed(f"{what} {text} is for ascending armour class. Type the descending number before the bracket.")
    if len(numbers := re.findall(r"-?[0-9]+", bare)) > 1:
        raise Malformed(f"{what} could be {numbers[0]} or {numbers[1]}. Type the one to use.")
    return read_known(bare, what, allowed)


def read_armour_class(text: str) -> int | None:
    armour = _descending(text, "Armour class", ARMOUR_CLASSES)
    if armour is not None and armour > _WORST_ARMOUR and "[" not in text:
        raise Malformed(
            f"AC {armour} looks ascending, and OSRIC's goes down from {_WORST_ARMOUR}. "
            f"Type the descending one, or “{written_armour(armour)}” if you mean it."
        )
    return armour


def written_armour(armour: int) -> str:
    return f"{armour} [{_MIRROR - armour}]" if armour > _WORST_ARMOUR else str(armour)


def read_thac0(text: str) -> int | None:
    if one_line(text).startswith("+"):
        raise Malformed(f"{text.strip()} is a bonus. THAC0 is the number that hits armour class 0, such as 19.")
    return _descending(text, "THAC0", TARGETS)


def read_saves(text: str) -> dict[SaveKind, int | None]:
    """Five numbers in the printed order, or any of them by name. A class and level, such as F1, gives none."""
    bare = re.sub(r"\([^()]*\)?", "", one_line(text)).lower()
    if re.search(r"[a-z]", bare):
        return _named_saves(bare)
    parts = re.findall(r"-?[0-9]+|[?-]", re.sub(r"(?<=[0-9])-(?=[0-9])", " ", bare))
    if len(parts) != len(PRINTED_SAVES):
        order = "/".join(kind.short.lower() for kind in PRINTED_SAVES)
        raise Malformed(f"Saves are five numbers ({order}), not {len(parts)}. Or name them, as in “saves breath 17”.")
    return dict(zip(PRINTED_SAVES, map(read_save, parts), strict=True))


def _named_saves(text: str) -> dict[SaveKind, int | None]:
    saves: dict[SaveKind, int | None] = {}
    pairs = re.findall(r"([a-z]+)[ :=]*(-?[0-9]+)", text)
    for word, number in pairs:
        kind = next((kind for kind, words in _SAVE_WORDS.items() if re.fullmatch(words, word)), None)
        # Alone, D4 is as likely to be a fourth-level dwarf.
        if len(pairs) == 1 and (kind is None or len(word) == 1):
            return {}
        if kind is None or kind in saves:
            raise Malformed(
                f"Which save is {quoted(word + ' ' + number)}? Name each once: death, stone, wands, breath, spells."
            )
        saves[kind] = read_save(number)
    return saves


def read_weapon(name: str, modifier: str, damage: str) -> Weapon:
    return Weapon(
        record.note(name, record.NAME_LIMIT) or Weapon().name,
        read_known(modifier, "An attack's modifier", ATTACK_MODIFIERS) or 0,
        "" if is_unknown(damage) else str(read_dice(damage)),
    )


def read_attacks(text: str) -> list[Weapon]:
    """Such as "1-3/1-3/1-6", "sword +1 (1d8+1) or 1d4 (sling)" or "2 claws 1d4, bite 2d6"."""
    attacks: list[Weapon] = []
    for part in filter(None, map(str.strip, _BETWEEN_ATTACKS.split(_BY_WEAPON.sub("", one_line(text))))):
        times = _TIMES.match(part)
        attacks += [_read_attack(part[times.end() :] if times else part)] * (int(times[1]) if times else 1)
    return attacks


def _read_attack(text: str) -> Weapon:
    text = re.sub(r" ?\bto hit\b", "", text, flags=re.IGNORECASE)
    figures = _FIGURES.search(text)
    damage = figures[0].strip() if figures else ""
    name = " ".join(re.sub(r"[()\[\]:]", " ", text.replace(damage, " ", 1)).split())
    if re.search(r"[0-9]", name):
        raise Malformed(f"{quoted(text)} is not clear. Write an attack like “sword +1 1d8+1”, with / between two.")
    modifier = _MODIFIER.match(damage)
    if modifier:
        damage = damage[modifier.end() :]
    return read_weapon(name[:1].upper() + name[1:], modifier[1] if modifier else "", damage)


def fitted(attacks: list[Weapon]) -> tuple[Weapon, ...]:
    """If there are too many, such as eight tentacles, those that are alike are listed once."""
    kept = attacks if len(attacks) <= MOST_ATTACKS else list(dict.fromkeys(attacks))
    if len(kept) > MOST_ATTACKS:
        raise Malformed(f"That is {len(kept)} different attacks, and a block holds {MOST_ATTACKS}.")
    return tuple(kept)
