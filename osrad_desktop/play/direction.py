"""Keeps an English line in order around a name that runs right to left, such as a Hebrew or Arabic one.

Left alone, Unicode's layout turns a line that starts with such a name, and pulls the numbers and names beside it into
its direction. Whatever shows a finished line passes it through `in_order`. What is saved is never marked.
"""

import re
from functools import lru_cache
from unicodedata import bidirectional

_MARK = "\N{LEFT-TO-RIGHT MARK}"
_EMBED = "\N{RIGHT-TO-LEFT EMBEDDING}"
_END_EMBED = "\N{POP DIRECTIONAL FORMATTING}"
_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# In a line's shape, "R" is a right-to-left letter, "L" any other, "N" an Arabic digit, "m" an accent.
_SHAPES = {"R": "R", "AL": "R", "AN": "N", "L": "L", "NSM": "m", "BN": "m"}
_QUOTATION = r"(?<=“)[^LR”\n]*R[^”\n]*(?=”)"
_LAST_SENTENCES = r"(?<=L[.!?] )R[^L·\n]*(?<!\d)$"
_WORD = r"(?:R\. ?(?=R))*[RN][RNm]*"
_WITHIN_A_NAME = r"(?: \d+ |[ '’\"_،☀-➿🌀-🫿-]+|\d+)"
_TURNED = re.compile(rf"(?P<prose>{_QUOTATION}|{_LAST_SENTENCES})|{_WORD}(?:{_WITHIN_A_NAME}{_WORD})*")
_OUR_OWN = re.compile(r"L|·|\d$")


@lru_cache(maxsize=1024)
def in_order(text: str) -> str:
    """The text with invisible marks round each right-to-left name or quotation, and with no others.

    Text that is all right to left, as a caption may be, keeps its own direction.
    """
    if text.isascii():
        return text
    text = _CONTROLS.sub("", text)
    shape = "".join(_SHAPES.get(bidirectional(char), char) for char in text)
    if not _OUR_OWN.search(shape):
        return text
    pieces = []
    done = 0
    for found in _TURNED.finditer(shape):
        words = text[found.start() : found.end()]
        if found["prose"]:
            words = f"{_EMBED}{words}{_END_EMBED}"
        pieces += [text[done : found.start()], _MARK, words, _MARK]
        done = found.end()
    return "".join(pieces) + text[done:]
