"""The ways to get out of a trick with only pride hurt."""

from math import inf

from osrad_desktop.art.osrad.tricks import sprawls
from osrad_desktop.art.osrad.tricks.spill import Spill
from osrad_desktop.art.osrad.tricks.take import Effect
from osrad_desktop.art.people.faces import Mood


def sprint(spill: Spill) -> None:
    spill.fly(120, **sprawls.ON_FOOT)
    spill.lose_board(215)
    spill.touch_down()
    _steps(spill, (36, 31, 25, 18, 10), -34)
    _own_up(spill, **sprawls.STANDING)


def stagger(spill: Spill) -> None:
    """Backwards, on their heels, with their arms going round."""
    spill.fly(8, 30, **sprawls.ON_FOOT | {"lean": 24})
    spill.lose_board(110)
    spill.touch_down()
    _steps(spill, (8, -12, -16, -12), 28)
    _own_up(spill, **sprawls.STANDING | {"lead_arm": 20, "lead_elbow": 10, "rear_arm": 150, "rear_elbow": 85})


def knee_slide(spill: Spill) -> None:
    spill.fly(112, **sprawls.ON_FOOT)
    spill.lose_board(200)
    spill.touch_down()
    spill.move(0.1, 32, **sprawls.KNEELING)
    for puff in (0, 0.15):
        spill.take.cue(Effect.DUST, spill.now + puff, 0.35)
    spill.move(0.45, 80, braking=1)
    _own_up(spill, lean=0, nod=8, lead_arm=42, lead_elbow=92, rear_arm=42, rear_elbow=92)


def catch(spill: Spill) -> None:
    """Steps off, and plucks the board out of the air as if that were the trick."""
    spill.fly(70, **sprawls.ON_FOOT)
    spill.touch_down()
    _steps(spill, (26, 16, 8), -16)
    build = spill.build
    beside = spill.x + build.girth * 30 + build.arm * 0.55 + 10
    spill.move(0.16, **sprawls.STANDING | {"lead_arm": 50, "lead_elbow": 45, "rear_elbow": -85})
    spill.throw_board((beside, spill.take.here[1]), spill.now, 90, tumble=454, roll=128 - spill.askew)
    spill.feel(Mood.CHEEKY)
    spill.move(0.2, nod=-6)


def _steps(spill: Spill, strides: tuple[float, ...], lean: float) -> None:
    for step, stride in enumerate(strides):
        way = (-1) ** step
        feet = {"lead_reach": way * 0.45, "rear_reach": -way * 0.45}
        lifts = {"lead_lift": max(0, -way) * 0.3, "rear_lift": max(0, way) * 0.3}
        arms = {"lead_arm": 105 + way * 50, "rear_arm": 105 - way * 50}
        spill.move(0.11, stride, hop=3, crouch=0.3, lean=lean * (1 - step / 8), **feet, **lifts, **arms)


def _own_up(spill: Spill, **posture: float) -> None:
    spill.feel(Mood.SHEEPISH)
    spill.take.cue(Effect.SWEAT, spill.now, inf)
    spill.move(0.2, **posture)
