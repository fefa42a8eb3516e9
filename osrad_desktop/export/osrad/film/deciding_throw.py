"""The throw that landed a clip, as the log tells it."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.attempt import Called, Landed, Thrown
from osrad_desktop.engine.osrad.board import Stomp, stomp_in
from osrad_desktop.engine.osrad.book import STOMP
from osrad_desktop.engine.osrad.kudos import Clipped
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import Purpose
from osrad_desktop.engine.record import count, listed
from osrad_desktop.play.chances import percent

_LOCKED_IN = 2


class DecidingThrow(NamedTuple):
    """The last throw of a clip's last trick, whose dice were `sequence`."""

    called: Called
    thrown: Thrown
    landed: Landed
    sequence: tuple[int, ...]

    @property
    def _stomp(self) -> int:
        return stomp_in(self.sequence)

    @property
    def slots(self) -> tuple[int, ...]:
        """The die that ends in each slot. One that was kept comes before one that was thrown."""
        faces = self.thrown.faces
        spare = sorted(range(len(faces)), key=lambda die: die in self.thrown.dice)
        wanted = {slot: face for slot, face in enumerate(self.sequence) if slot != self._stomp}
        wanted[self._stomp] = _LOCKED_IN if self.landed.stomp is Stomp.LOCK_IN else STOMP
        filled = {}
        for slot, face in wanted.items():
            filled[slot] = next((die for die in spare if faces[die] == face), spare[0])
            spare.remove(filled[slot])
        return tuple(die for _, die in sorted(filled.items()))

    @property
    def waiting(self) -> tuple[int, ...]:
        """The dice that were in their slots before the throw."""
        matched = (die for die, face in zip(self.slots, self.sequence, strict=True) if self.thrown.faces[die] == face)
        return tuple(die for die in matched if die not in self.thrown.dice)

    @property
    def need(self) -> str:
        """Any spare die will do for the stomp, so a 4 is named only if it is all that the throw brought."""
        thrown = self.thrown
        brought = {
            slot: str(face)
            for slot, (die, face) in enumerate(zip(self.slots, self.sequence, strict=True))
            if die in thrown.dice and thrown.faces[die] == face
        }
        needed = [face for slot, face in brought.items() if slot != self._stomp or len(brought) == 1]
        if len(needed) > 1:
            return f"Needs {listed(needed)}"
        return f"Needs a {needed[0]}" if needed else "Here goes"

    @property
    def circumstances(self) -> str:
        """The odds are those of the call, so a trick that was tweaked from it has none."""
        thrown = self.thrown
        when = {Purpose.POOL: "First throw", Purpose.LUCKY: "Lucky"}.get(thrown.purpose)
        when = when or (count(thrown.rerolls, "more Reroll") if thrown.rerolls else "Last Reroll")
        if called := self.landed.tweaked_from:
            return f"{when}  ·  tweaked from {called.name}"
        if thrown.purpose is Purpose.POOL:
            chance = self.called.opening_chance(lucky=self.called.lucky)
        else:
            kept = [face for die, face in enumerate(thrown.faces) if die not in thrown.dice]
            chance = self.called.chance(kept, thrown.rerolls)
        return f"{when}  ·  {percent(chance)} to land"


def deciding_throw(log: Sequence[Event], seat: int, clip: Clip) -> DecidingThrow | None:
    """A clip that the log does not tell of has none."""
    called = thrown = latest = found = None
    for event in log:
        match event:
            case Called():
                called = event
            case Thrown():
                thrown = event
            case Landed() if called and thrown and event.rider == seat:
                latest = DecidingThrow(called, thrown, event, clip.landings[-1].dice)
            case Clipped() if event.seat == seat and _take(event.clip) == _take(clip):
                found = latest
    return found


def _take(clip: Clip) -> Hashable:
    """What no caption or consequence changes."""
    tricks = tuple((landing.feature, landing.trick, landing.dice, landing.score) for landing in clip.landings)
    return clip.day, clip.daylight, clip.spot, tricks
