"""Home."""

from functools import partial
from typing import Protocol

from osrad_desktop import games
from osrad_desktop.art import controls
from osrad_desktop.art.draw import RIGHT, paragraph_height, text_width
from osrad_desktop.art.theme import DIM, PANEL, Face
from osrad_desktop.play.front import Entrance
from osrad_desktop.store.savefile import Listing, Shelf
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Block, column, padded, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE

_CAPTION_HEIGHT = 120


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

    def compose(self) -> None:
        ui = self.ui
        parts = Parts(ui)
        front = self._front
        small = (
            *map(self._command, front.extras),
            Command("Stream", ui.navigation.stream_setup, "O"),
            Command("Settings", ui.navigation.settings, "S"),
            Command("Quit", ui.close),
        )
        menu = column(
            space().tall(28),
            row(*self._big_buttons(parts)),
            space().tall(0),
            row(*(self._small_button(parts, command) for command in small), gap=12).tall(56),
            padded(parts.line(front.credit, 18, DIM, Face.TEXT, RIGHT), 0, 3.5),
            space().tall(2),
            gap=4,
        )
        title = parts.picture(front.paint_title, says=front.says, solid=True)
        column(title, padded(menu, 60, 0), gap=0).put(WHOLE)

    def _small_button(self, parts: Parts, command: Command) -> Block:
        """In large type, equal shares would be too narrow for the longer labels."""
        needed = text_width(command.label, Face.HEADING, parts.sizes.smallest) + 72
        return parts.button(command).sharing(needed if self.ui.tv else 1)

    def _big_buttons(self, parts: Parts) -> list[Block]:
        def button(command: Command) -> Block:
            block = parts.main(command) if command.key == "Space" else parts.card(command, controls.plain_button, 25)
            return block.tall(84)

        def big(command: Command, under: Block) -> Block:
            return column(button(command), under)

        def caption(words: str) -> Block:
            return row(parts.note(words), space().wide(0).tall(_CAPTION_HEIGHT), gap=0)

        last = next((game for game in self.shelf.games if not game.finished), None)
        buttons = []
        if last:
            carry_on = Command("Continue", partial(self.ui.navigation.open_game, last.game, last.id), "Space")
            buttons.append(big(carry_on, self._last_played(last)))
        quick = Command("Quick start", partial(self._navigation.quick_start, self.players), "Q" if last else "Space")
        saved = f"{self.shelf.total} saved." if self.shelf.total else "Everything is saved as you play."
        others = ", and ".join(game.mention for game in games.GAMES.values() if game.mention)
        past = Command("Past weekends", self._navigation.saved_games, "P")
        other = Command("Other games", self._navigation.other_games, "G")
        # Continue leaves room for only one more column.
        if last:
            under = column(parts.note(saved), button(other._replace(hint=f"{others}.")).tall(64))
            rest = [big(past, under).sharing(1.15)]
        else:
            rest = [big(past, caption(saved)).sharing(1.15), big(other, caption(f"{others}."))]
        return [
            *buttons,
            big(quick, self._how_many(parts)),
            *(big(self._command(start), caption(start.caption)) for start in self._front.starts),
            *rest,
        ]

    def _last_played(self, game: Listing) -> Block:
        """Its progress is left out if long names leave no room for it."""
        sizes = self.ui.sizes

        def words(width: float) -> str:
            both = f"{game.title}\n{game.progress}"
            fits = paragraph_height(both, width, sizes.smallest) <= max(_CAPTION_HEIGHT, 6.5 * sizes.smallest)
            return both if fits else game.title

        paragraph = Block(
            lambda rect: self.ui.paragraph(rect, words(rect[2]), sizes.note, DIM),
            height_at=lambda width: max(_CAPTION_HEIGHT, paragraph_height(words(width), width - 4, sizes.smallest)),
        )
        return padded(paragraph, 4, 0)

    def _how_many(self, parts: Parts) -> Block:
        front = self._front
        tabs = (
            parts.tab(Command(str(players), partial(self._pick, players), str(players)), players == self.players, PANEL)
            for players in range(1, front.most_players + 1)
        )
        choice = row(parts.word(front.players_label, 21, DIM), *tabs, gap=6).tall(48)
        return column(choice, parts.note(front.quick_start_caption), gap=6)

    def _command(self, entrance: Entrance[Shell]) -> Command:
        return Command(entrance.label, partial(self.ui.attempt, partial(entrance.enter, self.ui)), entrance.key)

    def _pick(self, players: int) -> None:
        self.players = players
        self.ui.refresh()
