"""A weekend's poster, thumbnail, film and printables as files. Each loads its painters when it is wanted."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import Refusal, forbid
from osrad_desktop.play.game import Progress
from osrad_desktop.play.saves import WholeGame

if TYPE_CHECKING:
    from osrad_desktop.engine.osrad.season.season import Season
    from osrad_desktop.export.osrad.film.footage import Footage

_JPEG_QUALITY = 92


class ExportOptions(NamedTuple):
    seat: int | None = None
    clip: int | None = None
    upright: bool = False
    height: int = 720
    paper: str = "A4"
    book: Book = Book()
    music: bool = True
    # A PNG is then the thumbnail, not the poster.
    thumbnail: bool = False


def why_no_footage(state: Weekend) -> str | None:
    if state.pickup:
        return "Nobody films a pickup game of S.K.8., so it has no film or poster. Its story can be saved."
    return None


def _filmed(saved: WholeGame[Weekend] | None, wanted: str) -> WholeGame[Weekend]:
    if not saved:
        raise Refusal(f"Only a saved weekend has {wanted}.")
    forbid(why_no_footage(saved.game.state))
    return saved


def write_film(
    film: "Footage",
    draft: Path,
    *,
    upright: bool = False,
    height: int = 720,
    music: bool = True,
    progress: Progress = lambda done: True,
) -> None:
    from osrad_desktop.export.mp4 import write_mp4
    from osrad_desktop.export.osrad.chapters import film_marks
    from osrad_desktop.export.osrad.film.soundtrack import stereo_mix

    tags = {"title": film.title, "artist": film.artist}
    sound = stereo_mix(film, music=music)
    write_mp4(film, sound, film_marks(film), tags, draft, upright=upright, height=height, progress=progress)


def _png(saved: WholeGame[Weekend] | None, draft: Path, options: ExportOptions | None, progress: Progress) -> None:
    (_thumbnail if options and options.thumbnail else _poster)(saved, draft, options or ExportOptions(), progress)


def _thumbnail(saved: WholeGame[Weekend] | None, draft: Path, options: ExportOptions, progress: Progress) -> None:
    from osrad_desktop.export.osrad.thumbnail import thumbnail

    saved = _filmed(saved, "a thumbnail")
    quality = _JPEG_QUALITY if draft.suffix == ".jpg" else -1
    if not thumbnail(saved.game.state, options.seat, options.clip).save(str(draft), quality=quality):
        raise OSError("the picture could not be saved")


def _poster(saved: WholeGame[Weekend] | None, draft: Path, options: ExportOptions, progress: Progress) -> None:
    from osrad_desktop.export.osrad.paper.poster import poster

    saved = _filmed(saved, "a poster")
    if not poster(saved.game.state, saved.log, saved.game.take_backs).save(str(draft)):
        raise OSError("the picture could not be saved")


def _film(saved: WholeGame[Weekend] | None, draft: Path, options: ExportOptions, progress: Progress) -> None:
    from osrad_desktop.export.osrad.film.film import Film

    saved = _filmed(saved, "a film")
    film = Film(
        saved.game.state, saved.log, options.seat, options.clip, saved.game.take_backs, for_a_phone=options.upright
    )
    write_film(film, draft, upright=options.upright, height=options.height, music=options.music, progress=progress)


def _season_film(season: "Season", draft: Path, options: ExportOptions | None, progress: Progress) -> None:
    from osrad_desktop.export.osrad.film.season_film import SeasonFilm

    options = options or ExportOptions()
    if options.seat is not None:
        raise Refusal("A season's film is whole: only a weekend's has parts and clips to pick.")
    write_film(
        SeasonFilm(season),
        draft,
        upright=options.upright,
        height=options.height,
        music=options.music,
        progress=progress,
    )


def _chapters(saved: WholeGame[Weekend] | None, draft: Path, options: ExportOptions, progress: Progress) -> None:
    from osrad_desktop.export.osrad.chapters import film_timestamps
    from osrad_desktop.export.osrad.film.film import Film

    saved = _filmed(saved, "chapters")
    draft.write_bytes(film_timestamps(Film(saved.game.state, saved.log)).encode())


def _season_chapters(season: "Season", draft: Path, options: ExportOptions | None, progress: Progress) -> None:
    from osrad_desktop.export.osrad.chapters import film_timestamps
    from osrad_desktop.export.osrad.film.season_film import SeasonFilm

    draft.write_bytes(film_timestamps(SeasonFilm(season)).encode())


def _printables(saved: WholeGame[Weekend] | None, draft: Path, options: ExportOptions, progress: Progress) -> None:
    from osrad_desktop.export.osrad.paper.printables import write_printables
    from osrad_desktop.export.paper.pdf import Paper

    write_printables(draft, Paper(options.paper), saved.game.state if saved else None, options.book)


WRITERS = {".png": _png, ".jpg": _thumbnail, ".mp4": _film, ".pdf": _printables, ".txt": _chapters}
SEASON_WRITERS = {".mp4": _season_film, ".txt": _season_chapters}
