"""The end of a season: its film, and then everybody on stage."""

from functools import partial

from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.osrad.panels.line_up import paint_billing, paint_curtain_call
from osrad_desktop.art.theme import BONE, SUN, Face
from osrad_desktop.engine.osrad.season.season import Season
from osrad_desktop.export.osrad.film.season_film import SeasonFilm
from osrad_desktop.export.osrad.writers import ExportOptions
from osrad_desktop.export.request import ExportRequest
from osrad_desktop.play.osrad.season_cut import film_title, tally, why_no_film
from osrad_desktop.ui.app.export_dialog import choose_export, why_not_export
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import column, padded, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE
from osrad_desktop.ui.osrad.ending.cinema import Cinema

_HONOUR = "Shredlord of Glimmerhold"


def open_finale(ui: Shell, season: Season) -> None:
    if why_not := why_no_film(season):
        ui.tell(why_not)
        return
    finale = Finale(ui, season)
    ui.go(finale)
    finale.play()


class Finale(Screen):
    _music = True

    def __init__(self, ui: Shell, season: Season) -> None:
        self.ui = ui
        self.season = season

    def compose(self) -> None:
        ui = self.ui
        ui.tv = True
        parts = Parts(ui)
        season = self.season
        says = f"{season.skater.name}, with every Legend"
        ui.picture(WHOLE, paint_curtain_call, season.skater, season.hosts, says=says, solid=True)
        save = Command("Save as MP4", self._save, "S", why_not_export(ui))
        buttons = row(
            parts.button(Command("Play the film", self.play, "P")).wide(380),
            parts.button(save).wide(380),
            parts.toggle(Command("Music on" if self._music else "Music off", self._switch_music), self._music).wide(
                280
            ),
            space(),
            parts.main(
                Command("To the map", partial(ui.navigation.open_season, season.id), "Space", other_keys=("Esc",))
            ).wide(480),
        )
        name = season.skater.name
        words = column(
            parts.picture(paint_billing, name, 120, BONE, Face.MARKER, says=name).tall(160),
            parts.picture(paint_billing, _HONOUR, 72, SUN, Face.HEADING, says=_HONOUR).tall(110),
            space(),
            parts.line(tally(season), 40, SUN, Face.MARKER, CENTRE),
            buttons,
            gap=14,
        )
        padded(words, 60, 32).put(WHOLE)

    def play(self) -> None:
        film = SeasonFilm(self.season)
        cinema = Cinema(self.ui, film, film.title, None)
        cinema.playback.play()
        self.ui.open(cinema)

    def _switch_music(self) -> None:
        self._music = not self._music
        self.ui.refresh()

    def _save(self) -> None:
        ui = self.ui
        request = partial(
            ExportRequest,
            save_file=ui.file.path,
            game_id=None,
            season=self.season.id,
            options=ExportOptions(music=self._music),
        )
        choose_export(ui, request, film_title(self.season), ".mp4")
