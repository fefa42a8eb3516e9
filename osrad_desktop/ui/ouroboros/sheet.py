"""A character's sheet, with their pack and the shop."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.ouroboros.cards import colour_of, paint_face, paint_item
from osrad_desktop.art.theme import DIM, INK, Face
from osrad_desktop.engine.ouroboros import pack, sheet
from osrad_desktop.engine.ouroboros.character import (
    ITEM_SLOTS,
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
from osrad_desktop.engine.ouroboros.state import Deed
from osrad_desktop.engine.record import NAME_LIMIT, NOTE_LIMIT, count
from osrad_desktop.play.ouroboros.flavour import SHOP
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns, grid
from osrad_desktop.ui.ouroboros.desk import Desk, Host


class CharacterSheet(Desk, Screen):
    """An overlay. It steps aside for a roll, and `after_a_roll` says whether it comes back."""

    fits_tv = False

    def __init__(self, host: Host, who: int) -> None:
        super().__init__(host)
        self.who = who
        self.after_a_roll = False
        self.advantage = self.draft(f"character/{who}/advantage")
        self.item = self.draft(f"character/{who}/item")
        self.stat = self.picked(Stat.SK)
        self.ware = self.picked(Ware.GEAR)
        self.found = self.picked(False)
        self.removing = self.picked(False)

    @property
    def one(self) -> Character:
        return self.state.character(self.who)

    def compose(self) -> None:
        self.ui.picture((40, 30, 840, 1020), controls.panel)
        self.ui.picture((896, 30, 984, 1020), controls.panel)
        self._person()
        self._advantages()
        self._pack()
        self._shop()

    def _title(self, x: float, y: float, words: str) -> None:
        self.ui.label((x, y, 640, 36), words.upper(), 19, DIM, Face.BOLD)

    def _person(self) -> None:
        ui = self.ui
        one = self.one
        who = self.who
        send = self.host.send
        ui.picture((60, 48, 190, 190), paint_face, one)
        style = Face.MARKER, 38, colour_of(one)
        name = self.host.mending(f"character/{who}/name", one.name, partial(sheet.Rename, who))
        ui.draft_field((266, 60, 590, 78), "Their name", name, NAME_LIMIT, style=style)
        self.stepper((266, 156, 270, 62), "Level", one.level, (1, TOP_LEVEL), lambda to: send(sheet.SetLevel(who, to)))
        ui.label((556, 156, 300, 62), f"{count(one.blocks, 'block')} in each fight", 24, DIM)
        for stat, rect in zip(Stat, columns((64, 252, 792, 66), 3, 10), strict=True):
            self.stepper(rect, stat.value, one.stats[stat.place], (LEAST_SHARE, TOP_STAT), partial(self._correct, stat))
        self._title(62, 330, "Health")
        *healths, hit = columns((64, 368, 792, 54), 4, 8)
        for health, rect in zip((Health.WELL, Health.HURT, Health.DEAD), healths, strict=True):
            self.deed(rect, health.value, sheet.SetHealth(who, health), controls.tab, INK, chosen=health is one.health)
        harm = sheet.Harm(who)
        ui.button(hit, "Take a hit", partial(self._aside, harm), controls.toggle_chip, why_not=harm.why_not(self.state))
        self._title(62, 434, "Wealth")
        for wealth, rect in zip(Wealth, columns((64, 472, 792, 54), 5, 6), strict=True):
            label = wealth.word.capitalize()
            self.deed(rect, label, sheet.SetWealth(who, wealth), controls.toggle_chip, chosen=wealth is one.wealth)
        notes = self.host.mending(f"character/{who}/notes", one.notes, partial(sheet.Annotate, who))
        ui.draft_field((64, 898, 792, 58), "Notes, and any magic", notes, NOTE_LIMIT)
        sure = self.removing.value
        remove = partial(self._aside, sheet.Dismiss(who)) if sure else self.removing.to(True)
        ui.button((64, 974, 400, 56), "Really remove them?" if sure else "Remove from the party", remove)

    def _advantages(self) -> None:
        ui = self.ui
        self._title(62, 540, "Advantages · click one to strike it out")
        for slot, (one, rect) in enumerate(zip(self.one.advantages, grid((64, 580, 792, 228), 3, 4, 6), strict=False)):
            self.deed(rect, f"{one.stat}: {one.name}", sheet.Forget(self.who, slot), controls.toggle_chip)
        ui.draft_field((64, 822, 540, 58), "Another advantage, then Enter", self.advantage, NAME_LIMIT, self._teach)
        for stat, rect in zip(Stat, columns((614, 822, 242, 58), 3, 6), strict=True):
            ui.button(rect, stat.value, self.stat.to(stat), controls.toggle_chip, chosen=stat is self.stat.value)

    def _pack(self) -> None:
        ui = self.ui
        items = self.one.items
        ui.label((918, 46, 700, 64), f"Pack · {len(items)} of {ITEM_SLOTS}", 36, face=Face.HEADING)
        ui.button((1652, 48, 204, 60), "Close", ui.shut, key="Esc")
        for slot, rect in enumerate(grid((920, 124, 936, 316), 2, 4, 8)):
            drop = pack.Drop(self.who, slot)
            if slot < len(items):
                self.deed(rect, items[slot].name, drop, paint_item, items[slot].ware, "Click to drop")
            else:
                self.deed(rect, "An empty slot", drop, paint_item, None, "")

    def _shop(self) -> None:
        ui = self.ui
        chip = controls.toggle_chip
        found = self.found.value
        ui.label((918, 456, 400, 64), "Loot" if found else "The shop", 36, face=Face.HEADING)
        ui.button((1556, 464, 300, 50), "Found, not bought", self.found.to(not found), chip, chosen=found)
        for item, rect in zip(SHOP, grid((920, 530, 936, 340), 3, 4, 8), strict=True):
            self._ware(rect, item)
        for ware, rect in zip(Ware, columns((920, 890, 936, 58), len(Ware), 6), strict=True):
            ui.button(rect, ware.value, self.ware.to(ware), chip, chosen=ware is self.ware.value, says=f"Kind: {ware}")
        own = Item(self.item.text, self.ware.value)
        get = partial(self._get, sheet.Acquire(self.who, own, found))
        ui.draft_field((920, 960, 620, 72), "Something else, of the kind above", self.item, NAME_LIMIT, get)
        self._ware((1550, 960, 306, 72), own)

    def _ware(self, rect: Rect, item: Item) -> None:
        buy = sheet.Acquire(self.who, item, self.found.value)
        terms = "free" if buy.found else item.ware.price.word
        if buy.takes_a_test(self.state):
            terms += " · SK test"
        why_not = buy.why_not(self.state) or (None if item.name else "Name it first.")
        label = item.name or "Your own"
        says = f"{'Take' if buy.found else 'Buy'} {label}"
        self.ui.button(rect, label, partial(self._get, buy), paint_item, item.ware, terms, why_not=why_not, says=says)

    def _get(self, buy: sheet.Acquire) -> None:
        used = [self.item] if buy.item.name == self.item.text else []
        if buy.takes_a_test(self.state) and buy.item.name.strip() and not buy.why_not(self.state):
            self._aside(buy, *used)
            self.after_a_roll = True
        else:
            self.host.send(buy, *used)

    def _aside(self, deed: Deed, *used: Draft) -> None:
        self.ui.shut()
        self.host.send(deed, *used)

    def _correct(self, stat: Stat, value: int) -> None:
        self.host.send(sheet.SetStat(self.who, stat, value))

    def _teach(self) -> None:
        self.host.send(sheet.Teach(self.who, self.advantage.text, self.stat.value), self.advantage)
