"""Game night's crew, made all at once: each on a phone, or at the monitor."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from uuid import uuid4

from osrad_desktop.art.osrad.panels.crew_sheet import paint_face, paint_remark
from osrad_desktop.art.theme import DIM, SKATER_COLOURS, SUN, TEAL, Face
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.play.osrad.card_words import stats_line
from osrad_desktop.play.osrad.crew import named, roll_newcomer, why_not_recruit
from osrad_desktop.play.osrad.starts import game_night
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import page
from osrad_desktop.ui.kit.handset import Control, Handset, Note, Press, Row, Seat, TextBox
from osrad_desktop.ui.kit.layout import Block, Rect, centred, column, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.books.bookshelf import book_in_use
from osrad_desktop.ui.osrad.setup import gathering
from osrad_desktop.ui.osrad.setup.maker import Maker, name_style
from osrad_desktop.ui.osrad.setup.roster import Roster, kept_skaters
from osrad_desktop.ui.osrad.setup.skater_controls import face_row, portrait_of, sheet_controls
from osrad_desktop.ui.osrad.setup.skater_sheet import SkaterSheet
from osrad_desktop.ui.osrad.turn.opening import open_weekend
from osrad_desktop.ui.phones.panel import panel
from osrad_desktop.ui.phones.switch import phones_of


class Lobby(Screen):
    def __init__(self, ui: Shell, crew: Sequence[Profile], back: Callable[[], object]) -> None:
        self.ui = ui
        self.skaters = list(crew)
        self.ready: set[int] = set()
        self._back = back
        self._kept = kept_skaters(ui)
        # A phone's sheet has no dice of its own.
        self._sheets = [SkaterSheet(partial(self._change, seat), lambda trait: None) for seat in range(len(crew))]
        self._questions = [uuid4() for _ in crew]

    def compose(self) -> None:
        parts = Parts(self.ui)
        on = phones_of(self.ui).on
        cards = [self._card(parts, seat, on) for seat in range(len(self.skaters))]
        across = 2 if len(cards) > 2 or not on else 1
        rows = (row(*cards[at : at + across]).tall(392) for at in range(0, len(cards), across))
        crew = centred(column(*rows).wide(1000 if len(cards) == 1 else None)).filling()
        how = "Rename or reroll anybody, or just start."
        if on:
            how = f"{len(self.ready)} of {len(cards)} ready. It starts when everybody is."
        start = parts.main(Command("Start the weekend", self._start, "Space"))
        foot = row(parts.line(how, 30, SUN, Face.BOLD), start.wide(480))
        body = column(row(panel(parts, self.ui).wide(520) if on else None, crew).filling(), foot)
        phones = Command("Phones", self.ui.navigation.phones, "J", hint="See who has joined, or free a seat.")
        page(parts, "Game night", body, Command("Back", self._back, "Esc"), phones)

    def _card(self, parts: Parts, seat: int, phones: bool) -> Block:
        skater = self.skaters[seat]
        colour = SKATER_COLOURS[seat]
        face = parts.picture(paint_face, skater, colour, says=f"{skater.name}, {skater.species}")
        looks = f"{skater.species} · {skater.style} · {skater.steez}", f"{skater.species} · {skater.style}"
        about = column(
            space(),
            parts.line(stats_line(skater), 28, colour, Face.BOLD),
            parts.picture(paint_remark, looks, 28, DIM, says=looks[0]).tall(42),
            self._status(parts, seat) if phones else parts.line(skater.build.gift, 28, DIM),
            space(),
            gap=4,
        )
        buttons = (
            parts.button(command._replace(says=f"{command.label}: seat {seat + 1}"))
            for command in (
                Command("Reroll", partial(self._roll, seat), str(seat + 1)),
                Command("Change", partial(self._open_maker, seat)),
                Command("Kept", partial(self._open_roster, seat), hint="Give this seat to a skater whom you kept."),
            )
        )
        name = parts.typing(partial(self._name_field, seat))
        return parts.panel(
            column(name, row(face.wide(186 if phones else 260), about), row(*buttons, gap=8), gap=10), 16
        )

    def _status(self, parts: Parts, seat: int) -> Block:
        if seat in self.ready:
            return parts.line("Ready!", 36, TEAL, Face.MARKER)
        phone = next((one for one in phones_of(self.ui).joined if one.seat == seat), None)
        return parts.line("No phone yet" if not phone else "Making a skater" if phone.present else "Phone is away", 28)

    def _name_field(self, seat: int, rect: Rect) -> None:
        draft = self.ui.draft(f"lobby/{seat}", self.skaters[seat].name)
        style = name_style(draft.text)
        typed = partial(self._typed, seat)
        self.ui.draft_field(rect, f"Name in seat {seat + 1}", draft, NAME_LIMIT, None, style, edited=typed)

    def seats(self) -> tuple[Seat, ...]:
        return tuple(Seat(one.name, SKATER_COLOURS[seat].name()) for seat, one in enumerate(self.skaters))

    def handset(self, seat: int) -> Handset | None:
        if seat >= len(self.skaters):
            return None
        ready = seat in self.ready
        controls = self._waiting(seat) if ready else self._making(seat)
        return Handset(
            self._questions[seat],
            "You are ready" if ready else "Make your skater",
            (portrait_of(self.skaters[seat], SKATER_COLOURS[seat].name()), *controls),
            up=not ready,
            standing=f"{len(self.ready)} of {len(self.skaters)} ready",
        )

    def _waiting(self, seat: int) -> Iterator[Control]:
        others = ", ".join(one.name for other, one in enumerate(self.skaters) if other not in self.ready)
        yield Note(f"Waiting for {others}." if others else "Look at the monitor.")
        yield Press(Command("Change my skater", partial(self._toggle_ready, seat), seat=seat))

    def _making(self, seat: int) -> Iterator[Control]:
        skater = self.skaters[seat]
        change = partial(self._change, seat)
        yield face_row(skater, change)
        yield TextBox("Name", skater.name, NAME_LIMIT, partial(self._rename, seat))
        yield Press(Command("Roll one for me", partial(self._roll, seat), seat=seat))
        yield from sheet_controls(self._sheets[seat], skater)
        kept = []
        for one in self._kept:
            bring_back = Command(one.name, partial(change, one), why_not=why_not_recruit(one, self._others(seat)))
            kept.append(Press(bring_back, one.species, chosen=one == skater))
        if kept:
            yield Row(tuple(kept), "Or a kept skater")
        yield Press(Command("Ready", partial(self._toggle_ready, seat), seat=seat), main=True)

    def _others(self, seat: int) -> list[Profile]:
        return self.skaters[:seat] + self.skaters[seat + 1 :]

    def _change(self, seat: int, skater: Profile) -> None:
        self.skaters[seat] = skater
        gathering.remember(self.ui, self.skaters)
        self.ui.refresh()

    def _typed(self, seat: int, name: str) -> None:
        skater = self.skaters[seat]
        self._change(seat, skater.renamed(name))

    def _rename(self, seat: int, name: str) -> None:
        self._typed(seat, named(self.skaters[seat], name, self._others(seat)).name)

    def _roll(self, seat: int) -> None:
        self._change(seat, roll_newcomer(self.ui.dice, self.skaters))

    def _open_maker(self, seat: int) -> None:
        done = partial(self._change, seat)
        self.ui.open(Maker(self.ui, self.skaters[seat], SKATER_COLOURS[seat], self._others(seat), "Done", done))

    def _open_roster(self, seat: int) -> None:
        self.ui.open(Roster(self.ui, partial(self._change, seat), self._others(seat), self._read_kept))

    def _read_kept(self) -> None:
        self._kept = kept_skaters(self.ui)

    def _toggle_ready(self, seat: int) -> None:
        self.ready ^= {seat}
        self._questions[seat] = uuid4()
        if len(self.ready) == len(self.skaters):
            self._start()
        self.ui.refresh()

    def _start(self) -> None:
        self.ui.attempt(self._open_weekend)

    def _open_weekend(self) -> None:
        ui = self.ui
        table = game_night(self.skaters, ui.store, ui.dice, book_in_use(ui))
        gathering.forget(ui)
        open_weekend(ui, table)
