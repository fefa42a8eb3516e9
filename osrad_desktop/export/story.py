"""Stories in Markdown: text that stays text, and a refereed game's journal."""

import re

from osrad_desktop.engine.referee import R
from osrad_desktop.play.direction import in_order
from osrad_desktop.play.lines import Weight
from osrad_desktop.play.referee import RefereedGame
from osrad_desktop.play.saves import WholeGame

# What is markup anywhere, what is only at the start of a line, and what GitHub's dialect would make a link of.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$@]|^[-+=]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_NUMBERED = re.compile(r"^(\d+)([.)])")
HOLDS_SECRETS = "*This holds the referee’s secrets. Each is marked “Secret”: take them out before you share it.*"


def plain(text: str) -> str:
    """Text that Markdown will show as it is."""
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", in_order(text)))


def journal(game: RefereedGame[R], whole: WholeGame[R]) -> str:
    """A refereed game's story is its journal, and how everyone stands."""
    state = whole.game.state
    lines = list(filter(None, map(game.line, whole.log)))
    warning = HOLDS_SECRETS if any(line.weight is Weight.SECRET for line in lines) else ""
    told = (f"## {plain(words)}" if weight is Weight.HEADING else plain(words) for words, _, weight in lines)
    cast = "\n".join(f"- {plain(f'{card.name}: {card.status}')}" for card in game.bulletin(state).cards)
    blocks = f"# {plain(state.title)}", warning, *told, "## As things stand", plain(game.progress(state)), cast
    return "\n\n".join(filter(None, (*blocks, f"---\n\n{plain(game.credit)}"))) + "\n"
