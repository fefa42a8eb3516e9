from contextlib import closing
from random import Random

from osrad_desktop.engine.osric.grants import Amend, Grant
from osrad_desktop.engine.osric.muster import Dismiss
from osrad_desktop.export.story import journal
from osrad_desktop.play.osric.game import OSRIC
from osrad_desktop.play.table import Table
from osrad_desktop.store.store import Store
from tests.osric.fights import DIE, HALL, OGRE, PARTY


def test_a_dies_lines_stay_as_they_were_when_its_target_leaves(tmp_path):
    with closing(Store(tmp_path / "osrad.sqlite")) as store:
        table = Table.start(OSRIC.rules, HALL, store, Random(1))

        def lines():
            story = journal(OSRIC, store.whole(OSRIC.rules, table.game.id))
            return [line for line in story.splitlines() if "d4 asset for" in line]

        table.answer(Grant("A weak spot", 4, True, PARTY, 1, OGRE))
        table.answer(Amend(DIE, "A very weak spot"))
        before = lines()
        table.answer(Dismiss(OGRE))
        assert len(before) == 2
        assert lines() == before
