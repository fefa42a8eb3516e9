"""Home: the game to carry on with, and a way in for each kind of visitor."""

from functools import partial
from typing import Protocol

from PySide6.QtGui import QColor

from osrad_desktop import games
from osrad_desktop.art import controls
from osrad_desktop.art.draw import RIGHT
from osrad_desktop.art.home_cards import paint_continue, paint_on_air, paint_way_in
from osrad_desktop.art.theme import DANGER, DIM, PANEL, SUN, TEAL, Face
from osrad_desktop.play.front import Entrance, Recall
from osrad_desktop.store.savefile import Listing, Shelf
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Block, column, padded, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE

_CARD = 220
_BUTTON = 68
_GAP = 12


class HomeNavigation(Protocol):
    """The screens that only Home leads to."""

    def quick_start(self, players: int) -> None: ...
    def saved_games(self) -> None: ...
    def other_games(self) -> None: ...


class Home(Screen):
    def __init__(self, ui: Shell, shelf: Shelf, navigation: HomeNavigation) -> None:
        self.ui = ui
        self.shelf = shelf
        self.players = 1
        self._front = games.front()
        self._navigation = navigation
        self._last = next((game for game in shelf.games if not game.finished), None)
        self._solo_cards = self._front.solo_cards(Recall(dict(shelf.settings), shelf.season))

    def compose(self) -> None:
        parts = Parts(self.ui)
        for tool in self.tools():
            self.ui.offer(tool)
        visitors = row(self._solo(parts), self._party(parts).wide(540), self._on_air(parts).wide(260), gap=28)
        menu = column(self._continue(parts, self._last) if self._last else None, visitors, self._foot(parts), gap=14)
        title = parts.picture(self._front.paint_title, says=self._front.says, solid=True)
        column(title, padded(menu, 40, 16), gap=0).put(WHOLE)

    def tools(self) -> list[Command]:
        """They are in the toolbox, and their keys work without opening it."""
        others = ", and ".join(game.mention for game in games.GAMES.values() if game.mention)
        return [
            Command("Past weekends", self._navigation.saved_games, "P", hint="Timelines, plots and exports."),
            *map(self._command, self._front.tools),
            Command("Other games", self._navigation.other_games, "G", hint=f"{others}."),
            Command("Settings", self.ui.navigation.settings, "S", hint="Sound, speed, size and the save file."),
        ]

    def _continue(self, parts: Parts, game: Listing) -> Block:
        says = f"Continue {game.title}. {game.progress}"
        command = Command("Continue", partial(self.ui.navigation.open_game, game.game, game.id), "Space", says=says)
        return parts.card(command, paint_continue, game.title, game.progress).tall(96)

    def _solo(self, parts: Parts) -> Block:
        front = self._front
        cards = row(*(self._card(parts, card, SUN) for card in self._solo_cards), gap=_GAP)
        starts = (parts.button(self._command(start)).sharing(0.6) for start in front.solo_starts)
        under = row(*starts, self._quick_start(parts), self._how_many(parts), gap=_GAP).tall(_BUTTON)
        return _visitor(parts, "On my own", SUN, column(cards, under, gap=_GAP))

    def _party(self, parts: Parts) -> Block:
        front = self._front
        under = row(*(parts.button(self._command(start)) for start in front.party_starts), gap=_GAP).tall(_BUTTON)
        return _visitor(parts, "With friends", TEAL, column(self._card(parts, front.party_card, TEAL), under, gap=_GAP))

    def _on_air(self, parts: Parts) -> Block:
        stream = Command("Stream", self.ui.navigation.stream_setup, "O")
        card = parts.card(stream, paint_on_air, "A window made for OBS.")
        return _visitor(parts, "On air", DANGER, card.tall(_CARD + _GAP + _BUTTON))

    def _foot(self, parts: Parts) -> Block:
        hint = ", ".join(tool.label for tool in self.tools())
        saved = f"{self.shelf.total} saved." if self.shelf.total else "Everything is saved as you play."
        return row(
            parts.tool(Command("Tools", self._open_tools, "X", hint=f"{hint}.")),
            parts.tool(Command("Quit", self.ui.close)),
            parts.word(saved, 20, DIM),
            parts.line(self._front.credit, 18, DIM, Face.TEXT, RIGHT),
            gap=_GAP,
        ).tall(54)

    def _card(self, parts: Parts, entrance: Entrance[Shell], colour: QColor) -> Block:
        says = ". ".join(filter(None, (entrance.label, entrance.news, entrance.caption)))
        command = self._command(entrance)._replace(hint="", says=says)
        return parts.card(command, paint_way_in, colour, entrance.news, entrance.caption, entrance.emblem).tall(_CARD)

    def _quick_start(self, parts: Parts) -> Block:
        start = partial(self._navigation.quick_start, self.players)
        command = Command("Quick start", start, "Q", hint=self._front.quick_start_caption)
        if self._last:
            return parts.button(command)
        return parts.card(command._replace(key="Space", other_keys=("Q",)), controls.main_button)

    def _how_many(self, parts: Parts) -> Block:
        front = self._front
        tabs = []
        for players in range(1, front.most_players + 1):
            pick = Command(str(players), partial(self._pick, players), str(players), hint="How many, in a quick start.")
            tabs.append(parts.tab(pick, players == self.players, PANEL).wide(54))
        return padded(row(parts.word(front.players_label, 21, DIM), *tabs, gap=6), 0, 7)

    def _command(self, entrance: Entrance[Shell]) -> Command:
        enter = partial(self.ui.attempt, partial(entrance.enter, self.ui))
        return Command(entrance.label, enter, entrance.key, hint=entrance.caption)

    def _open_tools(self) -> None:
        from osrad_desktop.ui.app.toolbox import Toolbox

        self.ui.open(Toolbox(self.ui, self.tools()))

    def _pick(self, players: int) -> None:
        self.players = players
        self.ui.refresh()


def _visitor(parts: Parts, name: str, colour: QColor, ways_in: Block) -> Block:
    return column(parts.line(name, 32, colour, Face.MARKER).tall(44), ways_in, gap=2)
