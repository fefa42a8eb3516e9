"""What befalls the target or a group with no attack roll: saves, damage and healing."""

from collections.abc import Callable
from functools import partial
from statistics import fmean

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.osric import emblems
from osrad_desktop.art.osric.cards import Odds, paint_choice, paint_odds
from osrad_desktop.art.theme import DANGER, SUN, TEAL, VIOLET, Face
from osrad_desktop.engine.flow import Answer
from osrad_desktop.engine.notation import LONGEST
from osrad_desktop.engine.osric import health, notation, rolls
from osrad_desktop.engine.osric.damage import Harm
from osrad_desktop.engine.osric.saving import RollToSave, Save, source_of
from osrad_desktop.engine.osric.stat_block import HIT_POINTS, SaveKind
from osrad_desktop.engine.record import Refusal
from osrad_desktop.ui.kit.commands import Catch, Command
from osrad_desktop.ui.kit.picked import Picked
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osric.desk import CARDS, FIRST_TOOL, SECOND_TOOL, TYPED, Picks, Tab, read_override


class Saving:
    def __init__(self, picks: Picks) -> None:
        self.picks = picks
        self.screen = picks.screen
        self.ui = picks.screen.ui
        self._kind = Picked(SaveKind.SPELLS, self.ui.refresh)
        self._half = Picked(False, self.ui.refresh)
        self._damage = self.screen.presenter.draft("save/damage")
        self._needed = self.screen.presenter.draft("save/needed")

    def pick_next(self) -> None:
        kinds = list(SaveKind)
        self._kind.value = kinds[(kinds.index(self._kind.value) + 1) % len(kinds)]

    def main(self) -> Command:
        many = len(self.picks.group)
        go = partial(self.picks.act, self._save, self._damage, self._needed)
        return Command(f"{many} saves" if many > 1 else "Try the save", go, why_not=self.picks.why_no_group)

    def compose(self) -> None:
        ui = self.ui
        (x, y, width, height) = CARDS
        self.picks.compose_modifier()
        says = "Override the number needed"
        ui.draft_field(SECOND_TOOL, "Override (O)", self._needed, 3, style=TYPED, key="O", says=says)
        for kind, rect in zip(SaveKind, columns((x, y, width - 344, height), len(SaveKind), 8), strict=True):
            odds = self._odds(kind)
            command = Command(kind.short, self._kind.to(kind), hint=kind.value, says=f"{kind.value}: {odds.needed}")
            ui.press(rect, command, paint_odds, odds, chosen=kind is self._kind.value)
        left = x + width - 332
        ui.draft_field((left, y, 332, 76), "Damage, if any (F)", self._damage, LONGEST, style=TYPED, key="F")
        half, trap = columns((left, y + 84, 332, 76), 2, 8)
        hint = "Those who save take half of the damage."
        ui.button(half, "Half", self._half.to(not self._half.value), controls.tab, chosen=self._half.value, hint=hint)
        self.picks.compose_trap(trap)

    def _save(self) -> Save:
        picks = self.picks
        terms = (picks.modifier, read_override(self._needed.text), self._damage.text, self._half.value, picks.trap)
        return Save(self._kind.value, picks.group_ids, *terms)

    def _odds(self, kind: SaveKind) -> Odds:
        """For a group, the range of their numbers and the share of them that can be expected to save."""
        state = self.screen.shown
        picks = self.picks
        unknown = Odds(kind.short, "?", "", None)
        try:
            needed = read_override(self._needed.text)
        except Refusal:
            return unknown
        source = source_of(state, picks.group, picks.trap)
        roll = RollToSave(picks.group_ids, kind, picks.modifier, needed, source)
        numbers = {one.id: number for one in picks.group if (number := roll.needed_by(one)) is not None}
        if not numbers or len(numbers) < len(picks.group):
            return unknown
        share = fmean(rolls.chance(picks.modifier, number, roll.uses_of(state, who)) for who, number in numbers.items())
        span = sorted({min(numbers.values()), max(numbers.values())})
        return Odds(kind.short, "–".join(map(str, span)), "", share)


class Harming:
    def __init__(self, picks: Picks) -> None:
        self.picks = picks
        self.screen = picks.screen
        self.ui = picks.screen.ui
        self._amount = self.screen.presenter.draft("amount")

    def main(self) -> Command:
        return Command("Deal damage", self._hurt, why_not=self.picks.why_no_group)

    def compose(self) -> None:
        ui = self.ui
        picks = self.picks
        state = self.screen.shown
        group = picks.group
        nobody = picks.why_no_group
        (x, y, width, height) = CARDS
        ui.label(FIRST_TOOL, "Press whom", 30, SUN, Face.MARKER, CENTRE)
        picks.compose_trap(SECOND_TOOL)
        ui.label((x, y, 340, 64), "Such as 5, or 2d6", 32, SUN, Face.MARKER)
        ui.draft_field(
            (x, y + 68, 340, height - 68),
            "How much?",
            self._amount,
            LONGEST,
            self._hurt,
            TYPED,
            grab=not self._amount.text,
            catch=Catch.EVERYTHING,
            escaped=partial(picks.turn_to, Tab.ATTACK),
        )
        heal, correct, fall = columns((x + 352, y, width - 352, height), 3, 12)
        unhurt = [health.why_not_heal(state, one.id) for one in group]
        why_not = nobody or (unhurt[0] if all(unhurt) else None)
        command = Command("Heal", self._heal, "L", why_not)
        ui.press(heal, command, paint_choice, emblems.HEART, TEAL, "That many hit points come back")
        command = Command("Set", self._correct, "E", nobody, says="Set hit points")
        ui.press(correct, command, paint_choice, emblems.HEART, VIOLET, "That many are left")
        rising = bool(group) and all(one.fallen for one in group)
        action = partial(self._each, lambda who: health.SetFallen(who, not rising), picks.group_ids)
        command = Command("Rise" if rising else "Fall", action, "F", nobody)
        detail = "Back in the fight" if rising else "Asleep, held or slain"
        ui.press(fall, command, paint_choice, emblems.BURST, DANGER, detail)

    def _hurt(self) -> None:
        picks = self.picks
        if picks.group:
            picks.act(partial(Harm, self._amount.text, picks.group_ids, picks.trap), self._amount)

    def _heal(self) -> None:
        text = self._amount.text
        hurt = tuple(who for who in self.picks.group_ids if not health.why_not_heal(self.screen.shown, who))
        self._each(lambda who: health.Heal(who, notation.read_number(text, "Healing", HIT_POINTS)), hurt)

    def _correct(self) -> None:
        left = partial(notation.read_number, self._amount.text, "Hit points", health.HIT_POINTS_LEFT)
        self._each(lambda who: health.SetHitPoints(who, left()), self.picks.group_ids)

    def _each(self, answer: Callable[[int], Answer], group: tuple[int, ...]) -> None:
        if all(self.picks.act(partial(answer, who), self._amount) for who in group):
            self.picks.turn_to(Tab.ATTACK)
