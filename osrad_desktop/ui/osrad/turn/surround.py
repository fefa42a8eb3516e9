"""The bar above a turn: where and when, the latest news, the clocks, and what is in force."""

from collections.abc import Mapping, Sequence

from osrad_desktop.art.draw import TV_TEXT, paragraph_height, text_width
from osrad_desktop.art.osrad.panels import meters
from osrad_desktop.art.osrad.panels.strip import NEWS_MARGINS, paint_news, paint_shade, paint_shadowed
from osrad_desktop.art.theme import BONE, DANGER, SUN, VIOLET, Face
from osrad_desktop.engine.osrad.clocks import Clock, Ticked
from osrad_desktop.engine.osrad.season.twists import TWISTS
from osrad_desktop.engine.osrad.state import DAYS, Spot, Vibe, Weekend
from osrad_desktop.play.osrad.broadcast import clocks_of
from osrad_desktop.play.osrad.flavour import VIBES
from osrad_desktop.play.osrad.standing import Chip, about_clock, in_force
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import Sheet, columns

NEWS: Rect = (474, 4, 470, 108)
CLOCKS: Rect = (960, 6, 740, 66)
IN_FORCE: Rect = (956, 74, 744, 36)
_TWIST: Rect = (956, 16, 744, 40)
_TWIST_EFFECT: Rect = (956, 56, 744, 40)
MENU: Rect = (1712, 8, 184, 46)
UNDER_MENU: Rect = (1712, 60, 184, 46)
_COLOURS = {Clock.DAYLIGHT: SUN, Clock.KICKOUT: DANGER, Clock.FAME: VIOLET}


def top_bar(ui: Sheet, state: Weekend, spot: Spot | None, ticks: Mapping[Clock, Ticked]) -> None:
    ui.picture((0, 0, 1920, 150), paint_shade)
    name = spot.name if spot and not state.filmed else state.crew_name
    about = f"{state.crew_name}, filming “{state.video_name}”\n{state.rule_set}"
    ui.picture((28, 4, 440, 64), paint_shadowed, name, 46, Face.MARKER, says=name, hint=f"{name}\n{about}")
    vibe = state.spot.vibe if state.visit else None
    when = _when(state, vibe)
    mood = f"{vibe}: {VIBES[vibe]}." if vibe else ""
    ui.picture((28, 68, 440, 40), paint_shadowed, when, 28, Face.BOLD, says=when, hint=mood)
    if state.outing and not state.day:
        twist = state.outing.fixture.twist
        for rect, words, ink in ((_TWIST, f"Twist: {twist}", SUN), (_TWIST_EFFECT, TWISTS[twist].effect, BONE)):
            ui.picture(rect, paint_shadowed, words, 28, Face.BOLD, ink, says=words)
    if state.filmed or state.pickup or not state.day:
        return
    for (clock, colour), value, rect in zip(
        _COLOURS.items(), clocks_of(state).values(), columns(CLOCKS, 3, 12), strict=True
    ):
        tick = ticks.get(clock)
        hint = about_clock(state, clock) + (f"\nJust now {tick.change:+}: {tick.cause}." if tick else "")
        change = tick.change if tick and value is not None else 0
        ui.picture(rect, meters.paint_clock, clock, value, colour, change, says=f"{clock} {value}", hint=hint)
    if chips := in_force(state):
        words = _as_many_as_fit(chips)
        hint = "\n".join(f"{chip.label}: {chip.hint}" for chip in chips)
        ui.picture(IN_FORCE, paint_shadowed, words, TV_TEXT, Face.BOLD, SUN, says=words, hint=hint)


def _when(state: Weekend, vibe: Vibe | None) -> str:
    if state.pickup:
        return "A pickup game"
    if state.filmed:
        return "The weekend is over" if state.outing else "Credits"
    if not state.day:
        return "Before the first day"
    return f"Day {state.day} · {vibe}" if vibe else f"Day {state.day} of {DAYS}"


def _as_many_as_fit(chips: Sequence[Chip]) -> str:
    for shown in range(len(chips), 0, -1):
        words = " · ".join(chip.label for chip in chips[:shown])
        words += f" · {len(chips) - shown} more" if shown < len(chips) else ""
        if text_width(words, Face.BOLD, TV_TEXT) <= IN_FORCE[2] - 16:
            break
    return words


def news(ui: Sheet, headline: str, whole: str) -> None:
    """A headline that is too long for the bar loses its last words, which the hint still has."""
    x, y, width, most = NEWS
    room = width - NEWS_MARGINS - 4
    words = headline
    while (height := paragraph_height(words, room, TV_TEXT)) > most and " " in words:
        words = words.rpartition(" ")[0] + "…"
    height = min(most, height + 16)
    ui.picture((x, y + (most - height) / 2, width, height), paint_news, words, SUN, says=words, hint=whole)
