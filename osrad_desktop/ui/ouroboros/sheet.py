"""A character's sheet: their figure and stats, beside one of its pages."""

from collections.abc import Callable
from functools import partial

from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.ouroboros import plaques
from osrad_desktop.art.ouroboros.cards import colour_of
from osrad_desktop.art.ouroboros.hero import paint_likeness
from osrad_desktop.art.theme import BONE, DANGER, Face
from osrad_desktop.engine.ouroboros import sheet
from osrad_desktop.engine.ouroboros.character import Health, Stat
from osrad_desktop.engine.record import NAME_LIMIT, NOTE_LIMIT, count
from osrad_desktop.play.ouroboros.flavour import STATS
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Block, Rect, column, padded, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE
from osrad_desktop.ui.ouroboros.desk import Host
from osrad_desktop.ui.ouroboros.sheet_pages import Advantages, Corrections, Leaf, Looting, Pack, Page, Stall
from osrad_desktop.ui.ouroboros.testing import stat_test


class CharacterSheet(Page, Screen):
    """An overlay. It steps aside for a roll, and comes back if its stall is `haggling`."""

    def __init__(self, host: Host, who: int) -> None:
        super().__init__(host, who)
        shopping = self.state.idle and not self.state.fight and self.one.standing and not self.one.items
        self.leaf = self.picked(Leaf.STALL if shopping else Leaf.PACK)
        self.stall = Stall(host, who)
        self._pages: dict[Leaf, Callable[[Parts], Block]] = {
            Leaf.PACK: Pack(host, who, self.leaf.to(Leaf.STALL)).block,
            Leaf.STALL: self.stall.block,
            Leaf.LOOT: Looting(host, who).block,
            Leaf.ADVANTAGES: Advantages(host, who).block,
            Leaf.CORRECT: Corrections(host, who).block,
        }

    def compose(self) -> None:
        # It is read at the table, so it is at TV size whatever the settings say.
        self.ui.tv = True
        parts = Parts(self.ui)
        shown = self.leaf.value
        tabs = (
            parts.card(
                Command(leaf.value, self.leaf.to(leaf), leaf.value[0]), plaques.paint_leaf, chosen=leaf is shown
            ).sharing(len(leaf.value) + 5)
            for leaf in Leaf
        )
        top = row(*tabs, parts.tool(Command("Close", self.ui.shut, "Esc")), gap=10)
        pages = parts.panel(column(top, self._pages[shown](parts).filling()), 24)
        padded(row(parts.panel(self._person(parts), 24).wide(600), pages), 24, 24).put(WHOLE)

    def _person(self, parts: Parts) -> Block:
        ui = self.ui
        one = self.one
        name = self.host.mending(f"character/{one.id}/name", one.name, partial(sheet.Rename, one.id))
        notes = self.host.mending(f"character/{one.id}/notes", one.notes, partial(sheet.Annotate, one.id))

        def name_field(rect: Rect) -> None:
            ui.draft_field(rect, "Their name", name, NAME_LIMIT, style=(Face.MARKER, 44, colour_of(one)))

        def notes_field(rect: Rect) -> None:
            ui.draft_field(rect, "Notes, and any magic", notes, NOTE_LIMIT, style=(Face.TEXT, 28, BONE))

        medals = (
            parts.card(
                stat_test(self.state, one, stat, self.aside),
                plaques.paint_stat_medal,
                stat,
                one.stats[stat.place],
                f"{STATS[stat][0]} {stat}",
            )
            for stat in Stat
        )
        blocks = (
            f"{one.blocks_left} of {count(one.blocks, 'block')}" if self.state.fight else count(one.blocks, "block")
        )
        standing = f"Level {one.level} · {one.health} · {blocks}"
        knacks = tuple(advantage.name for advantage in one.advantages)
        harm = sheet.Harm(one.id)
        hit = Command("Take a hit", partial(self.aside, harm), "H", harm.why_not(self.state), "From a trap or a fall.")
        return column(
            Block(name_field).tall(80),
            parts.picture(paint_likeness, one, says=f"“{one.last_words}”" if one.last_words else ""),
            parts.line(standing, 32, BONE if one.health is Health.WELL else DANGER, Face.BOLD, CENTRE),
            row(*medals, gap=4).tall(184),
            parts.picture(plaques.paint_knacks, knacks, says=", ".join(knacks)).tall(44) if knacks else None,
            Block(notes_field).tall(62),
            parts.button(hit),
            gap=12,
        )
