"""The actor's attacks, as cards with the number needed and the chance."""

from functools import partial

from osrad_desktop.art.draw import LEFT
from osrad_desktop.art.osric.cards import Odds, paint_odds
from osrad_desktop.art.theme import BONE, SUN, Face
from osrad_desktop.engine.osric import rolls
from osrad_desktop.engine.osric.attacks import Attack, chance_to_hit, uses_to_hit
from osrad_desktop.engine.osric.bonus import uses
from osrad_desktop.engine.osric.state import Area, Deed
from osrad_desktop.engine.osric.unknowns import Override
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.chances import percent
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osric.desk import CARDS, SECOND_TOOL, TYPED, Picks, read_override


class Attacking:
    def __init__(self, picks: Picks) -> None:
        self.picks = picks
        self.screen = picks.screen
        self.ui = picks.screen.ui

    @property
    def weapon(self) -> int:
        actor = self.screen.shown.actor
        picked = self.picks.weapon
        return picked if picked is not None and picked < len(actor.weapons) else actor.next_weapon

    def pick_next(self) -> None:
        self.picks.weapon = (self.weapon + 1) % len(self.screen.shown.actor.weapons)

    def main(self) -> Command:
        why_not = rolls.why_not_act(self.screen.shown, Deed.ATTACK)
        return Command("Strike", partial(self._strike, self.weapon), why_not=why_not)

    def compose(self) -> None:
        state = self.screen.shown
        if state.target_id is None:
            self.ui.label(CARDS, "Nobody stands against them.", 44, SUN, Face.MARKER)
            return
        self.picks.compose_modifier()
        self.compose_override(SECOND_TOOL)
        many = len(state.actor.weapons)
        cells = columns(CARDS, max(3, many))
        for place in range(many):
            self._card(place, cells[place])
        if many < len(cells):
            (x, y, _, height) = cells[many]
            self._explain((x + 8, y, CARDS[0] + CARDS[2] - x - 8, height))

    def compose_override(self, rect: Rect) -> None:
        state = self.screen.shown
        needed = state.actor.override(state.target_id)
        name = f"needs/{state.actor_id}/{state.target_id}"
        draft = self.screen.presenter.draft(name, "" if needed is None else str(needed), self._override)
        says = "Override the number needed"
        self.ui.draft_field(rect, "Override (O)", draft, 3, draft.settle, TYPED, key="O", says=says)

    def _override(self, text: str) -> bool:
        try:
            needed = read_override(text)
        except Refusal as refusal:
            self.ui.tell(str(refusal))
            return False
        return self.screen.send(Override(needed))

    def _card(self, place: int, rect: Rect) -> None:
        state = self.screen.shown
        actor = state.actor
        weapon = actor.weapons[place]
        needed = actor.needs_to_hit(state.target)
        chance = chance_to_hit(state, place, self.picks.modifier)
        share = None if chance is None else float(chance)
        bonus = weapon.modifier + self.picks.modifier
        title = f"{weapon.name}{f' {bonus:+}' if bonus else ''}{' (used)' if place in actor.swung else ''}"
        odds = Odds(title, "?" if needed is None else str(needed), weapon.damage, share)
        outlook = "" if share is None else f", {percent(share)}"
        says = f"{weapon.name}: needs {odds.needed}{outlook}, damage {weapon.damage or 'unknown'}"
        command = Command(weapon.name, partial(self._strike, place), says=says)
        self.ui.press(rect, command, paint_odds, odds, chosen=place == self.weapon)

    def _explain(self, rect: Rect) -> None:
        """Where the number comes from, and which bonus dice count."""
        state = self.screen.shown
        actor = state.actor
        target = state.target
        (x, y, width, height) = rect
        if actor.override(target.id) is not None:
            source = "The referee's number."
        elif actor.needs_to_hit(target) is None:
            source = "Missing numbers are asked for."
        else:
            source = f"{actor.block.thac0}, less armour class {target.block.armour_class}."
        counted = uses_to_hit(state) + uses(state, actor, Area.DAMAGE, target)
        dice = ", ".join(f"{'+' if use.worth(1) > 0 else '−'}d{use.die.sides} {use.area.value}" for use in counted)
        lines = [source, f"Bonus dice: {len(counted)}" if len(counted) > 2 else dice]
        advice = "Now press the target" if self.picks.aiming else "Press who acts, then on whom"
        self.ui.label((x, y, width, 60), advice, 38, SUN, Face.MARKER)
        self.ui.paragraph((x + 4, y + 60, width - 4, height - 70), "\n".join(filter(None, lines)), 30, BONE, align=LEFT)

    def _strike(self, weapon: int) -> None:
        self.picks.act(partial(Attack, weapon, self.picks.modifier))
