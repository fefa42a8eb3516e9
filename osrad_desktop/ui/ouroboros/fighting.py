"""A fight: who stands where, who goes first, and each moment."""

from collections.abc import Sequence
from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.ouroboros.fighters import paint_chip, paint_deed
from osrad_desktop.engine.ouroboros import fight, moments
from osrad_desktop.engine.ouroboros.character import Ally, Fighter, Foe
from osrad_desktop.engine.ouroboros.melee import adjacent, side_of
from osrad_desktop.engine.ouroboros.moments import Attack, Hold, MoveTo, Retreat
from osrad_desktop.engine.ouroboros.pack import spoils
from osrad_desktop.engine.ouroboros.state import Adventure, Side, the_fight
from osrad_desktop.engine.ouroboros.testing import Stake
from osrad_desktop.play.ouroboros.words import chance_words
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.picked import Picked
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.ouroboros.asides import Casting, Looting
from osrad_desktop.ui.ouroboros.desk import MAIN, SECOND, Desk, Host
from osrad_desktop.ui.ouroboros.enlisting import Enlisting, Revising
from osrad_desktop.ui.ouroboros.field import CARDS, CHIPS, FieldDesk, Marks, at_edge, enemy_at, picked_from
from osrad_desktop.ui.referee.token import Point

_WE = {Side.PARTY: "Party", Side.FOES: "Foes"}
_AMBUSHES = (None, *Side)


def fight_desk(state: Adventure) -> type[Desk]:
    if not the_fight(state).moment:
        return SquaringUp if state.foes else Enlisting
    return Fighting if fight.standing(state, Side.FOES) else Triumphing


class _Facing(FieldDesk):
    """One is picked to act, and an enemy for them."""

    drags = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.who = self.picked(-1)
        self.target = self.picked(-1)

    def ready(self) -> Sequence[Fighter]:
        raise NotImplementedError

    def pair(self) -> tuple[Fighter, Fighter]:
        state = self.state
        who = picked_from(self.ready(), self.who.value)
        enemies = fight.standing(state, side_of(who).other)
        return who, picked_from(enemies, self.target.value, moments.likely_target(state, who.id))

    def marks(self) -> Marks:
        return Marks(*(one.id for one in self.pair()))

    def point_at(self, who: int) -> None:
        one = self.state.fighter(who)
        if one in self.ready():
            self.target.value = -1
            self.who.pick(who)
        elif one.fallen and any(spoil.source == who for spoil in spoils(self.state)):
            self.host.turn_to(Looting(self.host))
        elif one.standing and side_of(one) is not side_of(self.pair()[0]):
            self.target.pick(who)
        else:
            self.ui.tell(f"{one.name} cannot act now.")

    def arrows(self) -> None:
        who, target = self.pair()
        self.cycle("fighter to act", self.point_at, self.ready(), who, ("Up", "Down"))
        self.cycle("target", self.target.pick, fight.standing(self.state, side_of(target)), target, ("Left", "Right"))

    def company(self, join: Rect, edit: Rect) -> None:
        extra = next(one for one in self.pair() if isinstance(one, Foe | Ally))
        self.chip(join, "Opponents, allies", partial(self.host.turn_to, Enlisting(self.host)), "O")
        self.chip(edit, "Edit or keep", lambda: self.host.turn_to(Revising(self.host, extra.id)), "I")


class SquaringUp(_Facing):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.first: Picked[Side | None] = self.picked(None)

    def ready(self) -> Sequence[Fighter]:
        return fight.standing(self.state, Side.PARTY)

    def marks(self) -> Marks:
        return super().marks() if self._manned() else Marks()

    def point_at(self, who: int) -> None:
        if self._manned():
            super().point_at(who)

    def compose(self) -> None:
        state = self.state
        under_way = the_fight(state)
        suggested, reason = fight.suggested_first(state)
        first = self.first.value or suggested
        self.heading("Square up", "Drag together whoever starts toe to toe.")
        order, ambush, home, luck = columns(CARDS, 4, 12)
        why = f"As {reason}" if first is suggested else "As the referee says"
        self.ui.button(order, f"{_WE[first]} first", self.first.to(first.other), paint_deed, why, key="1")
        then = _AMBUSHES[(_AMBUSHES.index(under_way.ambush) + 1) % len(_AMBUSHES)]
        sprung = f"By {under_way.ambush.lower()}" if under_way.ambush else "By nobody"
        self.deed(ambush, "Ambush", fight.SetGround(then, under_way.at_home), paint_deed, sprung, key="2")
        moved = fight.SetGround(under_way.ambush, under_way.at_home.other)
        self.deed(home, "At home", moved, paint_deed, under_way.at_home.value, key="3")
        if luckiest := max(state.living, key=lambda one: one.stats[-1], default=None):
            attempt = fight.TryAmbush(luckiest.id)
            chance = float(attempt.trial(state).chance(state))
            hint = f"{luckiest.name} is the luckiest."
            self.deed(luck, "Try an ambush", attempt, paint_deed, "A test of LK", chance, key="A", hint=hint)
        everybody, these, join, edit = columns(CHIPS, 4, 12)
        self.deed(everybody, "Pair everybody off", fight.PairOff(), paint_chip, key="P")
        if self._manned():
            who, target = self.pair()
            apart = target in adjacent(state, who.id)
            put = fight.PutTogether(who.id, None if apart else target.id)
            self.deed(these, "Part these two" if apart else "Put these together", put, paint_chip, key="M")
            self.company(join, edit)
            self.arrows()
        else:
            self.chip(join, "Opponents, allies", partial(self.host.turn_to, Enlisting(self.host)), "O")
        self.deed(MAIN, "Begin", fight.Engage(first), controls.big_button, key="Space")
        self.deed(SECOND, "No fight after all", fight.EndFight(), controls.under_button, key="X")

    def drop(self, who: int, point: Point) -> None:
        enemy = enemy_at(self.state, who, point)
        self.host.send(fight.PutTogether(who, enemy.id if enemy else None))

    def _manned(self) -> bool:
        return all(fight.standing(self.state, side) for side in Side)


class Fighting(_Facing):
    def ready(self) -> Sequence[Fighter]:
        return fight.to_act(self.state)

    def compose(self) -> None:
        state = self.state
        who, target = self.pair()
        attack = Attack(who.id, target.id)
        trial = attack.trial(state)
        chance = trial.chance(state)
        near = moments.next_to(state, who.id, target.id)
        odds = f"{chance_words(chance)} {trial.stake}"
        self.heading(f"{who.name} to act", f"Against {target.name}: {odds if near else 'not adjacent'}")
        strike, shoot, move, retreat, free = columns(CARDS, 5, 12)
        stake = "To hit" if trial.stake is Stake.HIT else "To dodge"
        self.deed(strike, "Attack", attack, paint_deed, stake if near else "Out of reach", float(chance))
        shot = Attack(who.id, target.id, ranged=True)
        self.deed(shoot, "Ranged", shot, paint_deed, stake, float(chance), key="A", hint="At the referee’s call.")
        chase = target.id in the_fight(state).away
        going = "Already toe to toe" if near else "Catch up with the target" if chase else "Next to the target"
        self.deed(move, "Pursue" if chase else "Move", MoveTo(who.id, target.id), paint_deed, going, key="M")
        self.deed(retreat, "Retreat", Retreat(who.id), paint_deed, "Or drag to the edge", key="B")
        cast = partial(self._cast, who, target)
        self.ui.button(free, "Free", cast, paint_deed, "A spell or a trick, in no time", key="F", says="Free action")
        hold, loot, join, edit = columns(CHIPS, 4, 12)
        self.deed(hold, "The rest hold", Hold(), paint_chip, key="H")
        nothing = None if spoils(state) else "There is nothing to take."
        self.chip(loot, "Loot", lambda: self.host.turn_to(Looting(self.host)), "T", nothing)
        self.company(join, edit)
        self.arrows()
        label = "Attack" if near else "Pursue" if chase else "Close in"
        self.deed(MAIN, label, moments.closing_in(state, who.id, target.id), controls.big_button, key="Space")
        ending = fight.ending_now(state)
        over = "End the fight" if ending is fight.Ending.CALLED else f"End: {ending.lower()}"
        self.deed(SECOND, over, fight.EndFight(), controls.under_button, key="E")

    def over(self, who: int, point: Point | None) -> None:
        """The cards show what a drop would do."""
        if self.state.fighter(who) not in self.ready():
            return
        enemy = enemy_at(self.state, who, point) if point else None
        wanted = (who, enemy.id if enemy else self.target.value, bool(point and at_edge(point)))
        if wanted != (self.who.value, self.target.value, self.leaving.value):
            self.who.value, self.target.value, self.leaving.value = wanted
            self.ui.refresh()

    def drop(self, who: int, point: Point) -> None:
        if at_edge(point):
            self.host.send(Retreat(who))
        elif enemy := enemy_at(self.state, who, point):
            self.target.value = -1
            self.host.send(moments.closing_in(self.state, who, enemy.id))

    def _cast(self, *pair: Fighter) -> None:
        ours, theirs = sorted(pair, key=lambda one: isinstance(one, Foe))
        self.host.turn_to(Casting(self.host, ours.id, theirs.id))


class Triumphing(Looting):
    """No opponent is left standing, and the referee has yet to say that it is over."""

    stays = False

    def title(self) -> str:
        return "The field is yours"

    def way_on(self) -> None:
        self.deed(MAIN, "End the fight", fight.EndFight(), controls.big_button, key="Space")
        self.offer_key("End the fight", partial(self.host.send, fight.EndFight()), "E")
        join = partial(self.host.turn_to, Enlisting(self.host))
        self.ui.button(SECOND, "More opponents", join, controls.under_button, key="O")
