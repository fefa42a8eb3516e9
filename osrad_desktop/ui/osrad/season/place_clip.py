"""The best clip of a spot on the map, played over it."""

from dataclasses import replace
from random import Random

from osrad_desktop.art.controls import big_button, under_button
from osrad_desktop.art.osrad.panels.stream_cards import paint_blackout
from osrad_desktop.art.osrad.show.casting import scene_of_clip
from osrad_desktop.art.osrad.show.shot import direct
from osrad_desktop.engine.osrad.season.season import Place, Season
from osrad_desktop.play.osrad.season import season_weekend
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.motion import Projector
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE
from osrad_desktop.ui.osrad.turn.close_up import Shot


class PlaceClip(Screen):
    def __init__(self, ui: Shell, season: Season, place: Place) -> None:
        assert place.best
        self.ui = ui
        # The director films from a weekend, and any that starts at this spot will do.
        there = season_weekend(season, 1, Random(0), place)
        scene = scene_of_clip(there, 0, replace(place.best, spot=0))
        self.shot = Shot(direct(scene._replace(slate=place.name)))
        # The window's own projector is held while an overlay is up.
        self.projector = Projector(ui, lambda: None, ui.sounds)
        self.projector.speed = ui.projector.speed
        self.projector.movement = ui.projector.movement
        self.watch()
        ui.announce(scene.spoken)

    def compose(self) -> None:
        ui = self.ui
        ui.tv = True
        ui.picture(WHOLE, paint_blackout, solid=True)
        ui.piece(self.shot, (0, 0, 1920, 956), self.shot.close_up)
        ui.press((24, 976, 300, 84), Command("Map", ui.shut, "Esc"), under_button)
        ui.press((1444, 976, 452, 84), Command("Again", self.watch, "Space"), big_button)

    def watch(self) -> None:
        self.projector.cut()
        self.projector.play(iter([self.shot.cue()]))

    def leave(self) -> None:
        self.projector.cut()
        self.projector.deleteLater()
