from dataclasses import replace

import pytest
from PySide6.QtGui import QImage

from osrad_desktop.cli.main import main
from osrad_desktop.engine.osrad.book import Approach, every_trick
from osrad_desktop.export.osrad.thumbnail import headline, thumbnail
from tests.story import at_spot, clip, dwarf, elf, two_landed

pytestmark = pytest.mark.usefixtures("qapp")


def test_every_headline_has_three_or_four_words():
    line = two_landed().roll_away().claim(clip=True)
    clips = [replace(clip(), trick=trick) for approach in Approach for trick in every_trick(approach)]
    for one in (*clips, None, line.skater.clips[0]):
        assert len(" ".join(headline(line.state, one)).split()) in (3, 4)


def test_it_is_of_the_best_clip_unless_another_is_asked_for():
    game = at_spot(crew=[dwarf("Magda"), elf("Wren")]).with_skater(0, clips=(clip(),))
    state = game.with_skater(1, clips=(clip(), replace(clip("smith"), score=20))).state
    assert thumbnail(state) == thumbnail(state, 1, 1) != thumbnail(state, 1, 0) != thumbnail(state, 0)


def test_the_command_line_saves_it_as_jpeg_or_png(you, tmp_path, capsys):
    you.sit_down_to(at_spot().with_skater(clips=(clip(),)))

    def export(name, *options):
        return main(["export", "1", str(tmp_path / name), *options, "--file", str(you.window.file.path)])

    assert export("a.jpg") == export("b.png", "--thumbnail", "--part", "1", "--clip", "1") == 0
    for name, magic in (("a.jpg", b"\xff\xd8"), ("b.png", b"\x89PNG")):
        saved = (tmp_path / name).read_bytes()
        assert saved.startswith(magic) and len(saved) < 2_000_000
        assert QImage.fromData(saved).size().toTuple() == (1280, 720)
    assert export("c.jpg", "--part", "2") and "no such skater" in capsys.readouterr().err
    assert export("c.mp4", "--thumbnail") and "is for a picture" in capsys.readouterr().err
    assert not list(tmp_path.glob("c.*"))
