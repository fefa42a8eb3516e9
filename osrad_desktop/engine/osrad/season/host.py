"""The host's part, which grows round by round beside the skater's."""

from dataclasses import dataclass
from math import ceil

from osrad_desktop.engine.flow import Event, Roll, Throw
from osrad_desktop.engine.osrad.kudos import new_clip
from osrad_desktop.engine.osrad.season.host_line import dice_for_a_turn, skate
from osrad_desktop.engine.osrad.season.hosts import turns_of
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import CLIP_SLOTS, DAYS, FULL_CLOCK, Playing, Purpose, Visit, Weekend
from osrad_desktop.engine.record import replace

ROUNDS = DAYS * FULL_CLOCK


@dataclass(frozen=True)
class HostFilmed(Event):
    """The host has taken a turn, and their part is now worth `total`.

    There is no `clip` after a bail, and one that is not `kept` was no better than any in a full part.
    """

    spot: int
    clip: Clip | None
    total: int
    kept: bool = False
    replaced: Clip | None = None


@dataclass(frozen=True)
class RollHostDice(Throw[Weekend]):
    """All the host's dice for the weekend, thrown unseen before day 1.

    Undo stops at a roll, so one in each round would make the skater's last choice of that round final.
    """

    def roll(self, state: Weekend) -> Roll:
        host = state.season_try.fixture.host
        return Roll(Purpose.HOST, (6,) * (turns_of(host) * dice_for_a_turn(host)))

    def announce(self, play: Playing, roll: Roll, faces: tuple[int, ...]) -> None:
        """`HostFilmed` says what comes of them."""

    def land(self, play: Playing, faces: tuple[int, ...]) -> None:
        play.state = play.state.with_outing(host_dice=faces)


def turns_left(state: Weekend) -> int:
    """Those that the host has still to take."""
    outing = state.season_try
    return len(outing.host_dice) // dice_for_a_turn(outing.fixture.host)


def host_keeps_up(play: Playing, day: int, daylight: int = FULL_CLOCK) -> None:
    """The host takes the turns that fall due by this time. They are spread evenly, from the first round on."""
    if not play.state.outing:
        return
    turns = turns_of(play.state.outing.fixture.host)
    due = ceil(turns * ((day - 1) * FULL_CLOCK + daylight) / ROUNDS)
    while turns_left(play.state) > turns - due:
        _take_turn(play)


def _take_turn(play: Playing) -> None:
    state = play.state
    outing = state.season_try
    host = outing.fixture.host
    clips = outing.host_clips
    weakest = min(clips, key=lambda clip: clip.points) if len(clips) == CLIP_SLOTS else None
    to_beat = weakest.points if weakest else 0
    # A visit of their own, so that no twist or consequence of the skater's touches them.
    stand_in = replace(state.skaters[0], clips=clips)
    scene = replace(state, skaters=(stand_in,), visit=Visit(outing.spot), line=())
    line = skate(scene, host, iter(outing.host_dice), to_beat)
    clip = new_clip(replace(scene, line=line)) if line else None
    kept = clip is not None and clip.points > to_beat
    if clip and kept:
        slot = clips.index(weakest) if weakest else len(clips)
        clips = (*clips[:slot], clip, *clips[slot + 1 :])
    play.state = state.with_outing(host_clips=clips, host_dice=outing.host_dice[dice_for_a_turn(host) :])
    play.tell(HostFilmed(outing.spot, clip, play.state.season_try.host_total, kept, weakest if kept else None))
