"""Takes the manual's pictures from the real window: python packaging/screenshots.py"""

import os
import subprocess
import sys
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QPoint, QRectF  # noqa: E402
from PySide6.QtGui import QImage, QPainter  # noqa: E402
from PySide6.QtTest import QTest  # noqa: E402
from PySide6.QtWidgets import QApplication  # noqa: E402

from osrad_desktop.art.osrad.show.casting import scene_of_line  # noqa: E402
from osrad_desktop.art.osrad.show.shot import direct  # noqa: E402
from osrad_desktop.art.osrad.show.timing import Edit  # noqa: E402
from osrad_desktop.engine.osrad.calling import Calling  # noqa: E402
from osrad_desktop.engine.osrad.layout import best_line  # noqa: E402
from osrad_desktop.engine.osrad.line import RolledAway  # noqa: E402
from osrad_desktop.engine.ouroboros import creation, exploring, fight, mapping, moments  # noqa: E402
from osrad_desktop.play.osrad.bot import play_step  # noqa: E402
from osrad_desktop.play.osrad.starts import bot_weekend  # noqa: E402
from osrad_desktop.play.ouroboros.scene import obvious_answer  # noqa: E402
from osrad_desktop.ui.osrad.turn.stage import street_now  # noqa: E402
from osrad_desktop.ui.stream.studio import studio_of  # noqa: E402
from tests.person import Person  # noqa: E402
from tests.refereed import demo_screen  # noqa: E402
from tests.seasons import begun, play_out, season_at  # noqa: E402
from tests.story import clip, dwarf, elf, goblin, in_sk8, new_game, on_the_street, orc  # noqa: E402

IMAGES = ROOT / "docs" / "images"
GIF_RATE = 12


def mid_weekend():
    crew = [goblin(flip=2, grind=2, tech=3), dwarf(), elf(flip=4, grind=1), orc()]
    game = on_the_street("1 3 55 / . 4 2", crew=crew, vibe=2, fame=4)
    for seat, scores in enumerate([(6, 8, 14), (7, 15, 9, 3), (10, 16), (5, 15, 8)]):
        game.with_skater(seat, clips=tuple(clip(score=score) for score in scores))
    game.with_state(day=2, daylight=4, crew_name="Gutter Wizards", video_name="Knees Are Temporary")
    return game.with_spot(name="Tallow Row", day=2, kickout=2).ready()


def record(folder):
    """A line of three, as the director films it, joined into a GIF by ffmpeg."""
    game = mid_weekend()
    features = best_line(game.state.spot.areas)
    for trick, feature in zip(("kickflip", "tailslide", "heelflip to smith"), features, strict=True):
        game.call(trick, on=feature, line=bool(game.state.line)).nail()
    state = game.state
    street = street_now(state, state.spot, state.daylight)
    shot = direct(scene_of_line(state, 0, 0, game.last(RolledAway).line, street), Edit.WHOLE)
    picture = QImage(1280, 720, QImage.Format.Format_RGB32)
    for frame in range(round(shot.seconds * GIF_RATE)):
        with QPainter(picture) as painter:
            painter.scale(2 / 3, 2 / 3)
            shot.paint(painter, QRectF(0, 0, 1920, 1080), frame / GIF_RATE)
        picture.save(str(folder / f"{frame:04}.bmp"))
    palette = "scale=512:-1,split[a][b];[a]palettegen=max_colors=40[p];[b][p]paletteuse=dither=none"
    frames = ["-framerate", str(GIF_RATE), "-i", folder / "%04d.bmp"]
    subprocess.run(["ffmpeg", "-v", "error", "-y", *frames, "-vf", palette, IMAGES / "trick.gif"], check=True)


def shrink(picture, path):
    """With a palette, the file is about a third of the size."""
    palette = "split[a][b];[a]palettegen=reserve_transparent=0[p];[b][p]paletteuse=dither=none"
    subprocess.run(["ffmpeg", "-v", "error", "-y", "-i", picture, "-vf", palette, path], check=True)


def send(screen, answer):
    screen.send(answer)
    while screen.tray.roll:
        screen.presenter.throw()


def crypt_fight(you):
    you.dice.seed(4)
    screen = demo_screen(you.window, "ouroboros")
    screen.begin()

    def do(*deeds):
        for deed in deeds:
            send(screen, deed)
            while not you.state.idle:
                send(screen, obvious_answer(you.state))

    do(creation.Recruit("Maud", 35), creation.Recruit("Osk", 1), creation.Recruit("Tamsin", 16), exploring.Explore())
    do(mapping.RenameRoom(you.state.at, "The Serpent's Crypt"), fight.Muster())
    do(fight.AddFoe("Skeleton", 2), fight.AddFoe("Ghoul", 2), fight.AddFoe("Crypt adder"), fight.PairOff())
    do(fight.Engage(fight.suggested_first(you.state)[0]))
    who = fight.to_act(you.state)[0].id
    do(moments.closing_in(you.state, who, moments.likely_target(you.state, who)))


def osric_fight(you):
    """The demo, stopped where it has the most on the table."""

    def played(steps):
        you.dice.seed(4)
        screen = demo_screen(you.window, "osric")
        screen.begin()
        cards = []
        for answer in islice(screen.game.scene(lambda: screen.table.state), steps):
            send(screen, answer)
            cards.append(len(screen.game.bulletin(screen.shown).cards))
        return cards

    cards = played(None)
    played(min(len(cards), cards.index(max(cards)) + 3))


def calling_on_day_two(weekend):
    return weekend.day == 2 and weekend.daylight >= 3 and isinstance(weekend.prompt, Calling) and not weekend.sk8


def main():
    app = QApplication([])
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        you = Person(Path(folder) / "osrad.sqlite", size=(1280, 720))

        def shoot(name, window=you.window):
            QTest.qWait(100)
            picture = Path(folder) / "picture.png"
            window.grab().save(str(picture))
            shrink(picture, IMAGES / f"{name}.png")

        you.sit_down_to(mid_weekend()).press("Left", "Left", "2")
        shoot("call")
        you.dice.next = [6, 2, 5, 4, 5]
        you.sit_down_to(mid_weekend().call("heelflip to smith", on="Ten Stair Set")).press("Space", "A")
        you.hold(4, you.slot(0) + QPoint(-120, 84))
        shoot("attempt")
        you.let_go().sit_down_to(new_game([goblin(), dwarf(), elf(), orc()]).roll(1, 3, 5, 5, 4, 2, 6))
        for die, cell in enumerate([(1, 2), (1, 3), (1, 4), (1, 4), (2, 3), (2, 4)]):
            you.drag(die, you.cell(cell))
        you.hold(6, you.cell((3, 3)) + QPoint(12, 16))
        shoot("builder")
        versus = in_sk8(crew=[goblin(), dwarf(), elf()], legend=4).with_spot(name="Tallow Row")
        you.let_go().sit_down_to(versus.legend_calls(2).miss().ready())
        shoot("sk8")
        studio = studio_of(you.window)
        studio.start(True)
        studio.choose("layout", "Camera corner")
        you.dice.next = [2, 6, 2, 4, 3]
        you.sit_down_to(mid_weekend().call("kickflip to smith", on="Ten Stair Set")).press("Space", "A")
        shoot("stream", studio.window)
        studio.switch(False)
        crypt_fight(you)
        shoot("ouroboros")
        osric_fight(you)
        shoot("osric")
        season = season_at(5, places=30)
        outing = play_out(begun(you.window.store, season, 5, seed=2), calling_on_day_two)
        you.window.navigation.open_game("osrad", outing.game.id)
        shoot("season")
        you.window.navigation.home()
        shoot("home")
        you.window.navigation.open_season(season.id)
        shoot("map")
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
        record(Path(folder))
    app.quit()


if __name__ == "__main__":
    main()
