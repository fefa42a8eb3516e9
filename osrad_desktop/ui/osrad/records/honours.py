"""The pages of the record book that are not plots: the bests, and the checklist."""

from osrad_desktop.art import controls
from osrad_desktop.art.osrad.panels.trophies import (
    paint_best,
    paint_famous,
    paint_medals_won,
    paint_scalp,
    paint_ticked,
)
from osrad_desktop.art.theme import BONE
from osrad_desktop.engine.osrad.book import Trick
from osrad_desktop.engine.osrad.legend import LOCALS, Legend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.digest import TRICKS
from osrad_desktop.play.osrad.glossary import about
from osrad_desktop.play.osrad.medals import Medal
from osrad_desktop.play.osrad.records import HALL, Entry, RecordBook, bests
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.sheet import columns, grid
from osrad_desktop.ui.osrad.records.charts import date_of


def _occasion(entry: Entry) -> str:
    weekend = entry.weekend
    notes = weekend.challenge, "corrected" * weekend.corrected, "take-backs" * bool(entry.take_backs)
    return " · ".join(filter(None, (date_of(entry), *notes, f"“{weekend.video}”")))


def compose_bests(ui: Shell, book: RecordBook) -> None:
    for (title, value, entry), rect in zip(bests(book.entries), grid((60, 204, 860, 572), 2, 2), strict=True):
        if entry:
            who = entry.outing.profile
            trick = f"{entry.outing.best_trick}\n" * (title == "Biggest trick")
            words = trick + _occasion(entry)
            ui.picture(rect, paint_best, title, value, who, words, says=f"{title}: {value}, by {who.name}. {words}")
        else:
            ui.picture(rect, paint_best, title, 0, None, "", says=f"{title}: up for grabs")
    ui.picture((60, 792, 860, 248), controls.panel, "Medals for solo weekends")
    for medal, rect in zip(Medal, columns((80, 840, 820, 188), len(Medal)), strict=True):
        ui.picture(rect, paint_medals_won, medal, book.medals[medal], says=f"{medal} medals: {book.medals[medal]}")
    ui.picture((936, 204, 924, 836), controls.panel, "Hall of fame")
    hall = book.hall_of_fame()
    for place, rect in enumerate(grid((952, 252, 892, 772), 1, HALL, 8), start=1):
        if place <= len(hall):
            outing, weekend, *_ = entry = hall[place - 1]
            words = _occasion(entry)
            says = f"{place}. {outing.profile.name}, {count(outing.total, 'point')}. {words}"
            ui.picture(rect, paint_famous, place, outing.profile, words, outing.total, weekend.medal, says=says)
        else:
            words = "Finish a weekend to put a part here." * (place == len(hall) + 1)
            ui.picture(rect, paint_famous, place, None, words, 0, None, says=words)


def compose_checklist(ui: Shell, book: RecordBook) -> None:
    heading = f"Tricks landed: {len(book.ticked)} of {len(TRICKS)}"
    ui.picture((60, 204, 1160, 836), controls.panel, heading, BONE, says=heading)
    cells = grid((76, 252, 1128, 772), 4, 10, 8)
    for at, part in enumerate(TRICKS):
        times = book.ticked[part]
        says = f"{part.name}: {'landed ' + count(times, 'time') if times else 'not landed yet'}"
        hint = f"{says}.\n{about(Trick((part,)))}"
        ui.picture(cells[at % 10 * 4 + at // 10], paint_ticked, part.name, times, says=says, hint=hint)
    heading = f"Legends beaten: {len(book.beaten)} of {len(LOCALS)}"
    ui.picture((1236, 204, 624, 836), controls.panel, heading, BONE, says=heading)
    for number, rect in enumerate(grid((1252, 252, 592, 772), 2, 4, 8), start=1):
        legend = Legend(number)
        times = book.beaten[number]
        ui.picture(rect, paint_scalp, legend, times, says=f"{legend.name}: {'beaten' if times else 'unbeaten'}")
