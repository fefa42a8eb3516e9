"""The pages of a character's sheet: the pack, the stall, loot, advantages and the referee's corrections."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.ouroboros import plaques, wares
from osrad_desktop.art.ouroboros.strip import paint_taker
from osrad_desktop.art.theme import BONE, DIM, Face
from osrad_desktop.engine.ouroboros import pack, sheet
from osrad_desktop.engine.ouroboros.character import (
    ITEM_SLOTS,
    MOST_ADVANTAGES,
    TOP_LEVEL,
    TOP_STAT,
    Character,
    Health,
    Item,
    Stat,
    Ware,
    Wealth,
)
from osrad_desktop.engine.ouroboros.creation import LEAST_SHARE
from osrad_desktop.engine.ouroboros.state import MOST_CHARACTERS, Deed
from osrad_desktop.engine.record import NAME_LIMIT, count
from osrad_desktop.play.ouroboros.flavour import SHOP
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.frames import Pager
from osrad_desktop.ui.kit.layout import Block, centred, column, grid, over, padded, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.ouroboros.desk import Desk, Host
from osrad_desktop.ui.ouroboros.making import stat_tabs

_ROW = 76


class Leaf(Enum):
    """Each is turned to with its initial."""

    PACK = "Pack"
    STALL = "Stall"
    LOOT = "Loot"
    ADVANTAGES = "Advantages"
    CORRECT = "Correct"


class Page(Desk):
    def __init__(self, host: Host, who: int) -> None:
        super().__init__(host)
        self.who = who

    @property
    def one(self) -> Character:
        return self.state.character(self.who)

    def command(self, label: str, deed: Deed, key: str = "", says: str = "") -> Command:
        return Command(label, partial(self.host.send, deed), key, deed.why_not(self.state), says=says)

    def aside(self, deed: Deed, *used: Draft) -> None:
        """For what is played out at the table."""
        self.ui.shut()
        self.host.send(deed, *used)

    def name_field(self, prompt: str, draft: Draft, entered: Callable[[], object]) -> Block:
        style = (Face.TEXT, 28, BONE)
        return Block(lambda rect: self.ui.draft_field(rect, prompt, draft, NAME_LIMIT, entered, style, key="N"))

    def means(self, parts: Parts) -> Block:
        one = self.one
        words = f"Pack · {len(one.items)} of {ITEM_SLOTS} · {one.wealth.word}"
        return parts.picture(plaques.paint_purse, words, int(one.wealth), says=words).tall(56)


def _item_words(item: Item) -> str:
    if not item.ware.blocks:
        return item.ware.value
    return "Taken off" if item.off else f"On · {count(item.blocks, 'block')}"


class Pack(Page):
    def __init__(self, host: Host, who: int, to_stall: Callable[[], object]) -> None:
        super().__init__(host, who)
        self._to_stall = to_stall
        self._slot = self.picked(0)

    def block(self, parts: Parts) -> Block:
        items = self.one.items
        picked = min(self._slot.value, len(items) - 1)
        cards = []
        for slot, item in enumerate(items):
            note = _item_words(item)
            pick = Command(item.name, self._slot.to(slot), str(slot + 1), says=f"{item.name}: {note}")
            cards.append(parts.card(pick, wares.paint_slot, item, note, chosen=slot == picked))
        empty = parts.card(
            Command("An empty slot", self._to_stall, hint="To the stall."), wares.paint_slot, None, "Empty"
        )
        slots = grid([*cards, *[empty] * (ITEM_SLOTS - len(items))], 4, 2, 12)
        if not items:
            return column(
                self.means(parts), slots, parts.main(Command("To the stall", self._to_stall, "Space")), gap=12
            )
        return column(self.means(parts), slots, self._uses(parts, picked), self._takers(parts, picked), gap=12)

    def _uses(self, parts: Parts, slot: int) -> Block:
        item = self.one.items[slot]
        wear = self.command("Put on" if item.off else "Take off", pack.Wear(self.who, slot, item.off), "W")
        uses = (
            *([wear] if item.ware.blocks else []),
            self.command("Use up", pack.UseUp(self.who, slot), "U"),
            self.command("Drop here", pack.Drop(self.who, slot), "D"),
        )
        return row(*(parts.card(use, controls.under_button) for use in uses), gap=12).tall(_ROW)

    def _takers(self, parts: Parts, slot: int) -> Block | None:
        cards = []
        for number, other in enumerate(self.state.party, start=1):
            if other.id != self.who and other in self.state.living:
                give = pack.Give(self.who, slot, other.id)
                command = self.command(other.name, give, f"Ctrl+{number}", f"Give it to {other.name}")
                cards.append(parts.card(command, paint_taker, other))
        if not cards:
            return None
        spare = [space()] * (MOST_CHARACTERS // 2 - len(cards))
        return row(centred(parts.word("Give to", 28, DIM, Face.BOLD)), *cards, *spare, gap=8).tall(_ROW)


class Stall(Page):
    def __init__(self, host: Host, who: int) -> None:
        super().__init__(host, who)
        self.haggling = False
        self._name = self.draft(f"character/{who}/item")
        self._ware = self.picked(Ware.GEAR)
        self._found = self.picked(False)

    def block(self, parts: Parts) -> Block:
        found = self._found.value
        goods = []
        for item in SHOP:
            goods.append(parts.card(self._getting(item), wares.paint_goods, item, self._price(item)))
        shelves = column(space().tall(84), grid(goods, 4, 3, 0), gap=0)
        kinds = list(Ware)
        ware = self._ware.value
        next_kind = self._ware.to(kinds[(kinds.index(ware) + 1) % len(kinds)])
        kind = Command(ware.value, next_kind, "K", hint="Press for another kind.", says=f"Kind: {ware}")
        own = Item(self._name.text, ware)
        get = self._getting(own)._replace(label="Take" if found else "Buy", hint=self._price(own))
        free = parts.toggle(Command("Found, not bought", self._found.to(not found), "F"), found)
        return column(
            row(self.means(parts), free.wide(380)),
            over(padded(shelves, 16, 10), parts.picture(wares.paint_stall)),
            row(
                self.name_field("Something else", self._name, get.action),
                parts.card(kind, controls.under_button, eager=True).wide(380),
                parts.card(get, controls.under_button).wide(180),
                gap=12,
            ).tall(_ROW),
            gap=12,
        )

    def _price(self, item: Item) -> str:
        buy = sheet.Acquire(self.who, item, self._found.value)
        return "free" if buy.found else item.ware.price.word + (" · SK test" if buy.takes_a_test(self.state) else "")

    def _getting(self, item: Item) -> Command:
        buy = sheet.Acquire(self.who, item, self._found.value)
        why_not = buy.why_not(self.state) or (None if item.name.strip() else "Name it first.")
        says = f"{'Take' if buy.found else 'Buy'} {item.name or 'your own'}"
        return Command(item.name, partial(self._get, buy), "", why_not, says=says)

    def _get(self, buy: sheet.Acquire) -> None:
        used = [self._name] if buy.item.name == self._name.text else []
        if buy.takes_a_test(self.state) and buy.item.name.strip() and not buy.why_not(self.state):
            self.aside(buy, *used)
            self.haggling = True
        else:
            self.host.send(buy, *used)


class Looting(Page):
    def __init__(self, host: Host, who: int) -> None:
        super().__init__(host, who)
        self._pager = Pager(self.ui.refresh)

    def block(self, parts: Parts) -> Block:
        cards = []
        for number, spoil in enumerate(self._pager.shown(pack.spoils(self.state), ITEM_SLOTS), start=1):
            whose = "Lying here" if spoil.source is None else self.state.fighter(spoil.source).name
            loot = pack.Loot(self.who, spoil.source, spoil.slot)
            take = self.command(spoil.item.name, loot, str(number), f"Take {spoil.item.name}: {whose}")
            cards.append(parts.card(take, wares.paint_slot, spoil.item, whose))
        nothing = centred(parts.line("Nothing lies here, and nobody has fallen with anything.", 36, DIM, align=CENTRE))
        body = grid(cards, 4, 2, 12) if cards else nothing.filling()
        return column(self.means(parts), body, self._pager.buttons(parts), gap=12)


class Advantages(Page):
    def __init__(self, host: Host, who: int) -> None:
        super().__init__(host, who)
        self._name = self.draft(f"character/{who}/advantage")
        self._stat = self.picked(Stat.SK)
        self._slot = self.picked(-1)

    def block(self, parts: Parts) -> Block:
        advantages = self.one.advantages
        picked = self._slot.value
        cards = []
        for slot, own in enumerate(advantages):
            pick = Command(own.name, self._slot.to(slot), says=f"{own.stat}: {own.name}")
            cards.append(parts.card(pick, plaques.paint_knack, own.stat, own.stat.value, chosen=slot == picked))
        unpicked = None if picked in range(len(advantages)) else "Pick an advantage first."
        why_not = unpicked or sheet.Forget(self.who, picked).why_not(self.state)
        strike = parts.card(Command("Strike out", self._forget, "X", why_not), controls.under_button).wide(270)
        field = self.name_field("Another advantage, then Enter", self._name, self._teach)
        shelf = over(padded(grid(cards, 2, MOST_ADVANTAGES // 2, 12), 12), parts.picture(plaques.paint_well))
        return column(shelf, row(field, stat_tabs(parts, self._stat), strike).tall(_ROW))

    def _forget(self) -> None:
        if self.host.send(sheet.Forget(self.who, self._slot.value)):
            self._slot.pick(-1)

    def _teach(self) -> None:
        self.host.send(sheet.Teach(self.who, self._name.text, self._stat.value), self._name)


class Corrections(Page):
    def __init__(self, host: Host, who: int) -> None:
        super().__init__(host, who)
        self._removing = self.picked(False)

    def block(self, parts: Parts) -> Block:
        one = self.one
        who = self.who
        stats = (
            self._stepping(
                stat.value, one.stats[stat.place], (LEAST_SHARE, TOP_STAT), partial(sheet.SetStat, who, stat)
            )
            for stat in Stat
        )
        healths = (
            parts.tab(self.command(health.value, sheet.SetHealth(who, health)), health is one.health)
            for health in (Health.WELL, Health.HURT, Health.DEAD)
        )
        purses = (
            parts.toggle(
                self.command(wealth.word.capitalize(), sheet.SetWealth(who, wealth)), wealth is one.wealth
            ).sharing(len(wealth.word) + 3)
            for wealth in Wealth
        )
        dismiss = sheet.Dismiss(who)
        if self._removing.value:
            remove = Command("Really remove them?", partial(self.aside, dismiss))
        else:
            remove = Command("Remove from the party", self._removing.to(True))
        return column(
            parts.heading("Level and stats"),
            self._stepping("Level", one.level, (1, TOP_LEVEL), partial(sheet.SetLevel, who)).tall(96),
            row(*stats).tall(96),
            parts.heading("Health"),
            row(*healths).tall(96),
            parts.heading("Wealth"),
            row(*purses, gap=10).tall(96),
            space(),
            parts.button(remove._replace(why_not=dismiss.why_not(self.state))),
        )

    def _stepping(self, name: str, value: int, span: tuple[int, int], deed: Callable[[int], Deed]) -> Block:
        return Block(lambda rect: self.stepper(rect, name, value, span, lambda to: self.host.send(deed(to))))
