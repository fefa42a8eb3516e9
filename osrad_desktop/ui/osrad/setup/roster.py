"""Skaters to bring into a crew: those who have been kept, and a few who are new in town."""

from collections.abc import Callable, Sequence
from functools import partial

from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.osrad.panels.crew_sheet import paint_forget, paint_recruit, paint_vacancy
from osrad_desktop.art.theme import BONE, DIM, SUN, TEAL, Face
from osrad_desktop.engine.osrad.skater import Profile, Temper
from osrad_desktop.play.osrad.crew import TEMPERS, roll_skater, why_not_recruit
from osrad_desktop.play.osrad.identity import with_new_id
from osrad_desktop.store import keepsakes
from osrad_desktop.store.bin import restore_keepsake
from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.recently_deleted import recently_deleted
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import Pager, dialog
from osrad_desktop.ui.kit.layout import Block, centred, column, grid, over, padded, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen

_PAGE = 6
_STRANGERS = 3


def kept_skaters(ui: Shell) -> list[Profile]:
    """If they cannot be read, the window says so, and a crew can still be made."""
    try:
        return keepsakes.kept(ui.store.connection, Profile)
    except StoreError as error:
        ui.notice = str(error)
        return []


def temper_tabs(parts: Parts, name: str, temper: Temper, pick: Callable[[Temper], None]) -> Block:
    chips = (
        parts.toggle(Command(option, partial(pick, option), hint=about, says=f"{name}: {option}"), option is temper)
        for option, about in TEMPERS.items()
    )
    return row(*chips, gap=6)


class Roster(Screen):
    """`crew` are those who already have a seat. `changed` is called when somebody is forgotten or restored.

    `tools` go in its heading.
    """

    def __init__(
        self,
        ui: Shell,
        pick: Callable[[Profile], None],
        crew: Sequence[Profile],
        changed: Callable[[], object] = lambda: None,
        tools: Sequence[Command] = (),
    ) -> None:
        self._tools = tools
        self.ui = ui
        self._pick = pick
        self._crew = crew
        self._changed = changed
        self._pager = Pager(ui.refresh)
        # Whoever is forgotten keeps their place, so that a second click finds nobody else there.
        self._places = kept_skaters(ui)
        # Each one's id in Recently deleted, the last forgotten last.
        self._forgotten: dict[Profile, int] = {}
        self.strangers = self._roll()

    def compose(self) -> None:
        ui = self.ui
        parts = Parts(ui)
        places = [self._place(parts, skater) for skater in self._pager.shown(self._places, _PAGE)]
        roll = parts.button(Command("Roll three more", self._roll_again, "R")).wide(340)
        strangers = (self._card(parts, one, False, str(key)) for key, one in enumerate(self.strangers, start=1))
        body = column(
            row(parts.line("Kept skaters", 26, SUN, Face.HEADING), self._pager.buttons(parts)).tall(parts.sizes.button),
            (grid(places, 3, 2) if places else _nobody(parts)).tall(416),
            space().tall(0),
            row(parts.line("New in town", 26, TEAL, Face.HEADING), roll),
            row(*strangers).tall(200),
        )
        deleted = recently_deleted(ui, [Profile], self._start_afresh)
        dialog(parts, "Who's skating?", body, ui.shut, *self._tools, deleted, width=1720)
        if self._forgotten:
            ui.offer(self._bring_back(next(reversed(self._forgotten)))._replace(key="Ctrl+Z"))

    def _place(self, parts: Parts, skater: Profile) -> Block:
        if skater in self._forgotten:
            gone = parts.line(f"{skater.name} has gone home", 30, DIM, Face.MARKER, CENTRE).tall(72)
            back = centred(parts.button(self._bring_back(skater)).wide(240))
            return over(padded(column(gone, back, gap=10), 20, 22), parts.picture(paint_vacancy))
        forget = Command(f"Forget {skater.name}", partial(self.ui.attempt, partial(self._forget, skater)))
        corner = column(space(), row(space(), parts.card(forget, paint_forget).wide(110)).tall(44))
        return over(padded(corner, 12), self._card(parts, skater, True))

    def _card(self, parts: Parts, skater: Profile, kept: bool, key: str = "") -> Block:
        hint = f"{skater.build.gift}: {skater.build.effect}"
        choose = Command(skater.name, partial(self._choose, skater), key, why_not_recruit(skater, self._crew), hint)
        return parts.card(choose, paint_recruit, skater, SUN if kept else TEAL)

    def _roll(self) -> list[Profile]:
        skaters: list[Profile] = []
        for _ in range(_STRANGERS):
            taken = [one.name.strip().capitalize() for one in (*self._crew, *skaters)]
            skaters.append(with_new_id(roll_skater(self.ui.dice, taken)))
        return skaters

    def _roll_again(self) -> None:
        self.strangers = self._roll()
        self.ui.refresh()

    def _choose(self, skater: Profile) -> None:
        self.ui.shut()
        self._pick(skater)

    def _forget(self, skater: Profile) -> None:
        if binned := keepsakes.forget(self.ui.store.connection, skater):
            self._forgotten[skater] = binned
        self._show_change()

    def _bring_back(self, skater: Profile) -> Command:
        restore = partial(self.ui.attempt, partial(self._restore, skater))
        return Command("Bring back", restore, says=f"Bring back {skater.name}")

    def _restore(self, skater: Profile) -> None:
        back = restore_keepsake(self.ui.store.connection, Profile, self._forgotten[skater])
        self._places[self._places.index(skater)] = back
        del self._forgotten[skater]
        self._show_change()

    def _start_afresh(self) -> None:
        self._places = kept_skaters(self.ui)
        self._forgotten = {}
        self._show_change()

    def _show_change(self) -> None:
        self._changed()
        self.ui.refresh()


def _nobody(parts: Parts) -> Block:
    how = "Keep a skater while making a crew, or at a weekend's end, and they will be waiting here."
    words = column(parts.line("Nobody yet", 44, BONE, Face.MARKER, CENTRE), parts.line(how, 0, DIM, Face.TEXT, CENTRE))
    return over(centred(words), parts.picture(paint_vacancy))
