"""The rulebook's pages."""

import re

import pytest

from osrad_desktop.engine.osrad.book import FLIPS, GRINDS
from osrad_desktop.engine.osrad.call import LINK_REROLLS
from osrad_desktop.engine.osrad.features import AREA_RULES, FEATURES, Condition
from osrad_desktop.engine.osrad.kudos import Kudo
from osrad_desktop.engine.osrad.legend import LOCALS
from osrad_desktop.engine.osrad.line import BIG_LINE
from osrad_desktop.engine.osrad.rounds import DAWN
from osrad_desktop.engine.osrad.score import LINE_BONUS
from osrad_desktop.engine.osrad.season.hosts import HOSTS
from osrad_desktop.engine.osrad.sk8 import HAMMER
from osrad_desktop.engine.osrad.skater import Species, Steez, Style
from osrad_desktop.engine.osrad.state import Consequence, Vibe
from osrad_desktop.play.osrad.rulebook import pages

TEXT = "\n\n".join(page.markdown for page in pages())
PAGE = dict(pages())


def test_there_are_ten_to_sixteen_pages_with_short_titles_of_their_own():
    assert 10 <= len(PAGE) == len(pages()) <= 16
    assert all(len(title) < 22 and f"# {title}\n" not in markdown for title, markdown in pages())


def test_no_placeholder_html_link_or_image_is_left_in_a_page():
    assert re.findall(r"[{}\[\]<>]", TEXT) == []


def test_every_table_is_a_paragraph_of_its_own_with_even_rows():
    tables = [block.splitlines() for block in TEXT.split("\n\n") if "|" in block]
    assert len(tables) == 19
    for rows in tables:
        assert set(rows[1]) <= set("|- ")
        assert len({row.count("|") for row in rows}) == 1


def test_everything_that_the_game_names_is_in_a_table():
    named = [thing.name for thing in (*FLIPS, *GRINDS, *FEATURES, *LOCALS, *AREA_RULES.values())]
    named += [*Species, *Style, *Steez, *Condition, *Vibe, *Kudo, *Consequence]
    assert [name for name in named if f"| {name} " not in TEXT] == []


@pytest.mark.parametrize(
    "row",
    [
        "| 1 | Ollie | none | 50-50 | 6 |",
        "| Fakie Kickflip | 2 4 1 |",
        "| 5 | Elevated Spot | 2 to 4 |",
        "| 22-24 | City Gate Kinked Rail | Gnarly, Technical |",
        "| 34+ | The Underhold Sewer Walls |  |",
        "| 4 | Guard Patrol (-1 Vibe) | Waxed |",
        "| 4-6 | Quiet |",
        "| 7 | The Shipwright | 4 | 1 | 2 |",
        "| 3 | Bruised ego |",
    ],
)
def test_the_tables_read_as_the_rules_do(row):
    assert row in TEXT


def test_the_rulings_page_lists_each_ruling_that_is_marked_where_it_applies():
    listed = re.findall(r"^- (.+)$", PAGE["Rulings"], flags=re.MULTILINE)
    assert listed == re.findall(r"\*\*Ruling:\*\* \*(.+?)\*", TEXT)
    assert len(set(listed)) == 85


def test_the_book_owns_up_to_being_a_reconstruction_and_the_app_to_being_unofficial():
    assert "is a reconstruction" in PAGE["The trick book"]
    assert "OSRad (Old School Radical) v1.0" in pages()[-1].markdown
    assert "unofficial" in pages()[-1].markdown


def test_street_rules_are_a_page_of_their_own_that_says_whose_they_are():
    assert PAGE["Street rules"].startswith("**Street rules are ours, and not the designer's.**")
    designers = list(PAGE.values())[1 : list(PAGE).index("The table")]
    assert [word for word in ("Street", "tweak", "hammer", "link") if any(word in page for page in designers)] == []


def test_the_season_is_a_page_of_its_own_that_says_whose_it_is_and_lists_every_host():
    page = PAGE["The season"]
    assert page.startswith("**The season is ours, and not the designer's.**")
    rows = [f"| {host.legend.name} | {host.turns} | {host.twist}. " for host in HOSTS]
    assert [row for row in rows if row not in page] == []


def test_the_numbers_of_street_rules_are_the_engines():
    facts = (
        f"scores {LINE_BONUS} extra and has only **{('no', 'one', 'two')[LINK_REROLLS]} Reroll",
        f"One of {HAMMER} or more dice",
        f"with {BIG_LINE} points or more",
        f"at {DAWN[1]} for one skater, {DAWN[2]} for two, and {DAWN[4]} for three or four",
    )
    assert [fact for fact in facts if fact not in PAGE["Street rules"]] == []


@pytest.mark.parametrize("term", ["Line", "Link", "Roll away", "Tweak", "Hammer", "Hype"])
def test_the_glossary_has_each_word_of_street_rules(term):
    assert f"| {term} | " in PAGE["Street rules"]
