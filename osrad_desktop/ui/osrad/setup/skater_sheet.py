"""The sheet on which a skater's parts are picked or rolled. The stats are always a legal spread."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QColor

from osrad_desktop.art import controls
from osrad_desktop.art.draw import RIGHT
from osrad_desktop.art.osrad.panels.crew_sheet import paint_pip, paint_remark, paint_roll_button, paint_species
from osrad_desktop.art.theme import BONE, DIM, TEAL, Face
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.skater import STATS, Profile, Species, Stance, Steez, Style, spreads
from osrad_desktop.play.osrad.crew import with_species
from osrad_desktop.play.osrad.flavour import STEEZES, STYLES
from osrad_desktop.play.osrad.worth import best_points, point_buys
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Block, column, grid, over, padded, row, space
from osrad_desktop.ui.kit.parts import Parts

# What each face of a d6 gives, for each trait that can be rolled.
TRAITS: dict[str, Sequence[Any]] = {
    "species": list(Species),
    "stance": [Stance.rolled(face) for face in range(1, 7)],
    "style": list(Style),
    "steez": list(Steez),
}
STAT_GIVES = {"flip": "dice for flip tricks", "grind": "dice for grinds", "tech": "dice in each Reroll"}


def with_trait(skater: Profile, trait: str, value: Any) -> Profile:
    if trait == "style":
        # A season's clothes would hide the change.
        return replace(skater, style=value, clothes=None)
    return with_species(skater, value) if trait == "species" else replace(skater, **{trait: value})


class SkaterSheet:
    def __init__(self, change: Callable[[Profile], object], roll: Callable[[str], object]) -> None:
        self._change = change
        self._roll = roll
        # The stats in the order in which they give way when another is raised.
        self._yielding = list(STATS)

    def item(self, parts: Parts, skater: Profile, colour: QColor, book: Book | None) -> Block:
        """With a `book`, the coach says what the stats are worth."""
        foot = "Left" if skater.stance is Stance.REGULAR else "Right"
        sections = column(
            self._species(parts, skater, colour),
            _stats_heading(parts, skater, book),
            row(*(self._stat(parts, skater, stat, colour, book) for stat in STATS), gap=24),
            self._tabs(parts, skater, "style", skater.style, STYLES[skater.style]),
            self._tabs(parts, skater, "steez", skater.steez, STEEZES[skater.steez]),
            self._tabs(parts, skater, "stance", skater.stance, f"{foot} foot forward."),
            gap=10,
        )
        return over(padded(sections, 24, 18), parts.picture(controls.panel))

    def pick(self, skater: Profile, trait: str, option: str) -> Command:
        return Command(option, lambda: self._change(with_trait(skater, trait, option)))

    def stat_picks(self, skater: Profile, stat: str) -> dict[int, Command]:
        possible = {one.stat(stat) for one in spreads(skater)}
        return {
            value: Command(
                f"{stat.upper()} {value}",
                partial(self._set_stat, skater, stat, value),
                why_not=None if value in possible else "The points could not all be spent.",
                hint=f"More {STAT_GIVES[stat]}.",
            )
            for value in range(1, skater.build.cap(stat) + 1)
        }

    def _heading(self, parts: Parts, trait: str, about: str, *briefly: str) -> Block:
        roll = Command(f"Roll {trait}", partial(self._roll, trait), hint=f"Roll a d6 for {trait}.")
        return row(
            parts.line(trait, 24, BONE, Face.HEADING).wide(140),
            parts.card(roll, paint_roll_button).wide(46),
            parts.picture(paint_remark, (about, *briefly), 22, DIM, says=about),
            gap=8,
        ).tall(46)

    def _species(self, parts: Parts, skater: Profile, colour: QColor) -> Block:
        cards = []
        for one in Species:
            pick = self.pick(skater, "species", one)
            look = replace(skater, species=one)
            cards.append(parts.card(pick, paint_species, look, colour, chosen=one is skater.species))
        build = skater.build
        heading = self._heading(parts, "species", f"{build.gift}: {build.effect}", build.effect)
        return column(heading, row(*cards, gap=10), gap=10)

    def _tabs(self, parts: Parts, skater: Profile, trait: str, now: str, about: str) -> Block:
        tabs = (parts.tab(self.pick(skater, trait, one), one is now) for one in dict.fromkeys(TRAITS[trait]))
        return column(self._heading(parts, trait, about), grid(tabs, 6, 1, 10).tall(50), gap=6)

    def _stat(self, parts: Parts, skater: Profile, stat: str, colour: QColor, book: Book | None) -> Block:
        pips = []
        for value, pick in self.stat_picks(skater, stat).items():
            pips.append(parts.card(pick, paint_pip, value, value <= skater.stat(stat), colour).wide(58))
        name = parts.line(stat, 30, colour, Face.HEADING).wide(124)
        worth = point_buys(skater, stat, book) if book else ""
        about = worth or STAT_GIVES[stat]
        remark = parts.picture(
            paint_remark, (about, STAT_GIVES[stat]), 20, TEAL if worth else DIM, says=about, hint=worth
        )
        return column(row(name, *pips, space(), gap=8).tall(56), remark.tall(36), gap=0)

    def _set_stat(self, skater: Profile, stat: str, value: int) -> None:
        self._yielding = [other for other in self._yielding if other != stat] + [stat]
        kept = self._yielding[1]
        options = (one for one in spreads(skater) if one.stat(stat) == value)
        self._change(min(options, key=lambda one: abs(one.stat(kept) - skater.stat(kept))))


def _stats_heading(parts: Parts, skater: Profile, book: Book | None) -> Block:
    points = f"{skater.build.points} points to share, on top of 1 each."
    how = f"{points} Raise one, and another drops."
    best = f"The best call averages {best_points(skater, book):.1f} points." if book else ""
    return row(
        parts.line("Stats", 24, BONE, Face.HEADING).wide(194),
        parts.picture(paint_remark, (how, points), 22, DIM, says=how).sharing(4),
        parts.line(best, 22, TEAL, Face.BOLD, RIGHT).sharing(3) if best else None,
        gap=8,
    ).tall(42)
