"""The muster: who joins the fight, from a typed line, a card or the shelf."""

from functools import partial
from itertools import count

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.osric.muster import paint_bare_shelf, paint_kept, paint_reading
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, SUN, TEAL, Face
from osrad_desktop.engine.osric.hit_dice import RollHitPoints, unrolled, why_not_roll
from osrad_desktop.engine.osric.muster import (
    Dismiss,
    Muster,
    NameSide,
    NewFight,
    Restat,
    block_of,
    names_for,
    unnumbered,
    why_no_places,
)
from osrad_desktop.engine.osric.stat_block import StatBlock
from osrad_desktop.engine.osric.stat_line import LONGEST_LINE, Troop, read_line, summary
from osrad_desktop.engine.osric.state import MOST_SIDES, Combatant, Fight
from osrad_desktop.engine.record import Refusal, forbid, replace
from osrad_desktop.engine.referee import why_not_now
from osrad_desktop.ui.app.recently_deleted import recently_deleted
from osrad_desktop.ui.app.undo_commands import undo_commands
from osrad_desktop.ui.kit.commands import Catch, Command
from osrad_desktop.ui.kit.frames import Pager, dialog
from osrad_desktop.ui.kit.layout import Block, Rect, centred, column, grid, over, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osric.block_card import BlockCard
from osrad_desktop.ui.osric.looks import look_of
from osrad_desktop.ui.osric.ranks import Ranks
from osrad_desktop.ui.osric.shelf import Shelf, in_brief
from osrad_desktop.ui.referee.screen import RefereeScreen
from osrad_desktop.ui.referee.token import Point, token

EXAMPLE = "Goblin x6: HD 1-1, hp 4, AC 6, THAC0 20, dmg 1d6, saves 16/17/18/20/19"
_HERO = "Wiggles: level 3, hp 11, AC 7, THAC0 20, dmg dagger 1d4"
_ON_THE_SHELF = 5


def open_muster(screen: RefereeScreen[Fight], side: int | None = None) -> None:
    if busy := why_not_now(screen.shown):
        screen.ui.tell(busy)
    else:
        screen.ui.open(MusterDialog(screen, side))


class MusterDialog(Screen):
    def __init__(self, screen: RefereeScreen[Fight], side: int | None) -> None:
        self.screen = screen
        self.ui = screen.ui
        self.shelf = Shelf(self.ui)
        self.ranks = Ranks(screen, side, self._edit)
        self.line = screen.presenter.draft("recruit/name")
        self.pager = Pager(self.ui.refresh)

    def compose(self) -> None:
        self.ui.tv = True
        parts = Parts(self.ui)
        state = self.screen.shown
        # Undo can take away the side that was being joined.
        self.ranks.side = min(self.ranks.side, len(state.sides) - 1)
        full = f"A fight holds {MOST_SIDES} sides." if len(state.sides) == MOST_SIDES else None
        waiting = unrolled(state)
        roll = Command(
            "Roll hit points", partial(self._roll, waiting), "Ctrl+P", hint="For all who have Hit Dice and none."
        )
        tools = (
            *([roll] if waiting else []),
            Command("Another side", self._add_side, "Ctrl+S", full),
            Command("New fight", lambda: self.ui.open(NextFight(self.screen, self)), "Ctrl+N"),
        )
        body = column(self._typing(parts), self.ranks.block(parts), self._shelf(parts), gap=10)
        dialog(parts, "The muster", body.filling(), self.ui.shut, *tools, width=1872)

    def _typing(self, parts: Parts) -> Block:
        def put(rect: Rect) -> None:
            prompt = "Who joins? Type a name, or paste a stat line"
            style = (Face.BOLD, 30, BONE)
            self.ui.draft_field(
                rect, prompt, self.line, LONGEST_LINE, main.action, style,
                grab=True, catch=Catch.EVERYTHING, escaped=self.ui.shut,
            )  # fmt: skip

        main = self._main()
        undo, redo = undo_commands(self.ui, self.screen.presenter)
        self.ui.offer(redo)
        adding = row(Block(put), parts.tool(undo), parts.card(main, controls.main_button, TEAL, 30).wide(380)).tall(72)
        return column(adding, self._reading(parts).tall(74), gap=2)

    def _main(self) -> Command:
        """With nothing typed it leads on: from the party to its foes, and from there to the fight."""
        state = self.screen.shown
        manned = {one.side for one in state.combatants}
        if self.line.text.strip() or (len(manned) < 2 and self.ranks.side not in manned):
            return Command("Add", partial(self.ui.attempt, self._add_typed), "Enter")
        if len(manned) > 1:
            return Command("To battle", self.ui.shut, "Enter")
        return Command("Next side", partial(self.ranks.join, 0 if self.ranks.side else 1), "Enter")

    def _troop(self) -> Troop:
        return read_line(self.line.text, self.shelf.blocks)

    def _reading(self, parts: Parts) -> Block:
        """What Enter would do."""
        say = partial(parts.text, size=26, align=CENTRE)
        if not self.line.text.strip():
            return say(f"A name is enough to start. Or:  {EXAMPLE if self.ranks.side else _HERO}", colour=DIM)
        try:
            troop = self._troop()
        except Refusal as refusal:
            return say(str(refusal), colour=DANGER)
        names = names_for(self.screen.shown, troop.block.name, troop.many)
        who = names[0] if troop.many == 1 else f"{names[0]} to {names[-1].rpartition(' ')[2]}"
        return parts.picture(paint_reading, f"{who}: {summary(troop)}", says=f"{who}: {summary(troop)}")

    def _add_typed(self) -> None:
        troop = self._troop()
        forbid(why_no_places(self.screen.shown, troop.many))
        # Kept first, so that trying again after a failed save cannot add them twice.
        if troop.block != StatBlock(troop.block.name) and not self.shelf.named(troop.block.name):
            self._keep(troop.block, self.ranks.side)
        self._send(Muster(troop.block, self.ranks.side, troop.many, troop.hit_points), typed=True)

    def _keep(self, block: StatBlock, side: int) -> None:
        """One of the party would otherwise look like a ruffian on the shelf."""
        look = look_of(block, hero=not side)
        self.shelf.keep(block if look == look_of(block) else replace(block, look=look.kind))

    def _send(self, muster: Muster, typed: bool = False) -> bool:
        self.ui.notice = ""
        sent = self.screen.send(muster, *([self.line] if typed else []))
        self.ranks.back_to_typing()
        return sent

    def _shelf(self, parts: Parts) -> Block:
        shown = self.pager.shown(self._matching(), _ON_THE_SHELF)
        binned = recently_deleted(self.ui, (StatBlock,), self.shelf.read)._replace(key="Ctrl+D")
        tools = (Command("Write a card", self._write, "Ctrl+B"), binned)
        turning = self.pager.buttons(parts, ("<", ">"), ("PgUp", "PgDown"))
        title = parts.line("The shelf", 28, SUN, Face.HEADING)
        if shown:
            cards = grid((self._kept(parts, block) for block in shown), _ON_THE_SHELF, 1, 12)
        else:
            empty = "A block that you type is kept here, for every game. After that, “Goblin x6” is enough."
            cards = over(centred(parts.line(empty, 28, DIM, align=CENTRE)), parts.picture(paint_bare_shelf))
        return column(row(title, turning, *map(parts.tool, tools)), cards.tall(158), gap=8)

    def _matching(self) -> list[StatBlock]:
        """Those that have what is typed in their names, if any do."""
        typed = self.line.text.strip().casefold()
        return [block for block in self.shelf.blocks if typed in block.name.casefold()] or self.shelf.blocks

    def _kept(self, parts: Parts, block: StatBlock) -> Block:
        def put(rect: Rect) -> None:
            hint = "Press to add one, or drag it to a side."
            add = Command(f"Add {block.name}", lambda: self._take_down(block, self.ranks.side), hint=hint)
            data = (block.name, in_brief(block), look_of(block))
            token(self.ui, ("kept", block.name), rect, add, paint_kept, *data, drop=partial(self._drop, block))

        edit = Command("Edit", partial(self._edit_kept, block), says=f"Edit the kept {block.name}")
        return column(Block(put), parts.card(edit, controls.tab, INK).tall(42), gap=2)

    def _take_down(self, block: StatBlock, side: int) -> bool:
        searched = self.line.text.strip().casefold() in block.name.casefold()
        return self._send(Muster(block, side), typed=searched)

    def _drop(self, block: StatBlock, point: Point) -> None:
        if (side := self.ranks.side_at(point)) is not None:
            self._take_down(block, side)

    def _write(self) -> None:
        """It starts from the typed line, if that can be read."""

        def keep_and_add(block: StatBlock) -> bool:
            self._keep(block, self.ranks.side)
            return self._send(Muster(block, self.ranks.side, troop.many), typed=True)

        try:
            troop = self._troop()
        except Refusal:
            troop = Troop(StatBlock())
        done = ("Keep and add", keep_and_add)
        others = [("Only keep it", "Ctrl+O", partial(self._keep, side=self.ranks.side))]
        self.ui.open(BlockCard(self.ui, "osric/new block", troop.block, self, done, others, hero=not self.ranks.side))

    def _edit_kept(self, block: StatBlock) -> None:
        done = ("Keep changes", partial(self.shelf.rewrite, block))
        delete = ("Delete", partial(self.shelf.forget, block))
        self.ui.open(BlockCard(self.ui, f"osric/kept/{block.name}", block, self, done, remove=delete))

    def _edit(self, one: Combatant) -> None:
        def change(block: StatBlock) -> bool:
            return self.screen.send(Restat(one.id, block))

        def keep(block: StatBlock) -> bool:
            self._keep(replace(block, name=unnumbered(block.name)), one.side)
            return change(block)

        def roll(block: StatBlock) -> bool:
            forbid(why_not_roll(block))
            return change(block) and self._roll((one.id,))

        under = self.screen.presenter.draft(f"combatant/{one.id}").name
        others = [("Put on the shelf", "Ctrl+O", keep), ("Roll hit points", "Ctrl+P", roll)]
        remove = ("Remove", partial(self.screen.send, Dismiss(one.id)))
        self.ui.open(
            BlockCard(self.ui, under, block_of(one), self, ("Keep changes", change), others, remove, not one.side)
        )

    def _roll(self, who: tuple[int, ...]) -> bool:
        sent = self.screen.send(RollHitPoints(who))
        self.screen.presenter.catch_up()
        # Real dice are typed in at the table.
        if not self.screen.table.state.idle:
            self.ui.shut()
        return sent

    def _add_side(self) -> None:
        sides = self.screen.shown.sides
        taken = [side.casefold() for side in sides]
        name = next(f"Side {number}" for number in count(len(sides) + 1) if f"side {number}" not in taken)
        if self.screen.send(NameSide(len(sides), name)):
            self.ranks.join(len(sides))


class NextFight(Screen):
    def __init__(self, screen: RefereeScreen[Fight], muster: MusterDialog) -> None:
        self.screen = screen
        self.ui = screen.ui
        self.muster = muster

    def compose(self) -> None:
        self.ui.tv = True
        parts = Parts(self.ui)
        about = f"{self.screen.shown.sides[0]} stays, with its wounds. The bonus dice are cleared, and it is round 1."
        same = Command("Everyone stays", partial(self._begin, False), "E")
        fresh = Command("New foes", partial(self._begin, True), "Space")
        body = column(parts.text(about, 30), row(parts.button(same), parts.main(fresh)))
        dialog(parts, "A new fight", body, partial(self.ui.open, self.muster), width=1100)

    def _begin(self, new_foes: bool) -> None:
        if self.screen.send(NewFight(new_foes)):
            self.ui.open(MusterDialog(self.screen, None) if new_foes else None)
