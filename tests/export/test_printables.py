import shutil
import subprocess
from dataclasses import replace

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QImage

from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Book, sentence
from osrad_desktop.engine.osrad.features import FEATURES, Condition
from osrad_desktop.engine.osrad.kudos import Kudo
from osrad_desktop.engine.osrad.legend import LOCALS
from osrad_desktop.engine.osrad.skater import Landing, Species
from osrad_desktop.engine.osrad.state import Consequence, RuleSet, Vibe
from osrad_desktop.export.osrad.paper import stationery
from osrad_desktop.export.osrad.paper.printables import write_printables
from osrad_desktop.export.osrad.paper.reference import SPREADS, STREET_SPREAD
from osrad_desktop.export.paper import pdf
from osrad_desktop.export.paper.pdf import Paper
from osrad_desktop.play.osrad import rulebook
from osrad_desktop.play.pages import Page
from tests.export.test_poster import NAMES, crowded, played, record_words, with_clips
from tests.story import MIXED, new_game, on_the_street

pytestmark = pytest.mark.usefixtures("qapp")

HOMEBREW = replace(Book(), flips=((6, 6, 6, 6), *Book().flips[1:]), name="Moat Rules")


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


@pytest.fixture
def printed(tmp_path):
    def write(paper=Paper.A4, *how, **named):
        write_printables(path := tmp_path / "sheets.pdf", paper, *how, **named)
        return path

    return write


def pages_of(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path, strict=True).pages]


@pytest.mark.parametrize(("paper", "points"), [(Paper.A4, (595, 842)), (Paper.LETTER, (612, 792))])
def test_a_blank_set_is_six_pages_by_the_book_and_three_for_street_rules_on_the_paper_asked_for(printed, paper, points):
    path = printed(paper)
    titles = ("Skater sheet", "Spots and clocks", "The trick book", "Send it", "Find a spot", "Who runs this town")
    titles += ("Skater sheet", "Spots and clocks", "Street rules")
    assert ["Street rules" in page for page in pages_of(path)] == [False] * 6 + [True] * 3
    assert all(page.startswith(title) for page, title in zip(pages_of(path), titles, strict=True))
    assert {(page.mediabox.width, page.mediabox.height) for page in PdfReader(path).pages} == {points}


def test_the_reference_has_every_table_as_text_in_our_fonts(printed):
    text = " ".join(pages_of(path := printed()))
    named = (one.name for one in (*FLIPS, *GRINDS, *FEATURES, *LOCALS))
    assert [name for name in (*named, *Species, *Vibe, *Kudo, *Condition, *Consequence) if name not in text] == []
    assert "This book is a reconstruction" in text
    assert not any(stray in text for stray in ("*", "|", "Ruling", " app "))
    fonts = {font["/BaseFont"] for page in PdfReader(path).pages for font in page["/Resources"]["/Font"].values()}
    assert {name.split("-")[0] for name in fonts} == {"/Bungee", "/PermanentMarker", "/AtkinsonHyperlegible"}


def test_each_skater_and_spot_is_filled_in(printed):
    state = played(4)[0]
    pages = pages_of(printed(Paper.LETTER, state))
    for skater, page in zip(state.skaters, pages, strict=False):
        tricks = (sentence(clip.trick.name) for clip in skater.clips)
        assert all(words in page for words in (skater.name, state.video_name, str(skater.total), *tricks))
    spots = " ".join(page for page in pages if page.startswith("Spots and clocks"))
    assert len(state.spots) > 3
    assert all(spot.name in spots and spot.feature(0).name in spots for spot in state.spots)


def test_a_street_weekend_has_each_trick_of_its_lines_what_touches_what_and_its_rules(printed):
    game = on_the_street(MIXED).lands("kickflip", note="Over the cat").link("tre flip", 1).nail().roll_away()
    skater, spots, rules, *others = pages_of(printed(Paper.A4, game.claim(clip=True).state))
    assert "Spot 1, day 1 “Over the cat” Kickflip Tavern Awning Drop +6 Tre Flip Shipyard Half Pipe +9 15" in skater
    assert "TOUCHES A B B A C C B D D C E F G" in spots
    assert "ours, and not the designer's" in rules
    assert len(others) == 4


def test_weekends_with_no_clips_or_no_spots_are_printed(printed):
    assert len(pages_of(printed(Paper.A4, new_game().state))) == 6
    assert len(pages_of(printed(Paper.A4, new_game(rules=RuleSet.STREET).state))) == 7
    assert all("Total 0" in page for page in pages_of(printed(Paper.A4, with_clips(played(2)[0], (), ())))[:2])


def test_the_dice_are_the_books_and_a_weekend_brings_its_own(printed, monkeypatch):
    rows, dice = [], stationery.dice
    monkeypatch.setattr(stationery, "dice", lambda *how: rows.append(how[-1]) or dice(*how))
    assert "“Moat Rules”" in pages_of(printed(book=HOMEBREW))[2]
    first = rows.index((6, 6, 6, 6))
    assert rows[first : first + 40] == [*HOMEBREW.flips, *HOMEBREW.grinds]
    assert "“Moat Rules”" in pages_of(printed(Paper.A4, replace(new_game().state, book=HOMEBREW)))[2]
    assert "Moat Rules" not in pages_of(printed(Paper.A4, new_game().state, HOMEBREW))[2]


@pytest.mark.parametrize("paper", Paper)
def test_six_clips_and_awkward_names_are_whole_and_fit(printed, monkeypatch, paper):
    drawn = record_words(monkeypatch, pdf)
    pages = pages_of(printed(paper, crowded(4)))
    assert [words for words, _, fits in drawn if not fits] == []
    assert set(NAMES) <= {words for words, _, _ in drawn}
    assert NAMES[0] in pages[0].replace(" ", "")
    assert "Zoë" in pages[1] and "<b>x</b>" in pages[1]
    assert pages[2].count("Switch Big Spin Flip to 270 Lipslide") == 6


@pytest.mark.parametrize("paper", Paper)
def test_six_of_the_longest_lines_are_whole_and_fit(printed, monkeypatch, paper):
    state = crowded(1)
    first = state.skaters[0].clips[0]
    line = replace(first, links=(Landing(1, first.trick, first.dice, 14, ""),) * 2)
    drawn = record_words(monkeypatch, pdf)
    pages = pages_of(printed(paper, replace(with_clips(state, (line,) * 6), rule_set=RuleSet.STREET)))
    assert [words for words, _, fits in drawn if not fits] == []
    assert pages[0].count("Switch Big Spin Flip to 270 Lipslide") == 18


@needs("qpdf")
@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("filled", [False, True])
def test_qpdf_finds_no_fault(printed, paper, filled):
    state = replace(crowded(4), video_name=") 滑板 \\ (") if filled else None
    check = subprocess.run(["qpdf", "--check", printed(paper, state)], capture_output=True, text=True, check=False)
    assert (check.returncode, check.stderr) == (0, "")


@needs("pdftoppm")
@pytest.mark.parametrize("paper", Paper)
def test_pages_are_light_on_ink_and_leave_a_centimetre_clear(printed, tmp_path, paper):
    subprocess.run(["pdftoppm", "-gray", "-r", "51", printed(paper, crowded(2)), tmp_path / "page"], check=True)
    pages = [QImage(str(path)).convertToFormat(QImage.Format.Format_Grayscale8) for path in tmp_path.glob("page*")]
    assert len(pages) >= 7
    for page in pages:
        greys, step = bytes(page.constBits()), page.bytesPerLine()
        rows = [greys[y * step : y * step + page.width()] for y in range(page.height())]
        assert 0.02 < 1 - sum(map(sum, rows)) / (255 * page.width() * page.height()) < 0.11
        margins = (*rows[:20], *rows[-20:], *(row[:20] + row[-20:] for row in rows))
        assert min(map(min, margins)) == 255


def test_a_write_that_fails_raises(tmp_path):
    with pytest.raises(FileNotFoundError):
        write_printables(tmp_path / "nowhere" / "sheets.pdf", Paper.A4)


def test_the_reference_prints_each_named_passage_once_and_asks_for_no_other():
    cuttings = [cutting for spread in (*SPREADS, STREET_SPREAD) for column in spread.columns for cutting in column]
    assert sorted(name for cutting in cuttings for name in cutting.passages) == sorted(rulebook.passages())


def passages_when_edited(monkeypatch, edit):
    edited = edit(rulebook._marked_pages())
    monkeypatch.setattr(rulebook, "_marked_pages", lambda: edited)
    return rulebook.passages.__wrapped__()


def test_new_paragraphs_and_pages_in_the_rulebook_shift_nothing(monkeypatch):
    def padded(pages):
        longer = (Page(title, text.replace("\n\n", "\n\nA new paragraph.\n\n")) for title, text in pages)
        return (Page("Kudos", "A new page."), *longer)

    before = rulebook.passages()
    assert passages_when_edited(monkeypatch, padded) == before


def test_two_passages_cannot_share_a_name(monkeypatch):
    with pytest.raises(ValueError, match="two passages called clips"):
        passages_when_edited(monkeypatch, lambda pages: (*pages, Page("More", "<!-- clips -->\nAgain.")))
