"""An attempt that belongs to no weekend: the lab's stats, any trick on any feature, and the best play."""

from random import Random
from typing import NamedTuple

from osrad_desktop.engine.osrad import board
from osrad_desktop.engine.osrad.book import Trick
from osrad_desktop.engine.osrad.features import Feature
from osrad_desktop.engine.osrad.odds import Odds, best_reroll, chances, odds
from osrad_desktop.engine.osrad.state import Attempt, Call
from osrad_desktop.engine.record import replace
from osrad_desktop.play.osrad.lab import Setup


class Outcome(NamedTuple):
    """Each of the `throws` is the faces of the dice that were thrown. `slots` is the board as it ends."""

    throws: tuple[dict[int, int], ...]
    slots: board.Slots
    landed: bool
    clean: bool
    ones: int
    missing: int | None


class Practice(NamedTuple):
    setup: Setup
    trick: Trick
    feature: Feature

    @property
    def sequence(self) -> tuple[int, ...]:
        return self.setup.book.sequence(self.trick)

    @property
    def pool(self) -> int:
        return self.trick.pool(self.setup.flip, self.setup.grind)

    @property
    def tech(self) -> int:
        return max(0, self.setup.tech - self.feature.technical)

    @property
    def points(self) -> int:
        return len(self.sequence) + self.feature.bonus

    @property
    def why_not_throw(self) -> str | None:
        return self.setup.book.why_not_fit(self.trick, self.setup.flip, self.setup.grind)

    @property
    def odds(self) -> Odds:
        setup = self.setup
        return odds(self.sequence, self.pool, self.tech, setup.rerolls, lock_in=setup.lock_in, lucky=setup.lucky)

    def throw(self, dice: Random) -> Outcome:
        setup = self.setup
        empty = (None,) * len(self.sequence)
        attempt = Attempt(0, Call(self.trick, 0), self.sequence, self.pool, self.tech, setup.rerolls, empty)
        attempt = replace(attempt, lock_in=setup.lock_in)
        throws = []

        def thrown(before: Attempt, which: tuple[int, ...]) -> Attempt:
            throws.append({die: dice.randint(1, 6) for die in which})
            faces = dict(enumerate(before.faces)) | throws[-1]
            after = replace(before, faces=tuple(faces.values()), slots=empty)
            return replace(after, slots=board.laid_out(after))

        whole = tuple(range(self.pool))
        attempt = thrown(attempt, whole)
        if setup.lucky and self._lucky_pays(attempt):
            attempt = thrown(attempt, whole)
        while again := best_reroll(self.sequence, attempt.faces, self.tech, attempt.rerolls):
            attempt = thrown(replace(attempt, rerolls=attempt.rerolls - 1, spent=attempt.spent + 1), again)
        landed = _lands(attempt)
        missing = None if landed else board.failing_slot(attempt)
        slots = tuple(None if slot == missing else die for slot, die in enumerate(attempt.slots))
        return Outcome(tuple(throws), slots, landed, landed and board.is_clean(attempt), attempt.ones, missing)

    def _lucky_pays(self, attempt: Attempt) -> bool:
        if not attempt.rerolls:
            return not _lands(attempt)
        land, slam = chances(self.sequence, attempt.faces, self.tech, attempt.rerolls)
        afresh = odds(self.sequence, self.pool, self.tech, attempt.rerolls)
        return (afresh.land, -afresh.slam) > (land, -slam)


def _lands(attempt: Attempt) -> bool:
    """The free 4 needs a Reroll, whether it has been spent or is still to spend."""
    return board.can_land(attempt) and (board.is_clean(attempt) or attempt.spent + attempt.rerolls > 0)
