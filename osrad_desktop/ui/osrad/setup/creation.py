"""Making a crew. Each part of a skater is picked or rolled, and the stats are always a legal spread."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from osrad_desktop.art import controls
from osrad_desktop.art.dice.tray import paint_tray
from osrad_desktop.art.draw import CENTRE, RIGHT
from osrad_desktop.art.osrad.panels.crew_sheet import (
    paint_face,
    paint_pip,
    paint_roll_button,
    paint_seat,
    paint_species,
)
from osrad_desktop.art.theme import BONE, DIM, INK, SEATS, SUN, TEAL, Face
from osrad_desktop.engine import record
from osrad_desktop.engine.osrad.seats import Hands
from osrad_desktop.engine.osrad.skater import MAX_CREW, STATS, Profile, Species, Stance, Steez, Style, Temper, spreads
from osrad_desktop.engine.osrad.weekend import new_weekend
from osrad_desktop.engine.record import NAME_LIMIT, Refusal
from osrad_desktop.play.osrad import crew
from osrad_desktop.play.osrad.flavour import STEEZES, STYLES
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.worth import best_points, point_buys
from osrad_desktop.play.table import Table
from osrad_desktop.store import codec, keepsakes
from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.dice.mat import Rest
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE, columns
from osrad_desktop.ui.osrad.books.bookshelf import BUILT_IN, book_in_use
from osrad_desktop.ui.osrad.setup.roster import Roster, kept_skaters, temper_tabs
from osrad_desktop.ui.osrad.turn.screen import play

TRAY: Rect = (44, 784, 420, 160)
_STATS = {"flip": "dice for flip tricks", "grind": "dice for grinds", "tech": "dice in each Reroll"}
_HANDS = {
    Hands.PLAYER: ("", "Throws the dice on the screen."),
    Hands.REAL_DICE: ("REAL DICE", "Throws real dice, and types them in."),
    Hands.BOT: ("BOT", "Plays by itself."),
}
_FACES: dict[str, Sequence[Any]] = {
    "species": list(Species),
    "stance": [Stance.rolled(face) for face in range(1, 7)],
    "style": list(Style),
    "steez": list(Steez),
}


@dataclass(frozen=True)
class HalfMadeCrew(record.Record):
    """The crew screen's draft. The last three have an entry for each seat."""

    crew_name: str
    video_name: str
    skaters: tuple[Profile, ...]
    hands: tuple[Hands, ...]
    tempers: tuple[Temper, ...]


class Creation(Screen):
    fits_tv = False

    def __init__(self, ui: Shell, challenge: str = "") -> None:
        self.ui = ui
        self.seat = 0
        self.challenge = challenge
        self.names = {"crew": ui.dice.choice(crew.CREWS), "video": ui.dice.choice(crew.VIDEOS)}
        self.skaters = [crew.roll_skater(ui.dice)]
        self.hands = [Hands.PLAYER]
        self.tempers = [Temper.BOLD]
        # A crew that nobody has touched is not kept, so that the next one is rolled afresh.
        self._draft = ui.draft("crew", self._half_made())
        self._take_up(self._draft.text)
        try:
            self.book = book_in_use(ui)
        except StoreError:
            # Starting the weekend will say what is wrong.
            self.book = BUILT_IN
        self.kept = kept_skaters(ui)
        self.rests = [Rest(5, finish=ui.finish)]
        # The stats in the order in which they give way when another is raised.
        self.yielding = list(STATS)
        ui.hand.mat.sweep()

    @property
    def skater(self) -> Profile:
        return self.skaters[self.seat]

    def _half_made(self) -> str:
        skaters = tuple(replace(one, name=record.note(one.name)) for one in self.skaters)
        names = record.note(self.names["crew"]), record.note(self.names["video"])
        return codec.dump_record(HalfMadeCrew(*names, skaters, tuple(self.hands), tuple(self.tempers)))

    def _take_up(self, draft: str) -> None:
        # A draft that cannot be read must not shut this screen for good.
        with suppress(ValueError):
            made = codec.load_record(HalfMadeCrew, draft)
            self.names = {"crew": made.crew_name, "video": made.video_name}
            self.skaters = list(made.skaters)
            self.hands = list(made.hands)
            self.tempers = list(made.tempers)

    def compose(self) -> None:
        ui = self.ui
        self._draft.set(self._half_made())
        ui.label((24, 20, 400, 70), "The crew", 48, BONE, Face.HEADING)
        for x, what, options in ((400, "crew", crew.CREWS), (1170, "video", crew.VIDEOS)):
            ui.label((x, 24, 130, 64), "Called" if what == "crew" else "Filming", 22, DIM, Face.TEXT, RIGHT)
            ui.draft_field(
                (x + 136, 24, 516, 64),
                f"The {what}'s name",
                ui.draft(f"crew/{what}", self.names[what]),
                NAME_LIMIT,
                None,
                (Face.MARKER, 32, SUN),
                edited=partial(self._name, what),
            )
            ui.button(
                (x + 662, 24, 64, 64), f"Another {what} name", partial(self._suggest, what, options), paint_roll_button
            )
        for seat, rect in enumerate(columns((24, 108, 1872, 108), MAX_CREW)):
            if seat < len(self.skaters):
                data = self.skaters[seat], SEATS[seat], _HANDS[self.hands[seat]][0]
                pick = partial(self._sit, seat)
                ui.button(
                    rect, self.skaters[seat].name, pick, paint_seat, *data, key=str(seat + 1), chosen=seat == self.seat
                )
            elif seat == len(self.skaters):
                ui.button(rect, "+ Add a skater", self._add, key="A")
        self._identity()
        self._sheet()
        ui.button((24, 984, 220, 72), "Home", ui.navigation.home, key="Esc")
        ui.button((260, 984, 260, 72), "Roll it all", partial(self._roll, tuple(_FACES)), key="R")
        alone = "A crew needs at least one skater." if len(self.skaters) == 1 else None
        ui.button((536, 984, 270, 72), "Remove skater", self._remove, why_not=alone)
        self._keeping()
        start = f"Start {self.challenge}" if self.challenge else "Start the weekend"
        ui.button((1488, 978, 408, 82), start, self._start, controls.main_button, key="Space")
        ui.piece("mat", WHOLE, lambda _: ui.hand.mat)
        ui.hand.mat.lay(ui.area(TRAY).adjusted(8, 8, -8, -12), self.rests)
        if ui.projector.cue:
            ui.cover("busy", ui.projector.skip, any_key=True)

    def _keeping(self) -> None:
        ui = self.ui
        skater = replace(self.skater, name=record.note(self.skater.name))
        if skater in self.kept:
            label = "Kept"
            hint = f"{skater.name} is among the kept skaters."
        elif any(one.name == skater.name for one in self.kept):
            label = "Update kept"
            hint = f"Keep this {skater.name} in place of the one who is kept now."
        else:
            label = "Keep skater"
            hint = "Keep them, to bring back another weekend."
        ui.button((860, 984, 270, 72), label, self._keep, key="K", why_not=hint if label == "Kept" else None, hint=hint)
        hint = "Give this seat to a skater whom you have kept."
        ui.button((1146, 984, 290, 72), "Bring one back", self._bring_back, key="B", hint=hint)

    def _identity(self) -> None:
        ui = self.ui
        skater = self.skater
        ui.picture((24, 232, 460, 730), controls.panel)
        ui.picture((94, 250, 320, 320), paint_face, skater, SEATS[self.seat], says=f"{skater.name}, {skater.species}")
        ui.draft_field(
            (44, 586, 346, 68),
            "The skater's name",
            ui.draft("crew/skater", skater.name),
            NAME_LIMIT,
            None,
            (Face.MARKER, 36, BONE),
            key="N",
            edited=self._rename,
        )
        ui.button((400, 588, 64, 64), "Another name", self._roll_name, paint_roll_button)
        for hands, rect in zip(Hands, columns((44, 670, 420, 54), len(Hands), 6), strict=True):
            hand_over = partial(self._hand_over, hands)
            chosen = self.hands[self.seat] is hands
            ui.button(rect, hands, hand_over, controls.tab, INK, chosen=chosen, hint=_HANDS[hands][1])
        if self.hands[self.seat] is Hands.BOT:
            temper_tabs(ui, (44, 732, 420, 44), skater.name, self.tempers[self.seat], self._set_temper)
        else:
            ui.label((44, 732, 420, 44), _HANDS[self.hands[self.seat]][1], 20, DIM, Face.TEXT, CENTRE)
        ui.picture(TRAY, paint_tray)

    def _sheet(self) -> None:
        ui = self.ui
        skater = self.skater
        colour = SEATS[self.seat]
        ui.picture((500, 232, 1396, 730), controls.panel)
        self._heading("species", 248, f"{skater.build.gift}: {skater.build.effect}")
        for species, rect in zip(Species, columns((524, 304, 1348, 150), 6, 10), strict=True):
            look = replace(skater, species=species)
            pick = partial(self._set, "species", species)
            ui.button(rect, species, pick, paint_species, look, colour, chosen=species is skater.species)
        ui.label((520, 466, 130, 44), "Stats", 24, BONE, Face.HEADING)
        coached = ui.preferences.coach != "Off"
        spent = "points to share, on top of 1 each. Raise one, and another drops."
        ui.label((716, 466, 720, 44), f"{skater.build.points} {spent}", 22, DIM)
        if coached:
            best = f"The best call averages {best_points(skater, self.book):.1f} points."
            ui.label((1436, 466, 440, 44), best, 22, TEAL, Face.BOLD, RIGHT)
        for stat, (x, y, width, _) in zip(STATS, columns((524, 514, 1348, 0), 3, 24), strict=True):
            ui.label((x - 4, y, 130, 56), stat, 30, colour, Face.HEADING)
            about = point_buys(skater, stat, self.book) if coached else ""
            ui.label((x - 4, y + 58, width + 16, 30), about or _STATS[stat], 20, TEAL if about else DIM)
            for value in range(1, skater.build.cap(stat) + 1):
                why_not = (
                    None
                    if any(one.stat(stat) == value for one in spreads(skater))
                    else "The points could not all be spent."
                )
                rect = (x + 66 + 66 * value, y, 58, 56)
                pick = partial(self._set_stat, stat, value)
                data = value, value <= skater.stat(stat), colour
                ui.button(
                    rect,
                    f"{stat.upper()} {value}",
                    pick,
                    paint_pip,
                    *data,
                    why_not=why_not,
                    hint=f"More {_STATS[stat]}.",
                )
        abouts = {
            "style": STYLES[skater.style],
            "steez": STEEZES[skater.steez].about,
            "stance": f"{'Left' if skater.stance is Stance.REGULAR else 'Right'} foot forward.",
        }
        for index, (part, about) in enumerate(abouts.items()):
            y = 616 + index * 112
            self._heading(part, y, about)
            for option, rect in zip(dict.fromkeys(_FACES[part]), columns((524, y + 52, 1348, 50), 6, 10), strict=False):
                ui.button(
                    rect,
                    option,
                    partial(self._set, part, option),
                    controls.tab,
                    INK,
                    chosen=option is getattr(skater, part),
                )

    def _heading(self, part: str, y: float, about: str) -> None:
        self.ui.label((520, y, 136, 46), part, 24, BONE, Face.HEADING)
        self.ui.button(
            (658, y, 46, 46),
            f"Roll {part}",
            partial(self._roll, (part,)),
            paint_roll_button,
            hint=f"Roll a d6 for {part}.",
        )
        self.ui.label((716, y, 1156, 46), about, 22, DIM)

    def _change(self, skater: Profile) -> None:
        self.skaters[self.seat] = skater
        self.ui.refresh()

    def _with(self, part: str, value: Any) -> Profile:
        return crew.with_species(self.skater, value) if part == "species" else replace(self.skater, **{part: value})

    def _set(self, part: str, value: object) -> None:
        self._change(self._with(part, value))

    def _set_stat(self, stat: str, value: int) -> None:
        self.yielding = [other for other in self.yielding if other != stat] + [stat]
        now = self.skater
        kept = self.yielding[1]
        options = (one for one in spreads(now) if one.stat(stat) == value)
        self._change(min(options, key=lambda one: abs(one.stat(kept) - now.stat(kept))))

    def _roll(self, parts: tuple[str, ...]) -> None:
        self.ui.projector.play(self._rolling(parts))

    def _rolling(self, parts: tuple[str, ...]) -> Script:
        mat = self.ui.hand.mat
        faces = [self.ui.dice.randint(1, 6) for _ in parts]
        for part, face in zip(parts, faces, strict=True):
            self.rests = [Rest(face, finish=self.ui.finish)]
            throw = mat.throw({0: face})
            yield throw._replace(seconds=throw.seconds * (0.5 if len(parts) > 1 else 0.8))
            self.skaters[self.seat] = self._with(part, _FACES[part][face - 1])
        if len(parts) > 1:
            self.skaters[self.seat] = self.ui.dice.choice(spreads(self.skater))

    def _rename(self, name: str) -> None:
        self._change(replace(self.skater, name=name))

    def _roll_name(self) -> None:
        self._rename(crew.roll_name(self.ui.dice, self.skater.species, [one.name for one in self.skaters]))

    def _suggest(self, what: str, options: Sequence[str]) -> None:
        self._name(what, self.ui.dice.choice([name for name in options if name != self.names[what]]))

    def _name(self, what: str, name: str) -> None:
        self.names[what] = name
        self.ui.refresh()

    def _keep(self) -> None:
        try:
            skater = replace(self.skater, name=record.name(self.skater.name, "A skater"))
            keepsakes.keep(self.ui.store.connection, skater)
            self.kept = kept_skaters(self.ui)
        except (Refusal, StoreError) as error:
            self.ui.notice = str(error)
        self.ui.refresh()

    def _bring_back(self) -> None:
        others = [one.name.strip() for seat, one in enumerate(self.skaters) if seat != self.seat]
        roster = Roster(self.ui, self._change, others)
        # The roster changes this list in place when it forgets someone.
        self.kept = roster.kept
        self.ui.open(roster)

    def _hand_over(self, hands: Hands) -> None:
        self.hands[self.seat] = hands
        self.ui.refresh()

    def _set_temper(self, temper: Temper) -> None:
        self.tempers[self.seat] = temper
        self.ui.refresh()

    def _sit(self, seat: int) -> None:
        self.seat = seat
        self.ui.refresh()

    def _add(self) -> None:
        self.skaters.append(crew.roll_skater(self.ui.dice, [one.name for one in self.skaters]))
        self.hands.append(Hands.PLAYER)
        self.tempers.append(Temper.BOLD)
        self._sit(len(self.skaters) - 1)

    def _remove(self) -> None:
        del self.skaters[self.seat], self.hands[self.seat], self.tempers[self.seat]
        self._sit(max(0, self.seat - 1))

    def _start(self) -> None:
        try:
            bots = {seat: self.tempers[seat] for seat, hands in enumerate(self.hands) if hands is Hands.BOT}
            real_dice = [seat for seat, hands in enumerate(self.hands) if hands is Hands.REAL_DICE]
            weekend = new_weekend(self.names["crew"], self.names["video"], self.skaters, bots, real_dice=real_dice)
            weekend = replace(weekend, book=book_in_use(self.ui), challenge=self.challenge)
            table = Table.start(OSRAD, weekend, self.ui.store, self.ui.dice)
            self._draft = self.ui.draft("crew", self._half_made())
            self._draft.clear()
            play(self.ui, table)
        except (Refusal, StoreError) as error:
            self.ui.tell(str(error))
