"""New weekend: the crew's seats, and who sits in each."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from osrad_desktop.art.dice.tray import paint_tray
from osrad_desktop.art.draw import CENTRE, RIGHT
from osrad_desktop.art.osrad.panels.crew_sheet import paint_face, paint_roll_button, paint_seat
from osrad_desktop.art.theme import BONE, DIM, SKATER_COLOURS, SUN, Face
from osrad_desktop.engine import record
from osrad_desktop.engine.osrad.seats import Hands
from osrad_desktop.engine.osrad.skater import MAX_CREW, Profile, Temper, spreads
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.engine.osrad.weekend import new_weekend
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.play.osrad import crew
from osrad_desktop.play.osrad.challenge_code import rules_of
from osrad_desktop.play.osrad.identity import with_new_id
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from osrad_desktop.store import codec
from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.dice.mat import Rest
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Block, Rect, column, grid, padded, row
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE
from osrad_desktop.ui.osrad.books.bookshelf import BUILT_IN, book_in_use
from osrad_desktop.ui.osrad.setup.host_bots import HostPicker, beaten_hosts, host_sheet
from osrad_desktop.ui.osrad.setup.keeper import Keeper
from osrad_desktop.ui.osrad.setup.roster import Roster, temper_tabs
from osrad_desktop.ui.osrad.setup.rule_cards import rule_cards
from osrad_desktop.ui.osrad.setup.skater_sheet import TRAITS, SkaterSheet, with_trait
from osrad_desktop.ui.osrad.turn.opening import open_weekend

_TAGS = {Hands.PLAYER: "", Hands.REAL_DICE: "REAL DICE", Hands.BOT: "BOT"}
_HANDS = {
    Hands.PLAYER: "Throws the dice on the screen.",
    Hands.REAL_DICE: "Throws real dice, and types them in.",
    Hands.BOT: "Plays by itself.",
}


@dataclass(frozen=True)
class HalfMadeCrew(record.Record):
    """The crew screen's draft. Each tuple has an entry for each seat."""

    crew_name: str
    video_name: str
    skaters: tuple[Profile, ...]
    hands: tuple[Hands, ...]
    tempers: tuple[Temper, ...]
    rule_set: RuleSet = RuleSet.STREET


class Creation(Screen):
    def __init__(self, ui: Shell, challenge: str = "") -> None:
        self.ui = ui
        self.seat = 0
        self.challenge = challenge
        self._picked_rules = RuleSet.STREET
        self.names = {"crew": ui.dice.choice(crew.CREWS), "video": ui.dice.choice(crew.VIDEOS)}
        self.skaters = [with_new_id(crew.roll_skater(ui.dice))]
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
        self._keeper = Keeper(ui, self._change, ui.shut)
        self._hosts = beaten_hosts(ui)
        self._sheet = SkaterSheet(self._change, self._roll)
        self.rests = [Rest(5, finish=ui.finish)]
        ui.hand.mat.sweep()

    @property
    def skater(self) -> Profile:
        return self.skaters[self.seat]

    @property
    def rule_set(self) -> RuleSet:
        return rules_of(self.challenge) if self.challenge else self._picked_rules

    def _half_made(self) -> str:
        skaters = tuple(replace(one, name=record.note(one.name)) for one in self.skaters)
        names = record.note(self.names["crew"]), record.note(self.names["video"])
        made = HalfMadeCrew(*names, skaters, tuple(self.hands), tuple(self.tempers), self._picked_rules)
        return codec.dump_record(made)

    def _take_up(self, draft: str) -> None:
        # A draft that cannot be read must not shut this screen for good.
        with suppress(ValueError):
            made = codec.load_record(HalfMadeCrew, draft)
            if not 0 < len(made.skaters) == len(made.hands) == len(made.tempers) <= len(SKATER_COLOURS):
                return
            self.names = {"crew": made.crew_name, "video": made.video_name}
            self.skaters = list(made.skaters)
            self.hands = list(made.hands)
            self.tempers = list(made.tempers)
            self._picked_rules = made.rule_set

    def compose(self) -> None:
        ui = self.ui
        parts = Parts(ui)
        self._draft.set(self._half_made())
        colour = SKATER_COLOURS[self.seat]
        if host := self.skater.legend:
            sheet = host_sheet(parts, self.skater, host, colour)
        else:
            sheet = self._sheet.item(parts, self.skater, colour, self.book if ui.preferences.odds else None)
        rows = column(
            self._heading(parts).tall(68),
            self._seats(parts).tall(108),
            row(self._identity(parts).wide(500), sheet).filling(),
            self._foot(parts).tall(102),
            gap=10,
        )
        padded(rows, 24, 20).put(WHOLE)
        ui.piece("mat", WHOLE, lambda _: ui.hand.mat).lay(ui.area(self._tray).adjusted(8, 8, -8, -12), self.rests)
        if ui.projector.cue:
            ui.cover("busy", ui.projector.skip, any_key=True)

    def _heading(self, parts: Parts) -> Block:
        return row(
            parts.line("The crew", 48, BONE, Face.HEADING),
            self._naming(parts, "Called", "crew", crew.CREWS),
            self._naming(parts, "Filming", "video", crew.VIDEOS),
            gap=44,
        )

    def _naming(self, parts: Parts, label: str, what: str, options: Sequence[str]) -> Block:
        draft = self.ui.draft(f"crew/{what}", self.names[what])
        style = Face.MARKER, 32, SUN
        edited = partial(self._name, what)
        field = parts.typing(
            lambda rect: self.ui.draft_field(rect, f"The {what}'s name", draft, NAME_LIMIT, None, style, edited=edited)
        )
        another = _die(parts, f"Another {what} name", partial(self._suggest, what, options))
        return padded(
            row(parts.line(label, 22, DIM, Face.TEXT, RIGHT).wide(126), field.wide(516), another, gap=10), 0, 4
        )

    def _seats(self, parts: Parts) -> Block:
        cards = []
        for seat, skater in enumerate(self.skaters):
            sit = Command(skater.name, partial(self._sit, seat), str(seat + 1))
            tag = _TAGS[self.hands[seat]]
            cards.append(parts.card(sit, paint_seat, skater, SKATER_COLOURS[seat], tag, chosen=seat == self.seat))
        if len(cards) < MAX_CREW:
            add = parts.button(Command("+ Add a skater", self._add, "A"))
            invite = Command("+ Add a host", self._invite, "H", hint="One whom you have beaten in a season, as a bot.")
            cards.append(grid((add, parts.button(invite)), 1, 2, 6) if self._hosts else add)
        return grid(cards, MAX_CREW, 1)

    def _identity(self, parts: Parts) -> Block:
        skater = self.skater
        hands = self.hands[self.seat]
        face = parts.picture(paint_face, skater, SKATER_COLOURS[self.seat], says=f"{skater.name}, {skater.species}")
        if skater.legend:
            name = parts.line(skater.name, 36, BONE, Face.MARKER, CENTRE)
        else:
            name = row(parts.typing(self._name_field), _die(parts, "Another name", self._roll_name), gap=10)
        offered = [Hands.BOT] if skater.legend else list(_TAGS)
        tabs = (
            parts.tab(Command(one, partial(self._hand_over, one), hint=_HANDS[one]), one is hands) for one in offered
        )
        if hands is Hands.BOT:
            about = temper_tabs(parts, skater.name, self.tempers[self.seat], self._set_temper)
        else:
            about = parts.line(_HANDS[hands], 20, DIM, Face.TEXT, CENTRE)
        whose = column(row(*tabs, gap=4).tall(54), about.tall(2 * parts.sizes.smallest + 10), gap=8)
        top = row(face, Block(self._put_tray).wide(150), gap=10)
        return parts.panel(column(top, name.tall(66), whose, self._skater_buttons(parts), gap=12), 16)

    def _name_field(self, rect: Rect) -> None:
        draft = self.ui.draft("crew/skater", self.skater.name)
        style = Face.MARKER, 36, BONE
        self.ui.draft_field(rect, "The skater's name", draft, NAME_LIMIT, None, style, key="N", edited=self._rename)

    def _put_tray(self, rect: Rect) -> None:
        self._tray = rect
        self.ui.picture(rect, paint_tray)

    def _skater_buttons(self, parts: Parts) -> Block:
        alone = "A crew needs at least one skater." if len(self.skaters) == 1 else None
        fixed = "A host comes as they are." if self.skater.legend else None
        commands = (
            Command("Roll it all", partial(self._roll, *TRAITS), "R", fixed),
            Command("Remove skater", self._remove, why_not=alone),
            self._keeper.command(self.skater),
            Command("Bring one back", self._bring_back, "B", hint="Give this seat to a skater whom you have kept."),
        )
        return grid(map(parts.button, commands), 2, 2, 8).tall(2 * parts.sizes.button + 8)

    def _foot(self, parts: Parts) -> Block:
        home = parts.button(Command("Home", self.ui.navigation.home, "Esc"))
        fixed = "A challenge's rules are chosen with its code." if self.challenge else None
        rules = rule_cards(parts, self.hands, self.rule_set, self._pick_rules, fixed)
        label = f"Start {self.challenge}" if self.challenge else "Start the weekend"
        start = parts.main(Command(label, partial(self.ui.attempt, self._start), "Space"))
        return row(home.wide(200), rules, start.wide(408))

    def _pick_rules(self, rule_set: RuleSet) -> None:
        if not self.challenge:
            self._picked_rules = rule_set
        self.ui.refresh()

    def _change(self, skater: Profile) -> None:
        self.skaters[self.seat] = skater
        self.ui.refresh()

    def _roll(self, *traits: str) -> None:
        self.ui.projector.play(self._rolling(traits))

    def _rolling(self, traits: Sequence[str]) -> Script:
        mat = self.ui.hand.mat
        faces = [self.ui.dice.randint(1, 6) for _ in traits]
        for trait, face in zip(traits, faces, strict=True):
            self.rests = [Rest(face, finish=self.ui.finish)]
            throw = mat.throw({0: face})
            yield throw._replace(seconds=throw.seconds * (0.5 if len(traits) > 1 else 0.8))
            self.skaters[self.seat] = with_trait(self.skater, trait, TRAITS[trait][face - 1])
        if len(traits) > 1:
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

    def _bring_back(self) -> None:
        others = [one for seat, one in enumerate(self.skaters) if seat != self.seat]
        self.ui.open(Roster(self.ui, self._change, others, self._keeper.read))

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
        self._seat(with_new_id(crew.roll_skater(self.ui.dice, [one.name for one in self.skaters])), Hands.PLAYER)

    def _invite(self) -> None:
        self.ui.open(HostPicker(self.ui, self._hosts, self.skaters, partial(self._seat, hands=Hands.BOT)))

    def _seat(self, skater: Profile, hands: Hands) -> None:
        self.skaters.append(skater)
        self.hands.append(hands)
        self.tempers.append(Temper.BOLD)
        self._sit(len(self.skaters) - 1)

    def _remove(self) -> None:
        del self.skaters[self.seat], self.hands[self.seat], self.tempers[self.seat]
        self._sit(max(0, self.seat - 1))

    def _start(self) -> None:
        bots = {seat: self.tempers[seat] for seat, hands in enumerate(self.hands) if hands is Hands.BOT}
        real_dice = [seat for seat, hands in enumerate(self.hands) if hands is Hands.REAL_DICE]
        weekend = new_weekend(self.names["crew"], self.names["video"], self.skaters, bots, real_dice, self.rule_set)
        weekend = replace(weekend, book=book_in_use(self.ui), challenge=self.challenge)
        table = Table.start(OSRAD, weekend, self.ui.store, self.ui.dice)
        self._draft = self.ui.draft("crew", self._half_made())
        self._draft.clear()
        open_weekend(self.ui, table)


def _die(parts: Parts, label: str, roll: Callable[[], object]) -> Block:
    return parts.card(Command(label, roll), paint_roll_button).wide(64)
