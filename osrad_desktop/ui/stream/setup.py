"""The overlay on which a streamer sets the stream up."""

from osrad_desktop.art import controls
from osrad_desktop.art.theme import BONE, Face
from osrad_desktop.ui.shell import Shell


class StreamSetup:
    def __init__(self, ui: Shell) -> None:
        self.ui = ui

    def compose(self) -> None:
        ui = self.ui
        ui.picture((300, 120, 1320, 840), controls.panel)
        ui.label((336, 144, 800, 70), "Stream", 44, BONE, Face.HEADING)
        ui.button((1380, 148, 204, 60), "Close", ui.shut, key="Esc")
