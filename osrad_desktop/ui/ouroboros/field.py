"""Everybody in a fight, as tokens in the room."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple, TypeVar

from osrad_desktop.art.ouroboros import fighters
from osrad_desktop.art.ouroboros.fighters import Stance
from osrad_desktop.art.ouroboros.scene import paint_heading
from osrad_desktop.art.theme import BONE, Face
from osrad_desktop.engine.ouroboros import fight, melee
from osrad_desktop.engine.ouroboros.character import Fighter, Health
from osrad_desktop.engine.ouroboros.state import Adventure, Side, the_fight
from osrad_desktop.engine.ouroboros.testing import PickDie, RollTrial
from osrad_desktop.play.ouroboros.fight_words import fate_word
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.picked import Picked
from osrad_desktop.ui.ouroboros.desk import HEADING, Desk, Host
from osrad_desktop.ui.ouroboros.formation import LEFT_EDGE, RIGHT_EDGE, Formation, form_up
from osrad_desktop.ui.referee.places import SCENE
from osrad_desktop.ui.referee.token import Point, token

T = TypeVar("T")
CARDS: Rect = (24, 746, 1400, 154)
CHIPS: Rect = (24, 910, 1400, 58)
TYPING = (Face.TEXT, 28, BONE)
_WAYS_OUT: dict[int, Rect] = {-90: (16, 380, 60, 336), 90: (RIGHT_EDGE + 8, 380, 60, 336)}
# A token's middle need only come this near to a way out.
_NEAR = 40


class Marks(NamedTuple):
    """Whose turn it is, and whom they have picked."""

    up: int | None = None
    aimed_at: int | None = None


def picked_from(among: Sequence[Fighter], *wanted: int) -> Fighter:
    """The first of those wanted who is there, or else the first who is there."""
    return next((one for who in wanted for one in among if one.id == who), among[0])


def at_edge(point: Point) -> bool:
    return not LEFT_EDGE + _NEAR < point[0] < RIGHT_EDGE - _NEAR


def enemy_at(state: Adventure, who: int, point: Point) -> Fighter | None:
    """The standing enemy there; or, for a friend there, one whom the friend is fighting."""
    side = melee.side_of(state.fighter(who))
    for other, (x, y, width, height) in form_up(state).places.items():
        if other != who and x <= point[0] <= x + width and y - 20 <= point[1] <= y + height + 20:
            one = state.fighter(other)
            if melee.side_of(one) is not side and one.standing:
                return one
            if melee.side_of(one) is side and not set(melee.adjacent(state, other)) & set(melee.adjacent(state, who)):
                return next(iter(melee.adjacent(state, other)), None)
    return None


class FieldDesk(Desk):
    """A desk whose tokens can be pressed, and perhaps dragged."""

    # Whether it outlasts what is sent from it.
    stays = False
    drags = False

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.leaving = self.picked(False)

    def marks(self) -> Marks:
        return Marks()

    def point_at(self, who: int) -> None:
        raise NotImplementedError

    def drop(self, who: int, point: Point) -> None:
        """Only for one that `drags`."""

    def over(self, who: int, point: Point | None) -> None:
        """Only for one that `drags`."""

    def heading(self, words: str, aside: str = "") -> None:
        """A crowd leaves no room for the aside."""
        if form_up(self.state).top >= HEADING[1] + HEADING[3]:
            super().heading(words, aside)
        else:
            self.ui.picture((*HEADING[:3], 76), paint_heading, words, "", says=f"{words}. {aside}")

    def offer_key(self, label: str, action: Callable[[], object], key: str) -> None:
        self.ui.offer(Command(label, action, key))

    def cycle(
        self, what: str, pick: Callable[[int], object], among: Sequence[Fighter], now: Fighter, keys: Sequence[str]
    ) -> None:
        for word, step, key in zip(("Previous", "Next"), (-1, 1), keys, strict=True):
            self.offer_key(f"{word} {what}", partial(pick, among[(among.index(now) + step) % len(among)].id), key)

    def paged(self, things: Sequence[T], each: int, page: Picked[int], button: Rect) -> Sequence[T]:
        """Those of the page. The button turns to the next, and from the last to the first."""
        pages = ceil(len(things) / each)
        now = min(page.value, pages - 1)
        if pages > 1:
            self.chip(button, f"More: {now + 1} of {pages}", page.to((now + 1) % pages), "M")
        return things[now * each : (now + 1) * each]

    def chip(
        self,
        rect: Rect,
        label: str,
        action: Callable[[], object],
        key: str = "",
        why_not: str | None = None,
        chosen: bool = False,
        says: str = "",
    ) -> None:
        self.ui.button(rect, label, action, fighters.paint_chip, key=key, why_not=why_not, chosen=chosen, says=says)


def _raging(state: Adventure) -> bool:
    return bool(the_fight(state).moment and fight.standing(state, Side.FOES))


def _stance(state: Adventure, one: Fighter, marks: Marks) -> Stance:
    under_way = the_fight(state)
    away = one.standing and one.id in under_way.away
    acted = _raging(state) and one.standing and fight.has_acted(state, one)
    word = "" if one.health is Health.WELL else fate_word(one)
    if away:
        word = f"Fled, {word}" if word else "Retreated"
    return Stance(word, away, acted, one.id == marks.up, one.id == marks.aimed_at)


def _says(state: Adventure, one: Fighter, stance: Stance) -> str:
    beside = " and ".join(other.name for other in melee.adjacent(state, one.id) if one.standing)
    facts = (
        f"level {one.level}",
        stance.word or "well",
        one.blocks and f"{one.blocks_left} of {one.blocks} blocks",
        stance.acted and "has acted",
        beside and f"next to {beside}",
    )
    return f"{one.name}: {', '.join(str(fact) for fact in facts if fact)}"


def compose_field(ui: Shell, state: Adventure, desk: Desk) -> Formation:
    """Under any desk but a `FieldDesk`, and while events play, the tokens are only looked at."""
    formation = form_up(state)
    live = desk if isinstance(desk, FieldDesk) and state.idle else None
    testing = state.prompt.trial.who if isinstance(state.prompt, RollTrial | PickDie) else None
    marks = live.marks() if live else Marks(testing)
    if formation.rows > 1:
        ui.picture((0, formation.top + 20, SCENE[2], SCENE[3] - formation.top - 20), fighters.paint_floor)
    if _raging(state):
        for turn, rect in _WAYS_OUT.items():
            ui.picture(rect, fighters.paint_way_out, turn, bool(live and live.leaving.value))
    for ring in formation.rings:
        ui.picture(ring, fighters.paint_ring)
    for one in state.fighters:
        stance = _stance(state, one, marks)
        says = _says(state, one, stance)
        press = partial(live.point_at, one.id) if live else partial(ui.announce, says)
        token(
            ui,
            ("fighter", one.id),
            formation.places[one.id],
            Command(one.name, press, hint=says, says=f"Token of {says}"),
            fighters.paint_fighter,
            one,
            stance,
            drop=partial(live.drop, one.id) if live and live.drags and one.standing else None,
            over=partial(live.over, one.id) if live else None,
        )
    for x, y in formation.clashes if fight.standing(state, Side.FOES) else ():
        ui.picture((x - 30, y - 30, 60, 60), fighters.paint_clash)
    return formation
