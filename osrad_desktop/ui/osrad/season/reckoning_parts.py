"""The skater's part beside the host's, for Last Part."""

from PySide6.QtGui import QColor

from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.osrad.atlas.districts import DISTRICTS
from osrad_desktop.art.osrad.panels import reckoning as art
from osrad_desktop.art.osrad.panels.medal import paint_medal
from osrad_desktop.art.osrad.show.highlights import still_of
from osrad_desktop.art.theme import BONE, SKATER_COLOURS
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.score import last_part, last_part_names
from osrad_desktop.engine.osrad.skater import Clip, Profile
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.medals import medal_note, medal_of
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import Sheet, columns, equal_cells
from osrad_desktop.ui.osrad.ending.clip_strip import about_clip

_SIDES = columns((24, 120, 1400, 848), 2, 20)
_HEAD = 164
_VERDICT: Rect = (1440, 120, 456, 280)
_MEDAL: Rect = (1440, 416, 456, 320)


def rows_of(state: Weekend) -> int:
    """The clips in the longer part."""
    return max(len(state.skaters[0].clips), len(state.season_try.host_clips))


def show_parts(ui: Sheet, state: Weekend, shown: int, won: bool | None) -> None:
    """So many clips of each are `shown`, with the best last. Until the verdict, nobody has `won`."""
    skater = state.skaters[0]
    outing = state.season_try
    host = outing.fixture.host
    sides: tuple[tuple[Profile | Legend, QColor, tuple[Clip, ...], bool | None], ...] = (
        (skater.profile, SKATER_COLOURS[0], skater.clips, won),
        (host, DISTRICTS[host.local.key].colour, outing.host_clips, None if won is None else not won),
    )
    slots = max(state.clip_slots, rows_of(state))
    for (who, colour, part, took_it), (x, y, width, height) in zip(sides, _SIDES, strict=True):
        clips = sorted(part, key=lambda clip: clip.points)[:shown]
        total = sum(clip.points for clip in clips)
        says = f"{who.name}: {count(total, 'point')}"
        ui.picture((x, y, width, _HEAD), art.paint_film_maker, who, colour, total, took_it, says=says)
        rects = equal_cells((x, y + _HEAD + 12, width, height - _HEAD - 12), 1, slots, 8)
        for clip, rect in zip(clips, rects, strict=False):
            still = still_of(state, 0, clip)
            still = still._replace(run=still.run._replace(who=who, colour=colour.name()))
            ui.picture(rect, art.paint_clip_row, clip, still, says=clip.name, hint=about_clip(state, clip))
        for rect in rects[len(clips) :]:
            ui.picture(rect, art.paint_no_clip)


def show_verdict(ui: Sheet, state: Weekend, take_backs: int) -> None:
    host = state.season_try.fixture.host
    lead = state.skaters[0].total - state.season_try.host_total
    if not last_part(state):
        heading = f"Lost by {-lead}"
        words = f"{host.name} closes the video."
    else:
        heading = f"Won by {lead}" if lead else "A tie"
        words = "Your part closes the video." if lead else "A tie goes to the guest. Your part closes the video."
    says = f"Last Part: {last_part_names(state)[0]}. {heading}"
    ui.picture(_VERDICT, art.paint_margin, heading, words, says=says)
    x, y, width, height = _MEDAL
    medal = medal_of(state, take_backs)
    ui.picture(_MEDAL, art.paint_margin, "" if medal else "No medal", "")
    if medal:
        ui.picture((x, y + 12, width, 190), paint_medal, medal, says=f"{medal} medal")
    note = medal_note(state, take_backs)
    ui.paragraph(
        (x + 16, y + (200 if medal else 90), width - 32, height - (208 if medal else 110)), note, 28, BONE, align=CENTRE
    )
