"""The prompt that comes with an encounter, for whoever plays alone. Its number is saved, and its words are not."""

from osrad_desktop.engine.ouroboros.state import ENCOUNTERS, Adventure, Attitude, Find, Meeting
from osrad_desktop.play.ouroboros.spur_lists import ANYWHERE, IN_SETTINGS, MANNERS, OMENS

BEINGS = (Find.CREATURE, Find.PERSON)


def _entry(meeting: Meeting) -> tuple[str, str]:
    """Every third belongs to the room's setting."""
    if meeting.spur is None or meeting.what not in ANYWHERE:
        return meeting.what.value, ""
    rounds, step = divmod(meeting.spur, 3)
    among = ANYWHERE[meeting.what] if step else IN_SETTINGS[meeting.setting][ENCOUNTERS.index(meeting.what)]
    name, _, detail = among[(2 * rounds + step if step else rounds) % len(among)].partition("|")
    return name, detail


def name_of(meeting: Meeting) -> str:
    return _entry(meeting)[0]


def sight(meeting: Meeting) -> str:
    name, detail = _entry(meeting)
    pause = "" if detail.startswith(("that ", "with ", "from ", "on ", "in ", "of ")) else ","
    return f"{name}{pause} {detail}." if detail else ""


def manner(meeting: Meeting, attitude: Attitude) -> str:
    if meeting.spur is None:
        return ""
    among = MANNERS[attitude.friendly, attitude.confidence > 3] if meeting.what in BEINGS else OMENS[attitude.friendly]
    words = among[meeting.spur % len(among)]
    return words.replace("It ", "The stranger ", 1) if meeting.what is Find.PERSON else words


def opponent_name(state: Adventure) -> str:
    """What a fight would be with, if a prompt has named it."""
    meeting = state.meeting
    return name_of(meeting) if meeting and meeting.spur is not None and meeting.what in BEINGS else ""
