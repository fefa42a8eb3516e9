"""Captions and credits that are being typed on phones. The film keeps them as far as they have got."""

from collections.abc import Hashable, Iterator
from functools import partial
from typing import NamedTuple

from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.osrad.weekend import WriteCaption, WriteCredit
from osrad_desktop.engine.record import NOTE_LIMIT, count
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.handset import TextBox


class _Blank(NamedTuple):
    """It stops being the same one when its `saved` words change, so a draft never undoes a later edit."""

    seat: int
    prompt: str
    saved: str
    clip: Hashable = None


def mark_of(clip: Clip) -> Hashable:
    return clip.name, clip.day, clip.daylight, clip.points


class PhoneCaptions:
    def __init__(self, ui: Shell, presenter: Presenter[Weekend]) -> None:
        self._ui = ui
        self._presenter = presenter
        self._drafts: dict[_Blank, str] = {}

    def _blanks(self, seat: int) -> Iterator[tuple[_Blank, int | None]]:
        """Each with its clip's slot."""
        skater = self._presenter.table.state.skaters[seat]
        for slot, clip in enumerate(skater.clips):
            yield _Blank(seat, f"Caption {clip.name} ({count(clip.points, 'point')})", clip.note, mark_of(clip)), slot
        yield _Blank(seat, "A line for the credits", skater.commentary), None

    def boxes(self, seat: int) -> Iterator[TextBox]:
        for blank, slot in self._blanks(seat):
            words = self._drafts.get(blank, blank.saved)
            yield TextBox(
                blank.prompt, words, NOTE_LIMIT, partial(self._enter, blank, slot), partial(self._draft, blank)
            )

    def _enter(self, blank: _Blank, slot: int | None, words: str) -> None:
        self._drafts.pop(blank, None)
        self._presenter.send(WriteCredit(blank.seat, words) if slot is None else WriteCaption(blank.seat, slot, words))

    def _draft(self, blank: _Blank, words: str) -> None:
        begun = blank not in self._drafts
        self._drafts[blank] = words
        if begun:
            self._ui.refresh()

    def _unfinished(self) -> list[tuple[_Blank, int | None]]:
        seats = range(len(self._presenter.table.state.skaters))
        return [(blank, slot) for seat in seats for blank, slot in self._blanks(seat) if blank in self._drafts]

    def who_is_typing(self, but: int | None = None) -> str:
        seats = {blank.seat for blank, _ in self._unfinished()} - {but}
        if len(seats) == 1:
            return f"{self._presenter.table.state.name_of(seats.pop())} is still typing."
        return f"{len(seats)} friends are still typing." if seats else ""

    def keep(self) -> None:
        for blank, slot in self._unfinished():
            if blank in self._drafts:
                self._enter(blank, slot, self._drafts[blank])
