"""What the actor is about to do: the numbers of an attack or a save, or the story of a bonus die."""

from enum import StrEnum
from functools import partial
from typing import TypeVar

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE, RIGHT
from osrad_desktop.art.meters import percent
from osrad_desktop.art.osric import sums
from osrad_desktop.art.theme import BONE, DIM, INK, SUN, Face
from osrad_desktop.engine.osric import notation, rolls
from osrad_desktop.engine.osric.bonus import user_of, why_not_commit
from osrad_desktop.engine.osric.rolls import Allow, Attack, Save
from osrad_desktop.engine.osric.state import MODIFIERS, NEEDED, ROUNDS, Area, BonusDie, Deed, Fight, Holder
from osrad_desktop.engine.record import NOTE_LIMIT, Refusal
from osrad_desktop.engine.referee import why_not_now
from osrad_desktop.play.osric import words
from osrad_desktop.ui.kit.commands import Catch
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.picked import Picked
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osric.rulings import stepper
from osrad_desktop.ui.referee.screen import RefereeScreen

T = TypeVar("T")


class Number(StrEnum):
    """What is typed for a roll. Its drafts are kept under these words."""

    ATTACK = "Attack modifier"
    DAMAGE = "Damage dice"
    TO_HIT = "Needed to hit"
    SAVE = "Save modifier"
    TO_SAVE = "Needed to save"


BENCH: Rect = (24, 644, 1400, 200)
AREAS = dict(zip(Area, columns(BENCH, len(Area), 12), strict=True))
_TABS = ((Deed.CREATE, "Make a die", "B"), (Deed.ATTACK, "Attack", "A"), (Deed.SAVE, "Save", "S"))
_GO = {Deed.CREATE: "Allow it", Deed.ATTACK: "Strike", Deed.SAVE: "Try the save"}
# Each area's boxes: the number, and its caption.
_BOXES = {
    Area.ATTACK: ((Number.ATTACK, "added to the d20"),),
    Area.DAMAGE: ((Number.DAMAGE, "rolled on a hit"),),
    Area.DEFENSE: ((Number.TO_HIT, "needed to hit them"),),
    Area.SAVE: ((Number.SAVE, "added"), (Number.TO_SAVE, "needed")),
}
_ROLLED_WITH: dict[Deed, tuple[Number, ...]] = {
    Deed.ATTACK: (Number.ATTACK, Number.DAMAGE, Number.TO_HIT),
    Deed.SAVE: (Number.SAVE, Number.TO_SAVE),
}
_DURATIONS = (*ROUNDS, None)


class Bench:
    def __init__(self, screen: RefereeScreen[Fight]) -> None:
        self.screen = screen
        self.ui = screen.ui
        self._story = screen.presenter.draft("story")
        self.deed = Deed.CREATE if self._story.text else Deed.ATTACK
        self._usual_terms()

    def forget_story(self) -> None:
        self._story = self.screen.presenter.draft("story")
        self._usual_terms()

    def _usual_terms(self) -> None:
        self._asset = Picked(True, self.ui.refresh)
        self._rounds: Picked[int | None] = Picked(1, self.ui.refresh)
        self._holder: Picked[Holder | None] = Picked(None, self.ui.refresh)

    def follow(self) -> None:
        if self.screen.shown.idle and (told := self._story.saved):
            # Its roll was called off, so the story is a draft again.
            self._story = self.screen.presenter.draft("story")
            self._story.set(told)
        match self.screen.shown.prompt:
            case rolls.RollToCreate(story, asset, holder, rounds):
                self.deed = Deed.CREATE
                self._story = self.screen.presenter.draft("story", story)
                self._asset.value = asset
                self._holder.value = holder
                self._rounds.value = rounds
            case rolls.RollToSave():
                self.deed = Deed.SAVE
            case rolls.RollToHit() | rolls.RollDamage():
                self.deed = Deed.ATTACK
            case _ if self.screen.shown.target_id is None and self.deed is Deed.CREATE:
                self.deed = Deed.ATTACK

    def compose(self, held: BonusDie | None) -> None:
        ui = self.ui
        state = self.screen.shown
        for (deed, label, key), rect in zip(_TABS, columns((24, 586, 620, 48), 3, 8), strict=True):
            why_not = rolls.why_not_act(state, deed) if deed is Deed.CREATE else why_not_now(state)
            turn = partial(self._turn_to, deed)
            ui.button(rect, label, turn, controls.tab, key=key, chosen=deed is self.deed, why_not=why_not, hint=key)
        ui.label((660, 584, 764, 52), self._outlook(), 30, SUN, Face.MARKER, RIGHT)
        if self.deed is Deed.CREATE:
            self._idea()
        else:
            for area, rect in AREAS.items():
                self._area(area, rect, held)

    def go_button(self, rect: Rect) -> None:
        why_not = rolls.why_not_act(self.screen.shown, self.deed)
        self.ui.button(rect, _GO[self.deed], self._go, controls.main_button, key="Space", why_not=why_not)

    def _turn_to(self, deed: Deed) -> None:
        self.deed = deed
        self.ui.refresh()

    def _go(self) -> None:
        try:
            answer = (
                Allow(self._story.text, self._asset.value, self._held_by(), self._rounds.value)
                if self.deed is Deed.CREATE
                else self._roll()
            )
        except Refusal as refusal:
            self.ui.tell(str(refusal))
        else:
            used = [self._story] if self.deed is Deed.CREATE else map(self._number, _ROLLED_WITH[self.deed])
            self.screen.send(answer, *used)

    def _roll(self) -> Attack | Save:
        def number(name: Number, allowed: range, blank: str = "") -> int:
            return notation.read_number(self._text(name).strip() or blank, f"“{name}”", allowed)

        if self.deed is Deed.SAVE:
            return Save(number(Number.SAVE, MODIFIERS, "0"), number(Number.TO_SAVE, NEEDED))
        return Attack(number(Number.ATTACK, MODIFIERS, "0"), number(Number.TO_HIT, NEEDED), self._text(Number.DAMAGE))

    def _outlook(self) -> str:
        state = self.screen.shown
        if state.actor_id is None or (state.target_id is None and self.deed is not Deed.SAVE):
            return ""
        who = state.actor.name if self.deed is Deed.SAVE else f"{state.actor.name} against {state.target.name}"
        if self.deed is Deed.CREATE or not (state.idle or isinstance(state.prompt, rolls.RollToHit | rolls.RollToSave)):
            return who
        try:
            roll = self._roll()
        except Refusal:
            return who
        areas, aim = ((Area.SAVE,), "save") if self.deed is Deed.SAVE else (rolls.TO_HIT, "hit")
        share = float(rolls.chance(roll.modifier, roll.needed, state.committed(*areas)))
        return f"{percent(share)} to {aim}: {who}"

    def _number(self, name: Number) -> Draft:
        """Each actor has their own, and a number to hit for each target."""
        state = self.screen.shown
        actor = state.actor
        remembered = {
            Number.ATTACK: f"{actor.attack_modifier:+}",
            Number.DAMAGE: actor.damage,
            Number.TO_HIT: str(actor.needs_to_hit(state.target_id)),
            Number.SAVE: f"{actor.save_modifier:+}",
            Number.TO_SAVE: str(actor.save_needs),
        }[name]
        against = f"/{state.target_id}" if name is Number.TO_HIT else ""
        return self.screen.presenter.draft(f"combatant/{actor.id}/{name}{against}", remembered)

    def _text(self, name: Number) -> str:
        number = self._number(name)
        return number.text if self.screen.shown.idle else number.saved

    def _area(self, area: Area, rect: Rect, held: BonusDie | None) -> None:
        ui = self.ui
        state = self.screen.shown
        x, y, width, _ = rect
        user = user_of(state, area)
        in_play = (area is Area.SAVE) == (self.deed is Deed.SAVE)
        welcome = None if held is None else not why_not_commit(state, held, area)
        whose = user.name if user else ""
        ui.picture(rect, sums.paint_area, area, whose, in_play, welcome, says=f"{area.value} area: {whose}")
        boxes = _BOXES[area] if user else ()
        for (name, caption), room in zip(
            boxes, columns((x + 14, y + 90, width - 166, 64), len(_BOXES[area]), 6), strict=False
        ):
            size = 30 if len(boxes) == 1 else 25
            if state.idle:
                ui.draft_field(
                    room, name.value, self._number(name), notation.LONGEST + 1, style=(Face.BOLD, size, BONE)
                )
            else:
                ui.label(room, self._text(name), size + 8, BONE, Face.BOLD)
            ui.label((room[0], y + 156, room[2], 30), caption, 19, DIM)

    def _held_by(self) -> Holder:
        """Unless the referee says otherwise, an asset is for the actor's side and a complication for the target."""
        state = self.screen.shown
        if (holder := self._holder.value) and holder in state.holders:
            return holder
        return Holder(True, state.actor.side) if self._asset.value else Holder(False, state.target.id)

    def _idea(self) -> None:
        ui = self.ui
        state = self.screen.shown
        x, y, _, _ = BENCH
        actor = state.actor
        target = state.target
        busy = why_not_now(state)
        holder = self._held_by()
        ui.picture(BENCH, controls.panel)
        room = (x + 16, y + 16, 1020, 68)
        if busy:
            ui.label(room, f"“{self._story.text}”", 30, BONE, Face.BOLD)
        else:
            prompt = f"What does {actor.name} try?"
            style = (Face.BOLD, 28, BONE)
            ui.draft_field(
                room,
                prompt,
                self._story,
                NOTE_LIMIT,
                self._go,
                style,
                grab=not self._story.text,
                catch=Catch.EVERYTHING,
            )
        for asset, label, rect in (
            (True, "+ Asset", (x + 16, y + 126, 140, 58)),
            (False, "− Complication", (x + 162, y + 126, 214, 58)),
        ):
            pick = self._asset.to(asset)
            ui.button(rect, label, pick, controls.tab, INK, chosen=asset == self._asset.value, why_not=busy)
        for left, width, caption in ((16, 360, "It makes"), (396, 350, "Held by"), (766, 270, "It lasts")):
            ui.label((x + left, y + 94, width, 30), caption.upper(), 18, DIM, Face.BOLD, CENTRE)
        holders = [self._holder.to(_beside(state.holders, holder, step)) for step in (-1, 1)]
        stepper(ui, (x + 396, y + 126, 350, 58), state.name_of(holder), "holder", holders, (busy, busy))
        rounds = [self._rounds.to(_beside(_DURATIONS, self._rounds.value, step)) for step in (-1, 1)]
        stepper(ui, (x + 766, y + 126, 270, 58), words.lasting(self._rounds.value), "duration", rounds, (busy, busy))
        sides = state.size_for(actor.level)
        share = float(rolls.chance_to_create(state))
        sum_ = f"d20 + {actor.level} − {target.level}, needs {rolls.TO_CREATE}"
        says = f"{percent(share)} to make a d{sides}: {sum_}"
        ui.picture((x + 1052, y + 14, 334, 172), sums.paint_prospect, sides, share, sum_, says=says)


def _beside(ring: tuple[T, ...], now: T, step: int) -> T:
    return ring[(ring.index(now) + step) % len(ring)]
