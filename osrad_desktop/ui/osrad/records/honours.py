"""The pages of the record book that are not plots: the bests, and the checklist."""

from osrad_desktop.art.osrad.panels.trophies import (
    paint_best,
    paint_famous,
    paint_medals_won,
    paint_scalp,
    paint_ticked,
)
from osrad_desktop.art.theme import BONE
from osrad_desktop.engine.osrad.book import Part, Trick
from osrad_desktop.engine.osrad.legend import LOCALS, Legend
from osrad_desktop.engine.osrad.state import Medal, RuleSet
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.digest import TRICKS
from osrad_desktop.play.osrad.glossary import about
from osrad_desktop.play.osrad.medals import caveats
from osrad_desktop.play.osrad.records import HALL, Best, Entry, RecordBook, bests
from osrad_desktop.ui.kit.layout import Block, column, grid, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.osrad.records.charts import date_of
from osrad_desktop.ui.osrad.records.frame import titled


def _occasion(entry: Entry) -> tuple[str, ...]:
    """The fullest wording first. The shortest still has the weekend's labels."""
    weekend = entry.weekend
    labels = caveats(weekend, entry.take_backs)
    date = date_of(entry)
    wordings = (date, weekend.challenge, *labels, f"“{weekend.video}”"), (date, *labels), labels
    return tuple(" · ".join(filter(None, notes)) for notes in wordings)


def _best(parts: Parts, best: Best) -> Block:
    title, value, entry, feat = best
    if not entry:
        return parts.picture(paint_best, title, 0, None, ("",), says=f"{title}: up for grabs")
    who = entry.showing.profile
    wordings = _occasion(entry)
    if feat:
        wordings = (*(f"{feat}\n{words}".strip() for words in wordings), *wordings[1:])
    says = f"{title}: {value}, by {who.name}. {wordings[0]}"
    return parts.picture(paint_best, title, value, who, wordings, says=says, hint=wordings[0] if parts.sheet.tv else "")


def _famous(parts: Parts, place: int, hall: list[Entry]) -> Block:
    if place > len(hall):
        words = "Finish a weekend to put a part here." if place == len(hall) + 1 else ""
        return parts.picture(paint_famous, place, None, (words,), 0, None, says=words)
    entry = hall[place - 1]
    who = entry.showing.profile
    total = entry.showing.total
    wordings = _occasion(entry)
    says = f"{place}. {who.name}, {count(total, 'point')}. {wordings[0]}"
    hint = wordings[0] if parts.sheet.tv else ""
    return parts.picture(paint_famous, place, who, wordings, total, entry.weekend.medal, says=says, hint=hint)


def bests_page(parts: Parts, book: RecordBook, rule_set: RuleSet) -> Block:
    cards = grid((_best(parts, best) for best in bests(book.entries, rule_set)[:4]), 2, 2)
    won = {medal: book.medals[rule_set, medal] for medal in Medal}
    medals = (parts.picture(paint_medals_won, one, won[one], says=f"{one} medals: {won[one]}") for one in Medal)
    hall = book.hall_of_fame(rule_set)
    famous = grid((_famous(parts, place, hall) for place in range(1, HALL + 1)), 1, HALL, 8)
    left = column(cards, titled(parts, "Medals for solo weekends", row(*medals)).tall(248))
    return row(left.wide(860), titled(parts, "Hall of fame", famous))


def checklist_page(parts: Parts, book: RecordBook) -> Block:
    def tick(trick: Part) -> Block:
        times = book.ticked[trick]
        says = f"{trick.name}: {'landed ' + count(times, 'time') if times else 'not landed yet'}"
        return parts.picture(paint_ticked, trick.name, times, says=says, hint=f"{says}.\n{about(Trick((trick,)))}")

    def scalp(number: int) -> Block:
        legend = Legend(number)
        times = book.beaten[number]
        return parts.picture(paint_scalp, legend, times, says=f"{legend.name}: {'beaten' if times else 'unbeaten'}")

    tricks = row(*(column(*map(tick, TRICKS[at : at + 10]), gap=8) for at in range(0, len(TRICKS), 10)), gap=8)
    legends = grid(map(scalp, range(1, len(LOCALS) + 1)), 2, 4, 8)
    return row(
        titled(parts, f"Tricks landed: {len(book.ticked)} of {len(TRICKS)}", tricks, BONE),
        titled(parts, f"Legends beaten: {len(book.beaten)} of {len(LOCALS)}", legends, BONE).wide(624),
    )
