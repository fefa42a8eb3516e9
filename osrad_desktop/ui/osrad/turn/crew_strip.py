"""The crew's cards, along the foot of a turn."""

from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.panels.cards import stats_line
from osrad_desktop.art.osrad.panels.strip import Badge, paint_badge, paint_resting
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.state import Rider, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.standing import in_hand
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import Sheet, columns
from osrad_desktop.ui.osrad.turn.stage import CREW

_RESTING = 56
_WIDEST = 928


def places(state: Weekend) -> dict[Rider, Rect]:
    """Where each card is. In S.K.8. the Legend's is the last."""
    x, y, width, height = CREW
    riders: list[Rider] = [*state.active, *([state.sk8.legend] if state.sk8 else [])]
    width = min(width - _RESTING * (len(state.skaters) - len(state.active)), _WIDEST * len(riders) + 16)
    return dict(zip(riders, columns((x, y, width, height), len(riders)), strict=True))


def _badge(state: Weekend, rider: Rider, up: bool) -> Badge:
    contender = next((one for one in state.sk8.order if one.rider == rider), None) if state.sk8 else None
    letters = contender.letters if contender else None
    down = "OUT" if state.sk8 and (not contender or contender.out) else ""
    if isinstance(rider, Legend):
        return Badge(rider, colour_of(rider), up, letters=letters, down=down)
    skater = state.skaters[rider]
    return Badge(
        skater.profile,
        colour_of(rider),
        up,
        skater.gnar,
        skater.full_gnar,
        skater.total,
        letters,
        down or ("" if skater.gnar else "HURT"),
        bool(skater.lantern),
    )


def _about(state: Weekend, rider: Rider) -> str:
    if isinstance(rider, Legend):
        return f"{rider.name}\n{stats_line(rider)}"
    skater = state.skaters[rider]
    clips = " + ".join(str(clip.points) for clip in skater.clips)
    lines = (
        f"{skater.name}: {skater.species}",
        stats_line(skater.profile),
        f"GNAR {skater.gnar} of {skater.full_gnar}. At 0 you lose your turns.",
        f"{count(len(skater.clips), 'clip')} of {state.clip_slots}{clips and ': '}{clips}",
        *(f"{perk.label}: {perk.hint}" for perk in in_hand(state, rider)),
    )
    return "\n".join(lines)


def _spoken(badge: Badge) -> str:
    letters = "" if badge.letters is None else f", {count(badge.letters, 'letter')}"
    if isinstance(badge.who, Legend):
        return badge.who.name + letters
    return f"{badge.who.name}: {badge.gnar} GNAR, {badge.total} points{letters}"


def crew_strip(ui: Sheet, state: Weekend, up: Rider | None) -> None:
    for rider, rect in places(state).items():
        badge = _badge(state, rider, rider == up)
        ui.picture(rect, paint_badge, badge, says=_spoken(badge), hint=_about(state, rider))
    x, y, width, height = CREW
    resting = [skater for skater in state.skaters if skater.away]
    for place, skater in enumerate(resting, start=-len(resting)):
        rect = (x + width + _RESTING * place + 6, y, _RESTING - 6, height)
        ui.picture(rect, paint_resting, skater.profile, hint=f"{skater.name} is sitting out, on {skater.total}.")
