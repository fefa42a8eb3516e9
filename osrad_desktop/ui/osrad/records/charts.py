"""The plots over all weekends."""

import time
from collections.abc import Sequence

from osrad_desktop.art.theme import PINK, SUN, TEAL
from osrad_desktop.engine.osrad.book import FLIPS, GRINDS
from osrad_desktop.engine.record import count
from osrad_desktop.play.chances import percent
from osrad_desktop.play.fairness import fairness
from osrad_desktop.play.osrad.digest import TRICKS
from osrad_desktop.play.osrad.medals import caveats
from osrad_desktop.play.osrad.records import Entry, RecordBook
from osrad_desktop.ui.osrad.records.chart import PERCENTS, Axis, Chart, DataPoint, Form, Series

# A rate from fewer attempts than this is striped.
FEW = 10


def date_of(entry: Entry) -> str:
    return time.strftime("%d %b %Y", time.localtime(entry.played))


def faces_chart(counts: Sequence[int], empty: str) -> Chart:
    rolls, _, _, swing = fairness(counts)
    fair = rolls / 6
    marks = tuple(
        DataPoint(face, n, f"{face}: {n:,} of {rolls:,}, or {n / rolls:.1%}\nA fair die expects {fair:,.1f}")
        for face, n in enumerate(counts if rolls else (), start=1)
    )
    return Chart(
        "Faces rolled against a fair die",
        Axis("Face, and its count", 0.4, 6.6, tuple((face, f"{face}s: {n:,}") for face, n in enumerate(counts, 1))),
        Axis("Times rolled", 0, max(5, *counts, fair + swing) * 1.14),
        (Series(Form.BARS, marks, TEAL),) if rolls else (),
        empty,
        band=(max(0, fair - swing), fair, fair + swing) if rolls else None,
    )


def landing_chart(book: RecordBook) -> Chart:
    def mark(at: int) -> DataPoint:
        trick = TRICKS[at]
        landed = book.landed[trick]
        tried = book.tried[trick]
        words = f"{trick.name}: {percent(landed / tried)}\nLanded {landed:,} of {tried:,}"
        return DataPoint(at, landed / tried, words, "" if landed else "0", hollow=tried < FEW)

    series = (
        Series(Form.BARS, tuple(mark(TRICKS.index(trick)) for trick in kind if book.tried[trick]), colour)
        for kind, colour in ((FLIPS, PINK), (GRINDS, TEAL))
    )
    names = tuple((float(at), trick.name) for at, trick in enumerate(TRICKS))
    return Chart(
        "Landing rate by trick",
        Axis(f"Flips, then grinds. A combo counts for both. Striped: under {FEW} attempts", -0.7, 39.7, names, True),
        Axis("Landed", 0, 1.05, PERCENTS),
        tuple(one for one in series if one.marks),
        "Call a trick, and how often you land it shows here.",
    )


def career_chart(career: Sequence[Entry], empty: str) -> Chart:
    def mark(nth: int, entry: Entry) -> DataPoint:
        showing = entry.showing
        labels = " · ".join(caveats(entry.weekend, entry.take_backs))
        words = f"{count(showing.total, 'point')} in “{entry.weekend.video}”\n{date_of(entry)}: "
        return DataPoint(nth, showing.total, words + f"landed {showing.landed} of {showing.calls}\n{labels}".strip())

    marks = tuple(mark(nth, entry) for nth, entry in enumerate(career, start=1))
    top = max(10, *(one.y for one in marks), 0)
    weekends = max(5, len(marks))
    x = Axis("Finished weekends, in order", 0.5, weekends * 1.02 + 0.4)
    y = Axis("Points in the part", 0, top * 1.12)
    return Chart("A career, part by part", x, y, (Series(Form.LINE, marks, SUN),) if marks else (), empty)
