"""Trick books as text: a pasted list or a CSV file in, and a CSV file out."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from itertools import chain, pairwise

from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, LONGEST_BODY, OLLIE, STOMP, Approach, Book, Kind, Part
from osrad_desktop.engine.osrad.slang import nearest_parts
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.engine.record import Malformed, Refusal, quoted
from osrad_desktop.play.osrad.book_header import NO_DICE, WRITTEN, Header, read_header

SIZE_LIMIT = 64_000
TITLE_LIMIT = 10

_LONGEST_NAME_IN_WORDS = 5
_SEPARATORS = "\t;|,"
_KINDS = {word: kind for kind in Kind for word in (kind.value, f"{kind}s")}
_MONTH = r"\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b"
_DATE = re.compile(rf"\d/\d|\d+[-.]\d+[-.]\d\d|\d\d[-.]\d+[-.]\d|\d\W*{_MONTH}|{_MONTH}\W*\d|^[34]\d{{4}}$", re.I)

Body = tuple[int, ...]


class _Unknown(Malformed):
    """A row names no trick. Above the first trick, it may be a title."""


def write_book(book: Book) -> bytes:
    """CSV. Every cell starts with a letter or a digit, so none is a formula, and none looks like a date."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(WRITTEN)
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
    rows, titles, header = _read_rows(text)
    if not rows and not titles:
        raise Malformed("There are no tricks in that. Put one on each line, such as “Smith 2 5”.")
    missing = [part.name for part in FLIPS + GRINDS if part not in rows]
    bodies = [body for _, body in rows.values() if body]
    stomped = not missing and len(bodies) >= len(rows) - 1 and all(body[-1] == STOMP for body in bodies)
    if stomped and not (header and header.is_of_bodies):
        raise Malformed(
            "Every trick ends in 4. Leave the stomp off: the game adds it."
            " If those 4s come before the stomp, head the columns “name” and “body”."
        )
    for part, (line, body) in rows.items():
        if len(body) > LONGEST_BODY:
            raise Malformed(
                f"Line {line}: {part.name} has {len(body)} dice. The limit is {LONGEST_BODY}, with the stomp left off."
            )
    if missing:
        listed = f"Missing: {', '.join(missing)}." if rows else ""
        raise Malformed(" ".join([*titles[-1:], listed]).strip())
    return Book(tuple(rows[part][1] for part in FLIPS), tuple(rows[part][1] for part in GRINDS), name)


def _read_rows(text: str) -> tuple[dict[Part, tuple[int, Body]], list[str], Header | None]:
    """Each trick's line and body, what was wrong with any lines that were passed over as titles, and the header."""
    rows: dict[Part, tuple[int, Body]] = {}
    titles: list[str] = []
    header = None
    table: list[list[str]] = []
    lines = enumerate(io.StringIO(text.replace("\ufeff", ""), newline=None), start=1)
    for number, line in lines:
        if not re.search(r"[^\W_]", line):
            continue
        try:
            separator = header.separator if header else next((one for one in _SEPARATORS if one in line), ",")
            cells = _cells(chain([line], (more for _, more in lines)), separator)
            if found := read_header(cells, separator):
                header = found
                titles = []
            elif "".join(cells).casefold().strip(":# ") not in _KINDS:
                part, body = _under(header, cells) if header else _loose(cells)
                if part in rows:
                    raise Malformed(f"{part.name} is already on line {rows[part][0]}.")
                rows[part] = number, body
                table.append(cells)
        except Malformed as error:
            titles.append(f"Line {number}: {error}")
            if not isinstance(error, _Unknown) or rows or header:
                raise Malformed(titles[-1]) from error
            if len(titles) > TITLE_LIMIT:
                raise Malformed(titles[0]) from error
    if header and (stray := header.stray_dice(table)):
        raise Malformed(
            f"The column {quoted(stray)} looks like dice. If it is, head the dice “die 1”, “die 2” and so on."
            " If not, take it out."
        )
    return rows, titles, header


def _cells(lines: Iterable[str], separator: str) -> list[str]:
    """One row. It takes more than one line only if a quoted cell does."""
    try:
        cells = next(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise Malformed("This is not plain text.") from error
    return [unicodedata.normalize("NFKC", cell).strip() for cell in cells]


def _under(header: Header, cells: list[str]) -> tuple[Part, Body]:
    """A row of a table whose columns are known."""
    if len(cells) == 1:
        return _loose(cells)
    if stray := header.under_no_heading(cells):
        raise Malformed(f"{quoted(stray)} is under no heading. Put a trick's dice in one cell: 25.")
    name, kind, dice = header.pick(cells)
    if not (part := _part(name)):
        raise _unknown(name)
    _check_kind(part, kind)
    return part, _body(part, dice[0]) if len(dice) == 1 else _die_by_die(part, dice)


def _die_by_die(part: Part, cells: list[str]) -> Body:
    dice = [_body(part, cell) if cell else () for cell in cells]
    if not any(dice):
        return _body(part, max(cells))
    if any(len(die) > 1 for die in dice):
        raise Malformed(f"There is a column for each die, and {part.name} has several dice in one.")
    if any(after and not before for before, after in pairwise(dice)):
        raise Malformed(f"{part.name} has a gap among its dice.")
    return tuple(chain(*dice))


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
            if re.match(r"\s*(?!none)[^\W\d]", rest, re.I):
                break
            return part, _body(part, " ".join([rest, *others]).strip())
    raise _unknown(first if _DATE.search(first[:100]) else first.rstrip("0123456789 :=") or first)


def _part(name: str) -> Part | None:
    try:
        trick = read_trick(name)
    except Refusal:
        return None
    if trick.combo or trick.approach is not Approach.NORMAL:
        raise Malformed(f"{quoted(name)} is worked out by the game. List only plain flips and grinds.")
    return trick.parts[0]


def _unknown(name: str) -> _Unknown:
    if _DATE.search(name[:100]):
        return _Unknown(f"{quoted(name)} looks like a date. Write “5-0 Grind” and “50-50 Grind”.")
    if not name:
        return _Unknown("The trick's name is missing.")
    return _Unknown(f"No trick is called {quoted(name)}. Nearest: {nearest_parts(name[:40])[0].name}.")


def _check_kind(part: Part, kind: str) -> None:
    if kind and _KINDS.get(kind.casefold().rstrip(".")) is not part.kind:
        raise Malformed(f"{part.name} is a {part.kind}, not {quoted(kind)}.")


def _body(part: Part, dice: str) -> Body:
    if dice.casefold() in NO_DICE or (not dice and part == OLLIE):
        return ()
    if not dice:
        raise Malformed(f"{part.name} has no dice. If that is meant, write “none”.")
    if _DATE.search(dice[:100]) and not re.fullmatch(rf"[1-6]+{STOMP}", dice):
        raise Malformed(f"{part.name}'s dice, {quoted(dice)}, look like a date. Write them together: 25.")
    if not (faces := re.fullmatch(r"([1-6]+)(?:[.,]0+)?|([1-6](?:[\s,+–-]+[1-6])+)", dice.strip("[]() "))):
        raise Malformed(f"{part.name}'s dice, {quoted(dice)}, are not faces from 1 to 6, such as 2 5 or 25.")
    return tuple(int(face) for face in faces[1] or faces[2] if face.isdigit())
