"""Takes the manual's pictures from the real window: python packaging/screenshots.py"""

import os
import subprocess
import sys
from itertools import count, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QPoint  # noqa: E402
from PySide6.QtTest import QTest  # noqa: E402
from PySide6.QtWidgets import QApplication  # noqa: E402

from osrad_desktop.play.osrad.bot import play_step  # noqa: E402
from osrad_desktop.play.osrad.starts import bot_weekend  # noqa: E402
from osrad_desktop.ui.stream.studio import studio_of  # noqa: E402
from tests.person import Person  # noqa: E402
from tests.refereed import demo_screen  # noqa: E402
from tests.story import at_spot, clip, dwarf, elf, goblin, new_game, orc  # noqa: E402

IMAGES = ROOT / "docs" / "images"


def mid_weekend():
    game = at_spot(
        "1 3 55 / . 4 2", crew=[goblin(grind=2, tech=3), dwarf(), elf(flip=4, grind=1), orc()], vibe=2, fame=4
    )
    for seat, scores in enumerate([(6, 8, 4), (7, 5, 9, 3), (10, 6), (5, 5, 8)]):
        game.with_skater(seat, clips=tuple(clip(score=score) for score in scores))
    game.with_state(day=2, daylight=4, crew_name="Gutter Wizards", video_name="Knees Are Temporary")
    return game.with_spot(name="Tallow Row", day=2, kickout=2).ready()


def record(you, folder):
    """A throw, a drag and a trick, at 25 frames a second, joined into a GIF by ffmpeg."""
    projector, numbers = you.window.projector, count()

    def frame(times=1):
        picture = you.breathe().window.grab()
        for _ in range(times):
            picture.save(str(folder / f"{next(numbers):04}.bmp"))

    def film_cue():
        projector.pause(True)
        for step in range(steps := round(projector.cue.seconds * 25)):
            projector.cue.frame(step / steps)
            frame()
        projector.cue.frame(1)

    you.dice.next = [2, 5, 2, 4, 6]
    you.sit_down_to(mid_weekend().call("kickflip to smith", on="Ten Stair Set")).press("Space")
    film_cue()
    projector.pause(False)
    you.press("Space").wait_until_still()
    frame(8)
    for slot, die in enumerate((0, 2, 1, 3)):
        start = you.die(die)
        you.hold(die, start)
        for step in range(1, 8):
            you.at = start + (you.slot(slot) - start) * (step / 7)
            you.point_at(you.at)
            frame()
        you.let_go().wait_until_still()
        frame(2)
    you.press("Return")
    film_cue()
    projector.pause(False)
    while projector.cue.frame:
        you.breathe()
    frame(35)
    palette = "scale=960:-1,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle"
    subprocess.run(
        ["ffmpeg", "-v", "error", "-y", "-i", folder / "%04d.bmp", "-vf", palette, IMAGES / "trick.gif"], check=True
    )


def scene(you, game):
    """The demo, stopped where it has the most on the table."""

    def played(steps):
        you.dice.seed(4)
        screen, cards = demo_screen(you.window, game), []
        screen.begin()
        for answer in islice(screen.game.scene(lambda: screen.table.state), steps):
            screen.send(answer)
            while screen.tray.roll:
                screen.presenter.throw()
            cards.append(len(screen.game.bulletin(screen.shown).cards))
        return cards

    cards = played(None)
    played(min(len(cards), cards.index(max(cards)) + 3))


def main():
    app = QApplication([])
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        you = Person(Path(folder) / "osrad.sqlite", size=(1280, 720))

        def shoot(name, window=you.window):
            QTest.qWait(100)
            window.grab().save(str(IMAGES / f"{name}.png"))

        you.sit_down_to(mid_weekend()).press("5", "Left")
        shoot("call")
        you.dice.next = [2, 6, 2, 4, 3]
        you.sit_down_to(mid_weekend().call("kickflip to smith", on="Ten Stair Set")).press("Space")
        you.drag(0, you.slot(0)).click_at(you.die(1)).hold(2, you.slot(1) + QPoint(16, 44))
        shoot("attempt")
        you.let_go().sit_down_to(new_game([goblin(), dwarf(), elf(), orc()]).roll(1, 3, 5, 5, 4, 2, 6))
        for die, cell in enumerate([(1, 2), (1, 3), (1, 4), (1, 4), (2, 3), (2, 4)]):
            you.drag(die, you.cell(cell))
        you.hold(6, you.cell((3, 3)) + QPoint(12, 16))
        shoot("builder")
        you.let_go()
        studio = studio_of(you.window)
        studio.start(True)
        studio.choose("layout", "Camera corner")
        you.dice.next = [2, 6, 2, 4, 3]
        you.sit_down_to(mid_weekend().call("kickflip to smith", on="Ten Stair Set")).press("Space", "A")
        shoot("stream", studio.window)
        studio.switch(False)
        for game in ("ouroboros", "osric"):
            scene(you, game)
            shoot(game)
        table = bot_weekend(4, you.window.store, Random(3))
        while table.state.prompt:
            play_step(table)
        you.window.navigation.open_game("osrad", table.game.id)
        you.press("P")
        while not you.window.overlay.work.done:
            QTest.qWait(20)
        shoot("plots")
        you.press("Escape", "E")
        shoot("exports")
        you.quit()
        record(Person(Path(folder) / "film.sqlite", animated=True), Path(folder))
    app.quit()


if __name__ == "__main__":
    main()
