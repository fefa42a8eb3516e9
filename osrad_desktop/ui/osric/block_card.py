"""The card on which a stat block is written, number by number."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QColor

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE, LEFT
from osrad_desktop.art.osric import emblems
from osrad_desktop.art.osric.muster import RUBRIC, paint_badge, paint_parchment, paint_portrait, paint_rule
from osrad_desktop.art.people.bestiary import KINDS, Look
from osrad_desktop.art.theme import BONE, INK, PINK, SUN, TEAL, VIOLET, Face
from osrad_desktop.engine import record
from osrad_desktop.engine.notation import LONGEST
from osrad_desktop.engine.osric import stat_fields as fields
from osrad_desktop.engine.osric.notation import read_hit_dice
from osrad_desktop.engine.osric.stat_block import MOST_ATTACKS, SaveKind, StatBlock
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Catch, Command
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.layout import Block, Rect, centred, column, over, padded, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE
from osrad_desktop.ui.osric.looks import look_of

_BADGES = (
    ("Hit Dice", emblems.BURST, SUN),
    ("Hit points", emblems.HEART, PINK),
    ("Armour class", emblems.SHIELD, TEAL),
    ("THAC0", emblems.SWORD, VIOLET),
)


def _attack_fields(number: int) -> tuple[str, str, str]:
    return f"Name of attack {number}", f"Modifier of attack {number}", f"Damage of attack {number}"


def _save_field(kind: SaveKind) -> str:
    return f"Save: {kind.value}"


def _texts(block: StatBlock) -> dict[str, str]:
    """By the name of their fields."""
    values = {
        "Name": block.name,
        "Look": block.look,
        "Hit Dice": block.hit_dice,
        "Hit points": block.hit_points,
        "Armour class": None if block.armour_class is None else fields.written_armour(block.armour_class),
        "THAC0": block.thac0,
        **{_save_field(kind): block.save(kind) for kind in SaveKind},
    }
    for number, weapon in enumerate(block.attacks, start=1):
        modifier = f"{weapon.modifier:+}" if weapon.modifier else ""
        values.update(zip(_attack_fields(number), (weapon.name, modifier, weapon.damage), strict=True))
    return {name: str(value) for name, value in values.items() if value is not None}


class BlockCard(Screen):
    """`done` is given the block, and refuses it by raising. Each of `others` is a label, a key, and the same again.

    What is typed waits in drafts whose names start with `under`, until one of those takes it or it is cancelled.
    """

    def __init__(
        self,
        ui: Shell,
        under: str,
        block: StatBlock,
        back: Screen,
        done: tuple[str, Callable[[StatBlock], object]],
        others: Sequence[tuple[str, str, Callable[[StatBlock], object]]] = (),
        remove: tuple[str, Callable[[], object]] | None = None,
        hero: bool = False,
    ) -> None:
        self.ui = ui
        self._under = f"{under}/"
        self._saved = _texts(block)
        self._back = back
        self._done = done
        self._others = others
        self._remove = remove
        self._hero = hero

    def compose(self) -> None:
        self.ui.tv = True
        parts = Parts(self.ui)
        name = self._field("Name", "Its name", NAME_LIMIT, (Face.MARKER, 48, SUN), grab=not self._saved["Name"])
        badges = row(*(self._badge(parts, *badge) for badge in _BADGES))
        numbers = column(name.tall(84), badges, self._attacks(parts), self._saves(parts), gap=14)
        inside = padded(row(numbers, self._portrait(parts).wide(520), gap=32), 44, 36)
        card = over(inside, parts.picture(paint_parchment))
        padded(centred(parts.panel(column(card, self._buttons(parts)), 20).wide(1872)), 24, 12).put(WHOLE)

    def _draft(self, name: str) -> Draft:
        return self.ui.draft(self._under + name, self._saved.get(name, ""))

    def _text(self, name: str) -> str:
        return self._draft(name).text

    def _field(
        self,
        name: str,
        prompt: str = "?",
        limit: int = LONGEST,
        style: tuple[Face, int, QColor] = (Face.BOLD, 32, BONE),
        grab: bool = False,
    ) -> Block:
        def put(rect: Rect) -> None:
            enter = partial(self._hand_to, self._done[1])
            draft = self._draft(name)
            # Shortcuts then need Ctrl, so that a stray letter removes nobody.
            catch = Catch.EVERYTHING if name == "Name" else Catch.NOTHING
            self.ui.draft_field(
                rect, prompt, draft, limit, enter, style, grab=grab, catch=catch, says=name, escaped=self._close
            )

        return Block(put).tall(58)

    def _badge(self, parts: Parts, name: str, emblem: str, colour: QColor) -> Block:
        number = self._field(name, style=(Face.HEADING, 36, BONE)).tall(84)
        badge = parts.picture(paint_badge, emblem, colour).wide(84)
        return column(_rubric(parts, name), row(badge, number, gap=6), gap=2)

    def _attacks(self, parts: Parts) -> Block:
        heads = ("Attacks", "To hit", "Damage")
        lines = [[_rubric(parts, head) for head in heads]]
        numbers = range(1, MOST_ATTACKS + 1)
        used = max((number for number in numbers if any(map(self._text, _attack_fields(number)))), default=0)
        for number in numbers:
            prompts = ("Another attack" if number > 1 else "Sword, claw, bite…", "+0", "?")
            typing = [self._field(*one) for one in zip(_attack_fields(number), prompts, strict=True)]
            lines.append(typing if number <= used + 1 else [parts.picture(paint_rule).tall(58)] * len(heads))
        return column(*(row(name, bonus.wide(150), dice.wide(300), gap=8) for name, bonus, dice in lines), gap=6)

    def _saves(self, parts: Parts) -> Block:
        saves = (
            column(parts.line(kind.short, 28, INK, Face.BOLD), self._field(_save_field(kind)), gap=0)
            for kind in fields.PRINTED_SAVES
        )
        return column(_rubric(parts, "Saving throws"), row(*saves, gap=8), gap=0)

    def _look(self) -> Look:
        return look_of(StatBlock(self._text("Name"), look=self._text("Look")), hero=self._hero)

    def _portrait(self, parts: Parts) -> Block:
        look = self._look()
        previous = Command("<", partial(self._turn, -1), says="Previous look")
        following = Command(">", partial(self._turn, 1), says="Next look")
        picker = row(
            parts.card(previous, controls.plain_button, 28, eager=True).wide(72),
            parts.line(look.kind.title(), 32, RUBRIC, Face.HEADING, CENTRE),
            parts.card(following, controls.plain_button, 28, eager=True).wide(72),
        )
        advice = parts.text("Any number may be left out.", 28, INK, align=CENTRE)
        return column(parts.picture(paint_portrait, look), picker.tall(64), advice, gap=12)

    def _turn(self, step: int) -> None:
        self._draft("Look").set(KINDS[(KINDS.index(self._look().kind) + step) % len(KINDS)])
        self.ui.refresh()

    def _buttons(self, parts: Parts) -> Block:
        commands = [Command("Cancel", self._cancel)]
        if self._remove:
            commands.append(Command(self._remove[0], partial(self._finish, self._remove[1]), "Ctrl+G"))
        commands += [Command(label, partial(self._hand_to, take), key) for label, key, take in self._others]
        self.ui.offer(Command("Back, keeping what is typed", self._close, "Esc"))
        main = Command(self._done[0], partial(self._hand_to, self._done[1]), "Enter", other_keys=("Space",))
        tools = (centred(parts.tool(command)) for command in commands)
        return row(*tools, space(), parts.card(main, controls.main_button, TEAL, 32).wide(400).tall(82), gap=12)

    def _read(self) -> StatBlock:
        rows = ([self._text(name) for name in _attack_fields(number + 1)] for number in range(MOST_ATTACKS))
        return StatBlock(
            record.name(self._text("Name"), "A block"),
            read_hit_dice(self._text("Hit Dice")),
            fields.read_hit_points(self._text("Hit points")),
            fields.read_armour_class(self._text("Armour class")),
            fields.read_thac0(self._text("THAC0")),
            tuple(fields.read_weapon(*texts) for texts in rows if "".join(texts).strip()),
            tuple(fields.read_save(self._text(_save_field(kind))) for kind in SaveKind),
            self._text("Look"),
        )

    def _hand_to(self, take: Callable[[StatBlock], object]) -> None:
        self._finish(lambda: take(self._read()))

    def _finish(self, action: Callable[[], object]) -> None:
        """An action that gives False has said why."""

        def finish() -> None:
            if action() is not False:
                self._cancel()

        self.ui.notice = ""
        self.ui.attempt(finish)

    def _cancel(self) -> None:
        self.ui.drafts.clear_under(self._under)
        self._close()

    def _close(self) -> None:
        self.ui.notice = ""
        if self.ui.overlay is self:
            self.ui.open(self._back)


def _rubric(parts: Parts, words: str) -> Block:
    return parts.line(words, 26, RUBRIC, Face.HEADING, LEFT)
