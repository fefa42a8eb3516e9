"""The combatants on the battlefield. One is pressed to act, and then another as the target."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor

from osrad_desktop.art.osric import figures
from osrad_desktop.art.osric.battlefield import paint_battlefield
from osrad_desktop.art.osric.figures import Blow, Standing
from osrad_desktop.art.people.bestiary import paint_figure
from osrad_desktop.engine.osric import turns
from osrad_desktop.engine.osric.muster import Choose
from osrad_desktop.engine.osric.state import Combatant, Fight, Holder
from osrad_desktop.engine.referee import why_not_now
from osrad_desktop.play.osric.words import signed
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Cue
from osrad_desktop.ui.osric.desk import Picks, Tab
from osrad_desktop.ui.osric.formation import camps
from osrad_desktop.ui.osric.looks import figure_of, hit_points_of, pose_of
from osrad_desktop.ui.osric.muster import open_muster
from osrad_desktop.ui.referee.places import SCENE
from osrad_desktop.ui.referee.tableau import Tableau
from osrad_desktop.ui.referee.token import Point, Token, token

_BLOW_FRAMES = 10
_ROOM_FOR_A_DIE = 60


def leading_side(state: Fight) -> int | None:
    """The side with the initiative, which passes on once all of it have acted."""
    waiting = turns.yet_to_act(state)
    return waiting[0].side if state.initiative and waiting else None


def tableau_of(state: Fight) -> Tableau:
    """The first side faces all the others."""
    drawn = [(one.side, (paint_figure, figure_of(one), pose_of(one), one.side > 0)) for one in state.line_up]
    left = tuple(figure for side, figure in drawn if side == 0)
    return Tableau((paint_battlefield,), left, tuple(figure for side, figure in drawn if side > 0))


class Battlefield:
    def __init__(self, picks: Picks) -> None:
        self.picks = picks
        self.screen = picks.screen
        self.ui = picks.screen.ui
        self.blows: dict[int, Blow] = {}
        # Where each holder's dice lie.
        self.berths: dict[Holder, QRectF] = {}
        self._cells: dict[int, Rect] = {}
        self._tokens: dict[int, Token] = {}
        self._under_hand: int | None = None

    def compose(self) -> None:
        ui = self.ui
        state = self.screen.shown
        ui.picture(SCENE, paint_battlefield, solid=True)
        self._cells = {}
        self._tokens = {}
        wants = [[figures.room_wanted(one.name) for one in state.members(side)] for side in range(len(state.sides))]
        for side, camp in enumerate(camps(wants)):
            self._banner(side, camp.banner)
            for one, cell in zip(state.members(side), camp.cells, strict=True):
                self._figure(one, cell, camp.faces_left)
        if state.idle and state.actor_id is not None:
            ui.offer(Command("Give the next combatant the go", self._next_actor, "W"))
            ui.offer(Command("Next target", self._next_target, "T"))
            if state.target_id is not None:
                ui.offer(Command("The target strikes back", partial(self._choose, state.target, state.actor), "X"))

    def strike(self, who: int, words: str, colour: QColor) -> Cue:
        """Those after the first of a roll come faster."""

        def frame(progress: float) -> None:
            blow = Blow(words, colour, round(progress * _BLOW_FRAMES) / _BLOW_FRAMES)
            if blow != self.blows.get(who):
                self.blows[who] = blow
                self.ui.refresh()

        return Cue(0.15 if self.blows.keys() - {who} else 0.4, frame)

    def _banner(self, side: int, room: Rect) -> None:
        state = self.screen.shown
        (x, y, width, height) = room
        name = state.sides[side]
        holder = Holder(True, side)
        kept = _ROOM_FOR_A_DIE * min(2, sum(die.holder == holder for die in state.dice))
        wide = min(width - kept, figures.standard_width(name))
        left = x + min((width - wide) / 2, width - wide - kept)
        self.berths[holder] = self.ui.area((left + wide + 4, y, x + width - left - wide, height))
        if self.picks.grouping:
            standing = [one for one in state.standing if one.side == side]
            command = Command(name, partial(self.picks.toggle, *standing), hint=f"Pick all of {name}.")
        else:
            command = Command(name, partial(open_muster, self.screen, side), hint=f"{name}: add or change them.")
        command = command._replace(why_not=why_not_now(state), says=f"Banner: {name}")
        self.ui.press((left, y, wide, height), command, figures.paint_standard, name, side, side == leading_side(state))

    def _figure(self, one: Combatant, cell: Rect, faces_left: bool) -> None:
        state = self.screen.shown
        picks = self.picks
        full = one.block.hit_points
        armour = "?" if one.block.armour_class is None else signed(one.block.armour_class)
        look = figure_of(one)
        seen = Standing(
            name=one.name,
            side=one.side,
            look=look,
            pose=pose_of(one),
            hit_points=hit_points_of(one),
            health=max(0, 1 - one.lost / full) if full else None,
            armour=armour,
            acted=one.acted and not one.fallen,
            acts=one.id == state.actor_id,
            targeted=one in picks.group if picks.grouping else one.id == state.target_id and not picks.reading,
            faces_left=faces_left,
        )
        marks = {"acts": seen.acts, "target": seen.targeted, "has acted": seen.acted, "fallen": one.fallen}
        facts = [f"hit points {seen.hit_points}", f"armour class {armour}", *filter(marks.get, marks)]
        says = f"{one.name}: {', '.join(facts)}"
        self._cells[one.id] = cell
        self.berths[Holder(False, one.id)] = figures.berth_of(self.ui.area(cell), one.name, faces_left)
        hint = one.name if figures.is_shortened(self.ui.area(cell), one.name) else ""
        free = state.idle and not one.fallen
        self._tokens[one.id] = token(
            self.ui,
            one.id,
            cell,
            Command(one.name, partial(self._press, one), why_not=why_not_now(state), hint=hint, says=says),
            figures.paint_combatant,
            seen,
            self.blows.get(one.id),
            chosen=one.id == self._under_hand,
            drop=partial(self._drop, one) if free else None,
            over=partial(self._over, one),
            arrow=partial(self._step, one),
        )

    def _press(self, one: Combatant) -> None:
        state = self.screen.shown
        picks = self.picks
        if one.fallen and picks.tab is not Tab.HARM:
            picks.turn_to(Tab.HARM)
        if picks.grouping:
            picks.toggle(one)
        elif picks.aiming and one.side != state.actor.side:
            self._choose(state.actor, one)
        else:
            self._choose(one, None)

    def _choose(self, actor: Combatant, target: Combatant | None) -> None:
        state = self.screen.shown
        if actor.id != state.actor_id:
            self.picks.weapon = None
        if actor.id != state.actor_id or (target and target.id != state.target_id):
            self.screen.send(Choose(actor.id, target.id if target else None))
        self.picks.aiming = target is None
        self.picks.attend()

    def _other_at(self, one: Combatant, at: Point | None) -> int | None:
        under = (who for who, cell in self._cells.items() if at and QRectF(*cell).contains(QPointF(*at)))
        return next((who for who in under if who != one.id), None)

    def _over(self, one: Combatant, at: Point | None) -> None:
        if (other := self._other_at(one, at)) != self._under_hand:
            self._under_hand = other
            self.ui.refresh()

    def _drop(self, one: Combatant, at: Point) -> None:
        if (other := self._other_at(one, at)) is not None:
            self._choose(one, self.screen.shown.combatant(other))

    def _step(self, one: Combatant, across: int, down: int) -> None:
        """The focus goes to the nearest figure that lies that way."""
        here = QRectF(*self._cells[one.id]).center()
        ways = {who: QRectF(*cell).center() - here for who, cell in self._cells.items()}
        ahead = [who for who, way in ways.items() if way.x() * across + way.y() * down > 1]
        if ahead:
            nearest = min(ahead, key=lambda who: abs(ways[who].x()) + 8 * abs(ways[who].y()))
            self._tokens[nearest].setFocus(Qt.FocusReason.TabFocusReason)

    def _next_actor(self) -> None:
        state = self.screen.shown
        self._choose(_after(turns.order(state), state.actor_id), None)

    def _next_target(self) -> None:
        state = self.screen.shown
        if others := turns.targets(state):
            self._choose(state.actor, _after(others, state.target_id))


def _after(ring: tuple[Combatant, ...], who: int | None) -> Combatant:
    return ring[next((place + 1 for place, one in enumerate(ring) if one.id == who), 0) % len(ring)]
