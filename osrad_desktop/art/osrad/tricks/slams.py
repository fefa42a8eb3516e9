"""The ways to go down hard."""

from math import atan2, degrees

from osrad_desktop.art.osrad.tricks import sprawls
from osrad_desktop.art.osrad.tricks.spill import Spill
from osrad_desktop.art.osrad.tricks.take import Effect
from osrad_desktop.art.people.faces import Mood


def faceplant(spill: Spill) -> None:
    """Sticks in like a dart, thinks about it, and keels over."""
    spill.fly(10, 30, **sprawls.NOSE_DIVE, spin=-155)
    spill.lose_board(130)
    spill.thud()
    spill.move(0.22, 8, braking=1, spin=-168)
    spill.move(0.16, lead_reach=-0.3, rear_reach=0.3)
    spill.move(0.26, -spill.build.trunk, **spill.prone(sprawls.FACE_DOWN))
    spill.thud(0.85)
    spill.see_stars()
    spill.move(0.2)


def scorpion(spill: Spill) -> None:
    spill.fly(50, **sprawls.SUPERMAN, spin=-112)
    spill.lose_board(-40)
    spill.thud(0.8)
    spill.move(0.28, 50, braking=1, **sprawls.STINGING, spin=-148)
    spill.see_stars()
    spill.move(0.2, **sprawls.SCORPION, spin=-132)
    spill.move(0.14, **sprawls.STINGING, spin=-142)
    spill.move(0.2, **sprawls.SCORPION, spin=-137)


def belly_slide(spill: Spill) -> None:
    """The board trundles after them, and nudges their feet."""
    spill.fly(180, **spill.prone(sprawls.SUPERMAN))
    spill.drop_board(spill.x - 30)
    spill.thud()
    for puff in (0.1, 0.2, 0.35, 0.5):
        spill.take.cue(Effect.DUST, spill.now + puff, 0.4)
    spill.take.cue(Effect.SPEED, spill.now, 0.5)
    spill.move(0.75, 175, braking=1, **sprawls.HEELS_UP)
    spill.move(0.2, **spill.prone(sprawls.SUPERMAN))
    spill.roll_board(spill.x - spill.build.leg - 44, spill.now)
    spill.take.sounds.append((spill.now, "clatter"))
    spill.see_stars()
    spill.move(0.16, 5, hop=4)


def slip_out(spill: Spill) -> None:
    """The board shoots ahead, and takes their feet with it."""
    spill.fly(32, **sprawls.UPENDED, spin=100)
    spill.lose_board(150)
    spill.thud(0.6)
    spill.move(0.24, 22, hop=12, spin=112)
    spill.touch_down()
    spill.move(0.34, 10, braking=1, **spill.supine(sprawls.ON_THE_BACK))
    spill.see_stars()
    spill.move(0.22, lead_arm=20, lead_elbow=-10)


def tumble(spill: Spill) -> None:
    """Head over heels, and one half too many."""
    spill.fly(165, **sprawls.BALL, spin=-150)
    spill.lose_board(55)
    spill.thud(0.8)
    spill.move(0.34, 85, hop=16, spin=-440)
    spill.thud(0.85)
    spill.move(0.46, 70, braking=0.8, spin=-830)
    spill.move(0.24, 8, braking=1, **sprawls.HEADSTAND, spin=-895)
    spill.see_stars()
    spill.move(0.16, lead_lift=0.6, rear_lift=0.15)


def bonk(spill: Spill) -> None:
    """They sit up, glad that it is over, and the board comes down."""
    spill.fly(55, **spill.prone(sprawls.SUPERMAN))
    spill.thud(0.6)
    spill.move(0.3, 55, braking=1, **sprawls.HEELS_UP)
    spill.feel(Mood.SHEEPISH)
    spill.move(0.2, **sprawls.SAT, spin=0)
    spill.move(0.16, nod=18)
    crown = spill.crown
    spill.throw_board(crown, spill.now, 150, tumble=720, roll=180 - spill.askew)
    spill.throw_board((crown[0], crown[1] - 4), spill.now + 0.22, 16, tumble=-12)
    spill.thud(0.74)
    spill.see_stars()
    spill.move(0.06, lead_arm=100, rear_arm=100)
    spill.move(0.2, **sprawls.SAT | {"nod": -8})


def shinner(spill: Spill) -> None:
    """They land on their feet. So does the board, on its tail, and it comes back."""
    spill.fly(20, 35, **sprawls.ON_FOOT)
    spill.throw_board(spill.floor(85), spill.now, 30, tumble=-100, roll=-spill.askew)
    spill.touch_down()
    spill.feel(Mood.SMUG)
    spill.move(0.2, 14, braking=1, crouch=0.1, lead_arm=30, rear_arm=30)
    spill.throw_board((spill.x + 44, spill.take.here[1] + 6), spill.now, 10, tumble=110)
    spill.throw_board(spill.floor(80), spill.now + 0.3, 22, tumble=-10, roll=180)
    spill.thud(1.15)
    spill.feel(Mood.ALARMED)
    for _ in range(3):
        spill.move(0.17, -9, hop=15, **sprawls.ONE_LEG)
    spill.move(0.18, -12, **sprawls.NURSING, spin=18)
    spill.thud(0.85)
    spill.see_stars()
    spill.move(0.2)


def rail_splits(spill: Spill) -> None:
    """All the way to the end of the edge, and off it in a heap."""
    (left, high), (right, low) = spill.edge[0], spill.edge[-1]
    spill.kick_board_up()
    spill.drop_on_edge(**sprawls.SPLITS, spin=degrees(atan2(low - high, max(1, right - left))))
    spill.thud(0.75)
    spill.feel(Mood.ALARMED)
    spill.take.sounds.append((spill.now + 0.05, "grind"))
    spill.slide_off_edge(0.5, **sprawls.WINCING)
    spill.fly(10, **spill.prone(sprawls.CURLED))
    spill.thud(0.8)
    spill.see_stars()
    spill.move(0.3, 10, braking=1)


def splits(spill: Spill) -> None:
    """One foot stays on the board, which carries on."""
    spill.fly(60, **sprawls.STARFISH)
    spill.drop_board(spill.x + 48)
    spill.touch_down()
    spill.roll_board(spill.x + 145, spill.now + 0.9)
    spill.move(0.3, 22, crouch=0.7, lead_reach=0.75, lead_lift=0.3, rear_reach=-0.7, lead_arm=150, rear_arm=70)
    spill.move(0.14, 12, **sprawls.SPLITS)
    spill.thud(0.75)
    spill.move(0.25)
    spill.see_stars()
    spill.move(0.2, **sprawls.WINCING)


def corkscrew(spill: Spill) -> None:
    """Spins on the spot, and goes over like a felled tree."""
    turn = spill.take.reel.last.turn
    spill.fly(58, 30, **sprawls.STARFISH, turn=turn + 360)
    spill.lose_board(135)
    spill.touch_down()
    spill.feel(Mood.DAZED)
    spill.move(0.45, 55, braking=1, turn=turn + 1080, lead_reach=0, rear_reach=0, rear_lift=0)
    spill.see_stars()
    spill.move(0.2, 3, **sprawls.PLANK, spin=-7)
    spill.move(0.3, -spill.build.leg - 3, **spill.supine(sprawls.PLANK))
    spill.thud(0.75)
    spill.move(0.2, hop=6)


def pancake(spill: Spill) -> None:
    """Lands bolt upright from too high, and stays squashed."""
    spill.fly(6, **sprawls.STARFISH)
    spill.lose_board(110)
    spill.thud()
    spill.take.reel.key(spill.now + 0.06, squash=0.6)
    spill.move(0.1, 6, **sprawls.SAT, squash=0.3)
    for squash in (0.62, 0.34, 0.52, 0.42):
        spill.move(0.15, squash=squash, lead_arm=200 * squash, rear_arm=200 * squash)
    spill.see_stars()
    spill.move(0.15)
