"""Taking a whole season away."""

from typing import Any

from osrad_desktop.export.request import ExportRequest
from osrad_desktop.ui.app.export_dialog import choose_export
from osrad_desktop.ui.app.shell import Shell


def export_season(ui: Shell, season: Any) -> None:
    """Asks where, and writes it with its weekends. It takes a season or its listing."""
    choose_export(ui, lambda out: ExportRequest(out, ui.file.path, None, season=season.id), season.name, ".json")
