"""A skater is the same skater under any name, and nobody else is."""

from contextlib import closing
from dataclasses import replace
from random import Random

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.digest import Digest
from osrad_desktop.play.osrad.identity import with_new_id
from osrad_desktop.play.osrad.records import RecordBook
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.starts import quick_start
from osrad_desktop.store import codec, keepsakes
from osrad_desktop.store.bin import binned_keepsakes
from osrad_desktop.store.store import Store
from osrad_desktop.store.upgrades import upgraded_records
from tests.play.test_review import digest
from tests.store.frozen import FIRST_RELEASE
from tests.story import at_spot, human


def kept(you):
    return you.kept(Profile)


def ids(you):
    return [one.profile.id for one in you.saved.skaters]


def test_a_career_follows_a_rename_and_leaves_out_a_namesake():
    ada = with_new_id(human("Ada"))
    namesake = with_new_id(ada)
    book = RecordBook()
    for skater in (ada, replace(ada, name="Bo"), namesake):
        book.add(replace(digest(at_spot(crew=[skater]).lands("kickflip")), finished=True), 0)
    assert [entry.showing.profile.name for entry in book.career(ada, RuleSet.BOOK)] == ["Ada", "Bo"]
    assert [entry.showing.profile for entry in book.career(namesake, RuleSet.BOOK)] == [namesake]


def test_everyone_who_is_made_or_joins_has_an_id_of_their_own(you):
    you.click("New weekend").press("A", "A", "B", "1").click("Start the weekend")
    assert len(set(ids(you)) - {""}) == 3
    you.sit_down_to(at_spot()).press("H", "J", "1")
    assert ids(you)[1]


def test_quick_start_gives_ids_that_the_seed_does_not_decide():
    crews = [quick_start(2, None, Random(1), Book()).state.skaters for _ in range(2)]
    profiles = [one.profile for crew in crews for one in crew]
    assert len({one.id for one in profiles}) == 4
    assert [replace(one, id="") for one in profiles[:2]] == [one.profile for one in roll_weekend(Random(1), 2).skaters]


def test_an_id_lasts_through_changes_and_from_weekend_to_weekend(you):
    (ada,) = kept(you.click("New weekend").type_in("The skater's name", "Ada").click("Keep skater"))
    you.click("Roll it all").click("Start the weekend").press("H").type_in("Name in seat 1", "Bo").press("Return")
    assert (you.saved.skaters[0].name, ids(you)) == ("Bo", [ada.id])
    you.window.navigation.home()
    assert ids(you.breathe().click("New weekend").press("B").click("Ada").click("Start the weekend")) == [ada.id]


def test_keeping_a_renamed_skater_asks_who_they_are(you):
    (ada,) = kept(you.click("New weekend").type_in("The skater's name", "Ada").click("Keep skater"))
    you.type_in("The skater's name", "Bo").click("Keep skater").click("A new name")
    assert kept(you) == [replace(ada, name="Bo")]
    you.type_in("The skater's name", "Cy").click("Keep skater").click("Somebody new")
    bo, cy = kept(you)
    assert bo.id == ada.id != cy.id == you.screen.skater.id


def test_nobody_takes_two_seats_under_two_names(you):
    you.click("New weekend").type_in("The skater's name", "Ada").click("Keep skater")
    you.type_in("The skater's name", "Bo").click("+ Add").press("B")
    assert you.why_not("Ada") == "Ada is already in the crew, as Bo."


def test_the_first_releases_skaters_have_one_id_for_each_name(tmp_path):
    with closing(Store(FIRST_RELEASE.thaw(tmp_path))) as store:
        skaters = keepsakes.kept(store.connection, Profile)
        skaters += [one.keepsake for one in binned_keepsakes(store.connection, Profile)]
        for game in store.filed(OSRAD):
            skaters += [one.profile for one in codec.load_record(Digest, game.digest).outings]
            skaters += [one.profile for one in store.load(OSRAD, game.id).state.skaters]
    pairs = {(one.name.casefold(), one.id) for one in skaters}
    assert len(pairs) == len(dict(pairs)) == len({one.id for one in skaters} - {""}) > 1


def test_the_upgrade_matches_names_in_any_case():
    records = [["Profile", {"name": "Straße"}], ["Join", {"profile": {"name": "STRASSE"}}]]
    (_, kept_one), (_, join) = upgraded_records(1, "osrad", records)
    assert kept_one["id"] == join["profile"]["id"]
