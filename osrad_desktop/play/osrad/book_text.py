"""Trick books as text: a pasted list or a CSV file in, and a CSV file out."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, LONGEST_BODY, OLLIE, STOMP, Approach, Book, Kind, Part
from osrad_desktop.engine.osrad.trick_names import nearest_parts, read_trick
from osrad_desktop.engine.record import Malformed, Refusal

SIZE_LIMIT = 64_000
TITLE_LIMIT = 10

_LONGEST_NAME_IN_WORDS = 5
_SEPARATORS = "\t;|,"
_HEADINGS = {"name": "name", "trick": "name", "kind": "kind", "type": "kind", "dice": "dice", "body": "dice"}
_KINDS = {word: kind for kind in Kind for word in (kind.value, f"{kind}s")}
_NO_DICE = ("none", "-", "–", "—")
_MONTH = r"\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b"
_DATE = re.compile(rf"\d/\d|\d+[-.]\d+[-.]\d\d|\d\d[-.]\d+[-.]\d|\d\W*{_MONTH}|{_MONTH}\W*\d|^[34]\d{{4}}$", re.I)

Body = tuple[int, ...]


class _Unknown(Malformed):
    """A row names no trick. Above the first trick, it may be a title."""


class _Header(NamedTuple):
    separator: str
    columns: list[str]


def write_book(book: Book) -> bytes:
    """CSV. Every cell starts with a letter or a digit, so none is a formula, and none looks like a date."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(("name", "kind", "dice"))
    for part in FLIPS + GRINDS:
        name = part.name if any(map(str.isalpha, part.name)) else f"{part.name} Grind"
        writer.writerow((name, part.kind, "".join(map(str, book.body(part))) or "none"))
    return out.getvalue().encode()


def read_book_bytes(data: bytes, name: str) -> Book:
    from charset_normalizer import from_bytes

    if len(data) > SIZE_LIMIT:
        raise Malformed(f"That is too big for a trick book: the limit is {SIZE_LIMIT:,} bytes.")
    if (text := from_bytes(data).best()) is None:
        raise Malformed("That is not a text file. In a spreadsheet, save it as CSV.")
    return read_book(str(text), name)


def read_book(text: str, name: str) -> Book:
    """All 40 tricks, one to a line, or a refusal that says what to change."""
    if len(text) > SIZE_LIMIT:
        raise Malformed(f"That is too long for a trick book: the limit is {SIZE_LIMIT:,} characters.")
    rows, titles = _read_rows(text)
    if not rows and not titles:
        raise Malformed("There are no tricks in that. Put one on each line, such as “Smith 2 5”.")
    missing = [part.name for part in FLIPS + GRINDS if part not in rows]
    bodies = [body for _, body in rows.values() if body]
    if not missing and len(bodies) >= len(rows) - 1 and all(body[-1] == STOMP for body in bodies):
        raise Malformed("Every trick ends in 4. Leave the stomp off: the game adds it.")
    for part, (line, body) in rows.items():
        if len(body) > LONGEST_BODY:
            raise Malformed(
                f"Line {line}: {part.name} has {len(body)} dice. The limit is {LONGEST_BODY}, with the stomp left off."
            )
    if missing:
        listed = f"Missing: {', '.join(missing)}." if rows else ""
        raise Malformed(" ".join([*titles[-1:], listed]).strip())
    return Book(tuple(rows[part][1] for part in FLIPS), tuple(rows[part][1] for part in GRINDS), name)


def _read_rows(text: str) -> tuple[dict[Part, tuple[int, Body]], list[str]]:
    """Each trick's line and body, and what was wrong with any lines that were passed over as titles."""
    rows: dict[Part, tuple[int, Body]] = {}
    titles: list[str] = []
    header = None
    lines = enumerate(io.StringIO(text.replace("\ufeff", ""), newline=None), start=1)
    for number, line in lines:
        if not re.search(r"[^\W_]", line):
            continue
        try:
            separator = header.separator if header else next((one for one in _SEPARATORS if one in line), ",")
            cells = _cells(chain([line], (more for _, more in lines)), separator)
            columns = [_HEADINGS.get(cell.casefold(), cell and "other") for cell in cells]
            if columns.count("name") == columns.count("dice") == 1:
                header, titles = _Header(separator, columns), []
            elif "kind" in columns and "other" not in columns and len(set(columns) - {""}) > 1:
                raise Malformed("The header needs one “name” column and one “dice” column.")
            elif "".join(cells).casefold().strip(":# ") not in _KINDS:
                part, body = _under(header, cells) if header else _loose(cells)
                if part in rows:
                    raise Malformed(f"{part.name} is already on line {rows[part][0]}.")
                rows[part] = number, body
        except Malformed as error:
            titles.append(f"Line {number}: {error}")
            if not isinstance(error, _Unknown) or rows or header:
                raise Malformed(titles[-1]) from error
            if len(titles) > TITLE_LIMIT:
                raise Malformed(titles[0]) from error
    return rows, titles


def _cells(lines: Iterable[str], separator: str) -> list[str]:
    """One row. It takes more than one line only if a quoted cell does."""
    try:
        cells = next(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise Malformed("This is not plain text.") from error
    return [unicodedata.normalize("NFKC", cell).strip() for cell in cells]


def _under(header: _Header, cells: list[str]) -> tuple[Part, Body]:
    """A row of a table whose columns are known."""
    if len(cells) == 1:
        return _loose(cells)
    for column in range(header.columns.index("dice") + 1, len(cells)):
        if cells[column] and not any(header.columns[column : column + 1]):
            raise Malformed(f"{_quoted(cells[column])} is under no heading. Put a trick's dice in one cell: 25.")
    row = dict(zip(header.columns, cells, strict=False))
    if not (part := _part(row.get("name", ""))):
        raise _unknown(row.get("name", ""))
    _check_kind(part, row.get("kind", ""))
    return part, _body(part, row.get("dice", ""))


def _loose(cells: list[str]) -> tuple[Part, Body]:
    """A row as someone typed it: perhaps a number, the name, perhaps the kind, and the dice."""
    kinds = [cell for cell in cells if cell.casefold() in _KINDS]
    first, *others = [cell for cell in cells if cell and cell not in kinds] or [""]
    if first.isdigit() and others and _part(others[0]):
        first, *others = others
    first = re.sub(r"^\d{1,2}[.)]\s+", "", first)
    # Names have digits in them, so the name is the longest start of the row that is one.
    ends = [word.end() for word in re.finditer(r"[^\W_]+", first[:100])][:_LONGEST_NAME_IN_WORDS]
    for end in reversed(ends):
        if part := _part(first[:end]):
            for kind in kinds:
                _check_kind(part, kind)
            rest = re.sub(r"^\s*([:=]|[-–—]\s)", "", first[end:])
            return part, _body(part, " ".join([rest, *others]).strip())
    raise _unknown(first if _DATE.search(first[:100]) else first.rstrip("0123456789 :=") or first)


def _part(name: str) -> Part | None:
    try:
        trick = read_trick(name)
    except Refusal:
        return None
    if trick.combo or trick.approach is not Approach.NORMAL:
        raise Malformed(f"{_quoted(name)} is worked out by the game. List only plain flips and grinds.")
    return trick.parts[0]


def _unknown(name: str) -> _Unknown:
    if _DATE.search(name[:100]):
        return _Unknown(f"{_quoted(name)} looks like a date. Write “5-0 Grind” and “50-50 Grind”.")
    if not name:
        return _Unknown("The trick's name is missing.")
    return _Unknown(f"No trick is called {_quoted(name)}. Nearest: {nearest_parts(name[:40])[0].name}.")


def _check_kind(part: Part, kind: str) -> None:
    if kind and _KINDS.get(kind.casefold()) is not part.kind:
        raise Malformed(f"{part.name} is a {part.kind}, not {_quoted(kind)}.")


def _body(part: Part, dice: str) -> Body:
    if dice.casefold() in _NO_DICE or (not dice and part == OLLIE):
        return ()
    if not dice:
        raise Malformed(f"{part.name} has no dice. If that is meant, write “none”.")
    if _DATE.search(dice[:100]) and not re.fullmatch(rf"[1-6]+{STOMP}", dice):
        raise Malformed(f"{part.name}'s dice, {_quoted(dice)}, look like a date. Write them together: 25.")
    if not (faces := re.fullmatch(r"([1-6]+)(?:[.,]0+)?|([1-6](?:[\s,-]+[1-6])+)", dice)):
        raise Malformed(f"{part.name}'s dice, {_quoted(dice)}, are not faces from 1 to 6, such as 2 5 or 25.")
    return tuple(int(face) for face in faces[1] or faces[2] if face.isdigit())


def _quoted(text: str) -> str:
    shown = "".join(char if char.isprintable() else " " for char in text[:40])
    return f"“{shown}{'…' if len(text) > 40 else ''}”"
