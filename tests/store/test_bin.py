from collections import Counter
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.store.bin import binned_keepsakes, restore_keepsake
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.keepsakes import forget, keep, kept
from osrad_desktop.store.store import Store
from tests.store.files import sql
from tests.story import dwarf, elf, goblin, human


@pytest.fixture
def link(tmp_path):
    with closing(Store(tmp_path / "saves.sqlite")) as store:
        yield store.connection


def binned(link):
    return [one.keepsake for one in binned_keepsakes(link, Profile)]


def test_no_keeping_forgetting_or_restoring_loses_a_skater(link):
    whim = Random(1)
    made = Counter()
    for _ in range(120):
        before, in_bin = kept(link, Profile), binned_keepsakes(link, Profile)
        deed = whim.choice(["keep", "forget", "restore"])
        if deed == "forget" and before:
            forget(link, whim.choice(before))
        elif deed == "restore" and in_bin:
            back = restore_keepsake(link, Profile, whim.choice(in_bin).id)
            assert set(kept(link, Profile)) == {*before, back}
            assert len(back.name) <= NAME_LIMIT
        else:
            skater = whim.choice([dwarf, elf, goblin, human])(whim.choice(["Ada", "Zoë", "x" * NAME_LIMIT]))
            keep(link, skater)
            if skater not in before:
                made[skater.species] += 1
        assert Counter(one.species for one in kept(link, Profile) + binned(link)) == made


def test_a_keepsake_stays_thirty_days_and_goes_at_the_next_deletion(link):
    for skater in (human("Old"), human("Young"), human("New")):
        keep(link, skater)
    for name, days in (("Young", 29.9), ("Old", 30.1)):
        forget(link, human(name))
        sql(link.path, f"UPDATE binned_keepsake SET deleted = deleted - {days} * 86400 WHERE name = '{name}'")
    assert binned(link) == [human("Young")]
    forget(link, human("New"))
    assert sql(link.path, "SELECT name FROM binned_keepsake") == [("Young",), ("New",)]


def test_a_damaged_one_hides_no_other_and_none_is_restored_twice(link):
    for thing in (dwarf("Ada"), elf("Ada"), human("Ada"), replace(Book(), name="Ada")):
        keep(link, thing)
    sql(link.path, "UPDATE binned_keepsake SET fields = '{' WHERE id = 1")
    assert (binned(link), binned_keepsakes(link, Book)) == ([elf("Ada")], [])
    assert restore_keepsake(link, Profile, 2) == elf("Ada 2")
    with pytest.raises(StoreError, match="no longer"):
        restore_keepsake(link, Profile, 2)
