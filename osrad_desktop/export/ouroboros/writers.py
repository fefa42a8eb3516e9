"""An adventure's story and sheets as files. Each loads what it needs when it is wanted."""

from pathlib import Path
from typing import NamedTuple

from osrad_desktop.engine.ouroboros.state import Adventure
from osrad_desktop.play.game import Progress
from osrad_desktop.play.saves import WholeGame


class Printing(NamedTuple):
    """The command line's options have a `paper` too."""

    paper: str = "A4"


def write_story(saved: WholeGame[Adventure]) -> str:
    from osrad_desktop.export.ouroboros.story import story

    return story(saved)


def _sheets(saved: WholeGame[Adventure] | None, draft: Path, options: Printing | None, progress: Progress) -> None:
    from osrad_desktop.export.ouroboros.sheets import pages
    from osrad_desktop.export.paper.pdf import Paper, write_pdf

    assert saved
    state = saved.game.state
    write_pdf(draft, Paper((options or Printing()).paper), f"Ouroboros d12 sheets: {state.title}", pages(state))


WRITERS = {".pdf": _sheets}
