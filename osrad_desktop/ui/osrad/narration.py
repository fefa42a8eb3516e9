"""One narrator for each open table, so that the latest attempt is told without going over the whole log again."""

from weakref import WeakKeyDictionary

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.attempt import Bailed, Landed
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.narration import Narrator
from osrad_desktop.play.osrad.past_names import named_at
from osrad_desktop.play.table import Table
from osrad_desktop.ui.osrad.past import readable_log

_NARRATORS: WeakKeyDictionary[Table[Weekend], Narrator] = WeakKeyDictionary()


def narration(event: Event, table: Table[Weekend]) -> str:
    """Of a landing, a bail or a Slam in the table's log. Other events have none."""
    if not isinstance(event, Landed | Bailed):
        return ""
    log = readable_log(table) or [event]
    return _NARRATORS.setdefault(table, Narrator()).tell(event, log, named_at(event, log, table.state))
