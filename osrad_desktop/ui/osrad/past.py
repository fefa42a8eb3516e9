"""What has happened at a table. A game whose past cannot be read still plays on."""

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.table import Table
from osrad_desktop.store.errors import StoreError


def readable_log(table: Table[Weekend]) -> list[Event] | None:
    try:
        return table.log
    except StoreError:
        return None
