"""The hosts whom any season has beaten, as bots for a crew."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtGui import QColor

from osrad_desktop.art.draw import CENTRE, TOP_CENTRE
from osrad_desktop.art.osrad.panels.locker import paint_peg
from osrad_desktop.art.theme import BONE, DIM, LEGEND, Face
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.play.osrad.card_words import stats_line
from osrad_desktop.play.osrad.crew import why_not_recruit
from osrad_desktop.play.osrad.unlocks import UNLOCKS, as_skater
from osrad_desktop.store import seasons
from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Block, centred, column, grid
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen


def beaten_hosts(ui: Shell) -> set[Legend]:
    """A season that cannot be read must not keep a crew from being made."""
    beaten: set[Legend] = set()
    with suppress(StoreError):
        for listed in seasons.seasons(ui.store):
            with suppress(StoreError):
                beaten.update(seasons.load(ui.store, listed.id).beaten)
    return beaten


def host_sheet(parts: Parts, skater: Profile, host: Legend, colour: QColor) -> Block:
    """In place of the sheet on which a skater is made."""
    words = column(
        parts.line(host.name, 72, LEGEND, Face.MARKER, CENTRE),
        parts.line(stats_line(skater), 44, colour, Face.HEADING, CENTRE),
        parts.text(host.local.about, 32, BONE, align=TOP_CENTRE),
        parts.text(f"{skater.species}. {skater.build.gift}: {skater.build.effect}", 28, DIM, align=TOP_CENTRE),
        parts.line("A host's looks and stats are their own.", 28, DIM, align=CENTRE),
        gap=24,
    )
    return parts.panel(centred(words.wide(1100))).wide(None)


class HostPicker(Screen):
    def __init__(
        self, ui: Shell, beaten: set[Legend], crew: Sequence[Profile], pick: Callable[[Profile], None]
    ) -> None:
        self.ui = ui
        self._beaten = beaten
        self._crew = crew
        self._pick = pick

    def compose(self) -> None:
        parts = Parts(self.ui)
        cards: list[Block] = []
        for unlock in UNLOCKS:
            if isinstance(host := unlock.thing, Legend):
                skater = as_skater(host)
                locked = host not in self._beaten
                why_not = f"Beat {host.name} at S.K.8. in a season." if locked else why_not_recruit(skater, self._crew)
                key = str(len(cards) + 1)
                add = Command(host.name, partial(self._choose, skater), key, why_not, stats_line(skater))
                cards.append(parts.card(add, paint_peg, unlock, skater, locked))
        note = parts.note("Each host whom you have beaten in a season will skate as a bot, with their own stats.")
        dialog(parts, "Add a host", column(note, grid(cards, 4, 2).tall(640)), self.ui.shut, width=1500)

    def _choose(self, skater: Profile) -> None:
        self.ui.shut()
        self._pick(skater)
