"""A screen with one of every control, which notes what is done to it."""

from functools import partial

from osrad_desktop.engine.record import forbid
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Download, Grid, GridDie, Handset, Pool, PoolDie, Press, Row, Seat, TextBox
from osrad_desktop.ui.kit.screen import Screen


class Parlour(Screen):
    def __init__(self, ui, poster):
        self.ui = ui
        self.poster = poster
        self.names = ["Ann", "Bo", "Cy"]
        self.round = 0
        self.done = []

    def compose(self):
        self.ui.label((0, 0, 400, 60), f"Round {self.round}")

    def seats(self):
        return (*(Seat(name, "#ff4f8b") for name in self.names), Seat("Bot", "#35d6c8", open=False))

    def move_on(self, seat):
        self.done.append((seat, "next"))
        self.round += 1
        self.ui.refresh()

    def handset(self, seat):
        def noting(verb):
            return lambda *values: self.done.append((seat, verb, *values))

        others = (
            Press(Command(f"Only {self.names[seat]}", noting("own"))),
            Press(Command("For seat one", noting("first"), seat=0)),
            Press(Command("Locked", noting("locked"), why_not="Not yet.")),
            Press(Command("Doomed", partial(forbid, "The rules say no."))),
        )
        controls = (
            Press(Command("Next", partial(self.move_on, seat)), main=True),
            Row(others),
            TextBox("Tell it", "", 10, noting("enter")),
            Pool((PoolDie(1), PoolDie(2)), flick=noting("flick"), lay=noting("lay")),
            Grid(2, 3, (GridDie(1, None, live=True), GridDie(2, None)), place=noting("place")),
            *([Download("Poster", self.poster)] if self.poster else []),
        )
        return Handset(self.round, f"Round {self.round}", controls)
