"""Prints how long a four-skater film is, how long it takes to export, and how long its frames take to paint."""

import json
import os
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from osrad_desktop.export.osrad.film.film import Film
from osrad_desktop.export.osrad.film.soundtrack import soundtrack
from osrad_desktop.export.osrad.writers import write_film
from osrad_desktop.play.osrad.starts import bot_weekend
from tests.seasons import play_out

EXPORTS = {"wide": {}, "upright": {"upright": True}, "1080p": {"height": 1080}}


def timed(work, *arguments, **options):
    began = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - began


def painting(film):
    image = QImage(1920, 1080, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        moments = (frame / 30 for frame in range(round(film.seconds * 30)))
        times = [timed(film.paint, painter, QRectF(image.rect()), moment) * 1000 for moment in moments]
    return {"median": median(times), "p99": quantiles(times, n=100)[98], "worst": max(times)}


def main():
    table = bot_weekend(4, None, Random(3))
    play_out(table)
    film = Film(table.state, table.log)
    figures = {"film seconds": film.seconds, "soundtrack seconds": timed(soundtrack, film), "paint ms": painting(film)}
    with TemporaryDirectory() as folder:
        figures["export seconds"] = {
            name: timed(write_film, film, Path(folder) / f"{name}.mp4", **options) for name, options in EXPORTS.items()
        }
    print(json.dumps(figures))


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QGuiApplication([])
    main()
