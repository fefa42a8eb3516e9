"""What the last stage of a weekend has, whether or not the weekend is a season's."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from osrad_desktop.engine.osrad.score import last_part_names
from osrad_desktop.play.osrad.broadcast import Report, Shown
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.osrad.ending import look_back
from osrad_desktop.ui.osrad.ending.part import open_parts
from osrad_desktop.ui.osrad.ending.posting import recap_command
from osrad_desktop.ui.osrad.turn.stage import Stage

if TYPE_CHECKING:
    from osrad_desktop.ui.osrad.ending.keepsakes import Keepsakes


class ClosingTools(NamedTuple):
    film: Command
    captions: Command
    export: Command
    recap: Command
    timeline: Command
    plots: Command


def with_last_part(report: Report) -> Report:
    return report._replace(
        name=" & ".join(last_part_names(report.state)),
        headline="Last Part",
        aside=f"“{report.state.video_name}”",
        on_table=Shown.PARTS,
        finished=True,
    )


class ClosingStage(Stage):
    @cached_property
    def keepsakes(self) -> "Keepsakes":
        from osrad_desktop.ui.osrad.ending.keepsakes import Keepsakes

        return Keepsakes(self.ui, self.presenter.table.game.id)

    @property
    def take_backs(self) -> int:
        return self.presenter.table.game.take_backs

    def tools(self, film_label: str) -> ClosingTools:
        ui = self.ui
        table = self.presenter.table
        captions = "Change any part's captions, its order or its line for the credits."
        export = "The video, a poster, the story, and more to take away."
        return ClosingTools(
            Command(film_label, partial(look_back.film, ui, table), "W"),
            Command("Captions", partial(open_parts, ui, self.presenter), "C", hint=captions),
            Command("Export", partial(ui.navigation.export, table.rules.name, table.game.id), "E", hint=export),
            recap_command(ui, table.game.id),
            Command("Timeline", partial(look_back.timeline, ui, table), "T"),
            Command("Plots", partial(look_back.plots, ui, table), "P"),
        )
