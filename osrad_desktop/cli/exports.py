"""`osrad export`, `osrad import` and `osrad printables`."""

import sys
from argparse import Namespace
from contextlib import closing

from osrad_desktop.engine.record import Malformed, Refusal
from osrad_desktop.export.drafts import cleared_up_if_stopped
from osrad_desktop.export.files import AlreadyThere
from osrad_desktop.export.osrad.writers import ExportOptions
from osrad_desktop.export.request import ExportRequest, write_export
from osrad_desktop.play.direction import in_order
from osrad_desktop.store.savefile import default_path
from osrad_desktop.store.season_listing import season_number


def run(options: Namespace) -> int:
    if options.command == "import":
        return _import(options)
    request = ExportRequest(options.out, options.file or default_path(), None, options.force, _chosen(options))
    if isinstance(options.id, str):
        request = request._replace(season=season_number(options.id))
    else:
        request = request._replace(game_id=options.id)
    try:
        with cleared_up_if_stopped():
            write_export(request, _show_progress)
    except AlreadyThere as refusal:
        raise Refusal(f"{refusal} Add --force to replace it.") from refusal
    return 0


def _chosen(options: Namespace) -> ExportOptions:
    suffix = options.out.suffix.lower()
    paper = options.paper or ExportOptions().paper
    if options.command == "printables":
        if suffix != ".pdf":
            raise Malformed(f"{options.out.name} must end in .pdf.")
        return ExportOptions(paper=paper)
    if options.paper and suffix != ".pdf":
        raise Malformed("--paper is for sheets, which end in .pdf.")
    thumbnail = options.thumbnail or suffix == ".jpg"
    if thumbnail and suffix not in (".png", ".jpg"):
        raise Malformed("--thumbnail is for a picture, which ends in .png or .jpg.")
    picked = (options.part or options.clip) and not thumbnail
    if suffix != ".mp4" and (picked or options.upright or options.size):
        raise Malformed("--part, --clip, --upright and --size are for a film, which ends in .mp4.")
    if suffix != ".mp4" and not options.music:
        raise Malformed("--no-music is for a film, which ends in .mp4.")
    if options.clip and not options.part:
        raise Malformed("--clip needs --part, to say whose it is.")
    seat, clip = (None if number is None else number - 1 for number in (options.part, options.clip))
    height = options.size or ExportOptions().height
    return ExportOptions(seat, clip, options.upright, height, paper, music=options.music, thumbnail=thumbnail)


def _show_progress(done: float) -> bool:
    if sys.stderr and sys.stderr.isatty():
        print(f"{done:4.0%}", end="\r" if done < 1 else "\n", file=sys.stderr)
    return True


def _import(options: Namespace) -> int:
    from osrad_desktop.export.game_file import read_export
    from osrad_desktop.store.imports import import_whole
    from osrad_desktop.store.store import Store

    whole = read_export(options.game)
    with closing(Store(options.file or default_path())) as store:
        print(in_order(import_whole(store, whole).news))
    return 0
