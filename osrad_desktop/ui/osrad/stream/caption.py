"""What is on the call's card: a name, a headline, and the figures or else an aside."""

from collections.abc import Iterator

from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.panels.stream_call import (
    ChatNews,
    Split,
    paint_call_ground,
    paint_figures,
    paint_fitted,
    paint_who,
)
from osrad_desktop.art.theme import BONE, SUN, Face
from osrad_desktop.play.osrad.broadcast import Report, at_stake
from osrad_desktop.play.osrad.stakes import Figure
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import StillLayer, fit


def _rows(card: Rect) -> tuple[Rect, Rect, Rect, float]:
    """For the name, the headline and the figures, and their scale."""
    x, y, width, height = card
    narrow = width < 3.2 * height
    scale = fit(card, 600, 310) if narrow else fit(card, 1000, 246)
    x += 34 * scale
    width -= 52 * scale
    foot = (122 if narrow else 84) * scale
    middle = min(190 * scale, height - foot - 86 * scale)
    y += (height - 68 * scale - middle - foot) / 2 - 2 * scale
    headline = (x, y + 68 * scale, width, middle)
    return (x, y, width, 68 * scale), headline, (x, y + 68 * scale + middle, width, foot), scale


def _chat_news(report: Report) -> ChatNews | None:
    """Make against Slam is shown only with the trick that it was about."""
    tally = report.tally
    if not tally:
        return None
    if report.call and tally.calls:
        return Split(tally.makes, tally.slams)
    if tally.calling:
        return "Make or Slam?"
    if tally.verdict and at_stake(report.state):
        return tally.verdict
    if report.call:
        return None
    if tally.best_record:
        return f"Best caller: {tally.best_record}"
    return tally.best[0] if tally.best else None


def caption_layers(card: Rect, report: Report) -> Iterator[StillLayer]:
    name, headline, foot, scale = _rows(card)
    colour = SUN if report.rider is None else colour_of(report.rider)
    tally = report.tally
    yield StillLayer(card, paint_call_ground, (colour,), scale)
    yield StillLayer(name, paint_who, (report.name, colour, _chat_news(report)), scale)
    yield StillLayer(headline, paint_fitted, (report.headline, 66), scale)
    figures = report.figures
    if tally and tally.seconds is not None:
        # The heading's face has only capitals, in which "5s" would be read as 55.
        clock = "{}:{:02}".format(*divmod(tally.seconds, 60))
        figures = (*figures[:1], Figure(clock, "to vote" if tally.options else "to call"))
    if figures or report.chance is not None:
        yield StillLayer(foot, paint_figures, (figures, report.chance), scale)
    else:
        aside = tally.verdict if tally and tally.verdict and report.call else report.aside
        yield StillLayer(foot, paint_fitted, (aside, 50, BONE, Face.BOLD), scale)
