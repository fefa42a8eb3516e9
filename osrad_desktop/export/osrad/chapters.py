"""A film's chapters: all of them for its file, and those that YouTube will take for its description."""

from osrad_desktop.art.osrad.show.shot import TrickShot
from osrad_desktop.engine.record import Refusal
from osrad_desktop.export.osrad.film.footage import Footage
from osrad_desktop.play.chapters import FEWEST, SHORTEST, Mark, chapters_of, timestamps


def film_marks(film: Footage) -> list[Mark]:
    """The longer a chapter is, the more it weighs."""
    ends = [*(chapter.start for chapter in film.chapters[1:]), film.seconds]
    return [Mark(one.start, one.title, end - one.start) for one, end in zip(film.chapters, ends, strict=True)]


def film_timestamps(film: Footage) -> str:
    """A film with too few chapters makes them up with its tricks."""
    tricks = (Mark(start, _about(shot)) for start, shot in film.cuts if isinstance(shot, TrickShot))
    for marks in (film_marks(film), [*film_marks(film), *tricks]):
        if words := timestamps(chapters_of(marks, film.seconds, film.title)):
            return words
    raise Refusal(f"This film is too short for chapters: YouTube wants {FEWEST}, each of {SHORTEST} seconds or more.")


def _about(shot: TrickShot) -> str:
    return f"{shot.run.who.name}: {', '.join(leg.trick.name for leg in shot.run.legs)}"
