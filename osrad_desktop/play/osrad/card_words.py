"""The few words that go on a card for a skater, a clip and a feature."""

from osrad_desktop.engine.osrad.features import Feature
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Clip, Profile


def stats_line(who: Profile | Legend) -> str:
    return f"FLIP {who.flip}  GRIND {who.grind}  TECH {who.tech}"


def clip_names(clip: Clip) -> tuple[str, ...]:
    """From the fullest to the shortest."""
    if not clip.links:
        return (clip.name,)
    line = f"Line of {len(clip.landings)}"
    return clip.name, f"{line}, ending on {clip.links[-1].trick.name}", line


def feature_kind(feature: Feature) -> str:
    """Technical is never cut to "Tech", which is the stat that it costs."""
    kinds = ["Gnarly"] if feature.gnarly else []
    if feature.technical:
        kinds.append("2× Technical" if feature.technical > 1 else "Technical")
    return ", ".join(kinds)


def feature_worth(feature: Feature) -> str:
    """It names its unit: beside "Technical" or "Gnarly", a bare +2 reads as TECH or GNAR."""
    return f"+{feature.bonus} PTS" if feature.bonus else ""
