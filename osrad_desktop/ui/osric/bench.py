"""What the actor is about to do: the numbers of an attack or a save, or the story of a bonus die."""

from functools import partial
from typing import TYPE_CHECKING

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE, RIGHT
from osrad_desktop.art.meters import percent
from osrad_desktop.art.osric import sums
from osrad_desktop.art.theme import BONE, DIM, INK, SUN, Face
from osrad_desktop.engine.osric import notation, rolls
from osrad_desktop.engine.osric.bonus import user_of, why_not_commit
from osrad_desktop.engine.osric.rolls import Allow, Attack, Save
from osrad_desktop.engine.osric.state import MODIFIERS, NEEDED, ROUNDS, Area, Deed, Holder
from osrad_desktop.engine.record import NOTE_LIMIT, Refusal
from osrad_desktop.engine.referee import why_not_now
from osrad_desktop.play.osric import words
from osrad_desktop.ui.kit.commands import Catch
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osric.felt import AREAS, BENCH
from osrad_desktop.ui.osric.rulings import stepper

if TYPE_CHECKING:
    from osrad_desktop.ui.osric.screen import OsricScreen

_TABS = ((Deed.CREATE, "Make a die", "B"), (Deed.ATTACK, "Attack", "A"), (Deed.SAVE, "Save", "S"))
_GO = {Deed.CREATE: "Allow it", Deed.ATTACK: "Strike", Deed.SAVE: "Try the save"}
# Each area's boxes: the name of the number, and its caption.
_BOXES = {
    Area.ATTACK: (("Attack modifier", "added to the d20"),),
    Area.DAMAGE: (("Damage dice", "rolled on a hit"),),
    Area.DEFENSE: (("Needed to hit", "needed to hit them"),),
    Area.SAVE: (("Save modifier", "added"), ("Needed to save", "needed")),
}
_ROLLED_WITH: dict[Deed, tuple[str, ...]] = {
    Deed.ATTACK: ("Attack modifier", "Damage dice", "Needed to hit"),
    Deed.SAVE: ("Save modifier", "Needed to save"),
}
_DURATIONS = (*ROUNDS, None)


class Bench:
    def __init__(self, screen: "OsricScreen") -> None:
        self.screen = screen
        self.ui = screen.ui
        self._story = screen.presenter.draft("story")
        self.deed = Deed.CREATE if self._story.text else Deed.ATTACK
        self._usual_terms()

    def forget_story(self) -> None:
        self._story = self.screen.presenter.draft("story")
        self._usual_terms()

    def _usual_terms(self) -> None:
        self._asset = True
        self._rounds: int | None = 1
        self._holder: Holder | None = None

    def follow(self) -> None:
        if self.screen.shown.idle and (told := self._story.saved):
            # Its roll was called off, so the story is a draft again.
            self._story = self.screen.presenter.draft("story")
            self._story.set(told)
        match self.screen.shown.prompt:
            case rolls.RollToCreate(story, asset, holder, rounds):
                self.deed = Deed.CREATE
                self._story = self.screen.presenter.draft("story", story)
                self._asset = asset
                self._holder = holder
                self._rounds = rounds
            case rolls.RollToSave():
                self.deed = Deed.SAVE
            case rolls.RollToHit() | rolls.RollDamage():
                self.deed = Deed.ATTACK
            case _ if self.screen.shown.target_id is None and self.deed is Deed.CREATE:
                self.deed = Deed.ATTACK

    def compose(self) -> None:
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
                self._area(area, rect)

    def go_button(self, rect: Rect) -> None:
        why_not = rolls.why_not_act(self.screen.shown, self.deed)
        self.ui.button(rect, _GO[self.deed], self._go, controls.main_button, key="Space", why_not=why_not)

    def _turn_to(self, deed: Deed) -> None:
        self.deed = deed
        self.ui.refresh()

    def _go(self) -> None:
        try:
            answer = (
                Allow(self._story.text, self._asset, self._held_by(), self._rounds)
                if self.deed is Deed.CREATE
                else self._roll()
            )
        except Refusal as refusal:
            self.ui.tell(str(refusal))
        else:
            used = [self._story] if self.deed is Deed.CREATE else map(self._number, _ROLLED_WITH[self.deed])
            self.screen.send(answer, *used)

    def _roll(self) -> Attack | Save:
        def number(name: str, allowed: range, blank: str = "") -> int:
            return notation.read_number(self._text(name).strip() or blank, f"“{name}”", allowed)

        if self.deed is Deed.SAVE:
            return Save(number("Save modifier", MODIFIERS, "0"), number("Needed to save", NEEDED))
        return Attack(
            number("Attack modifier", MODIFIERS, "0"), number("Needed to hit", NEEDED), self._text("Damage dice")
        )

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

    def _number(self, name: str) -> Draft:
        """Each actor has their own, and a number to hit for each target."""
        state = self.screen.shown
        actor = self.screen.shown.actor
        remembered = {
            "Attack modifier": f"{actor.attack_modifier:+}",
            "Damage dice": actor.damage,
            "Needed to hit": str(actor.needs_to_hit(state.target_id)),
            "Save modifier": f"{actor.save_modifier:+}",
            "Needed to save": str(actor.save_needs),
        }[name]
        against = f"/{state.target_id}" if name == "Needed to hit" else ""
        return self.screen.presenter.draft(f"combatant/{actor.id}/{name}{against}", remembered)

    def _text(self, name: str) -> str:
        number = self._number(name)
        return number.text if self.screen.shown.idle else number.saved

    def _area(self, area: Area, rect: Rect) -> None:
        ui = self.ui
        state = self.screen.shown
        held = self.screen.felt.held
        (x, y, width, _) = rect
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
                ui.draft_field(room, name, self._number(name), notation.LONGEST + 1, style=(Face.BOLD, size, BONE))
            else:
                ui.label(room, self._text(name), size + 8, BONE, Face.BOLD)
            ui.label((room[0], y + 156, room[2], 30), caption, 19, DIM)

    def _held_by(self) -> Holder:
        """Unless the referee says otherwise, an asset is for the actor's side and a complication for the target."""
        state = self.screen.shown
        if self._holder and self._holder in state.holders:
            return self._holder
        return Holder(True, state.actor.side) if self._asset else Holder(False, state.target.id)

    def _set(self, **choices: object) -> None:
        vars(self).update(choices)
        self.ui.refresh()

    def _idea(self) -> None:
        ui = self.ui
        state = self.screen.shown
        (x, y, _, _) = BENCH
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
            pick = partial(self._set, _asset=asset)
            ui.button(rect, label, pick, controls.tab, INK, chosen=asset == self._asset, why_not=busy)
        for left, width, caption in ((16, 360, "It makes"), (396, 350, "Held by"), (766, 270, "It lasts")):
            ui.label((x + left, y + 94, width, 30), caption.upper(), 18, DIM, Face.BOLD, CENTRE)
        holders = [partial(self._set, _holder=_beside(state.holders, holder, step)) for step in (-1, 1)]
        stepper(ui, (x + 396, y + 126, 350, 58), state.name_of(holder), "holder", holders, (busy, busy))
        rounds = [partial(self._set, _rounds=_beside(_DURATIONS, self._rounds, step)) for step in (-1, 1)]
        stepper(ui, (x + 766, y + 126, 270, 58), words.lasting(self._rounds), "duration", rounds, (busy, busy))
        sides = state.size_for(actor.level)
        share = float(rolls.chance_to_create(state))
        sum_ = f"d20 + {actor.level} − {target.level}, needs {rolls.TO_CREATE}"
        says = f"{percent(share)} to make a d{sides}: {sum_}"
        ui.picture((x + 1052, y + 14, 334, 172), sums.paint_prospect, sides, share, sum_, says=says)


def _beside(ring: tuple[object, ...], now: object, step: int) -> object:
    return ring[(ring.index(now) + step) % len(ring)]
