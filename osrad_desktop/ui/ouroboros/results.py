"""What a depletion, treasure and an obstacle offer."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.ouroboros import offers
from osrad_desktop.art.ouroboros.scene import paint_spur
from osrad_desktop.art.theme import SUN, Face
from osrad_desktop.engine.ouroboros.character import Item, Stat
from osrad_desktop.engine.ouroboros.results import (
    NEEDS,
    Award,
    GoWithout,
    MeetNeed,
    Tackle,
    WaveAway,
    fits,
    supplies,
)
from osrad_desktop.engine.ouroboros.state import Find
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.play.ouroboros import room_words, words
from osrad_desktop.play.ouroboros.flavour import STATS
from osrad_desktop.play.ouroboros.ledger_words import prizes
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.ouroboros.desk import BOTH, LOWER, MAIN, SECOND, UPPER, Desk, Host

_SUPPLIES_SHOWN = 4


class Result(Desk):
    def announce(self, what_now: str) -> None:
        prompt = room_words.prompt(self.state)
        self.heading(words.FINDS[self.state.found])
        self.ui.picture((30, 196, 1390, 150), paint_spur, what_now, prompt, says=f"{what_now} {prompt}")

    def wave_away(self, label: str) -> None:
        self.deed(SECOND, label, WaveAway(), controls.under_button, key="X")


class Depleting(Result):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.first = self.picked(0)

    def compose(self) -> None:
        need = self.state.found
        held = supplies(self.state, need)
        self.announce("Use something up, or go without." if held else "Every pack is empty.")
        first = self.first.value if self.first.value < len(held) else 0
        shown = held[first : first + _SUPPLIES_SHOWN]
        more = len(held) > _SUPPLIES_SHOWN
        rooms = iter(columns(BOTH, max(4, len(shown) + 1 + more), 12))
        best = held[0] if held and fits(held[0][0].items[held[0][1]], need) else None
        for number, (one, slot) in enumerate(shown, start=1):
            item = one.items[slot]
            label = f"Use up {one.name}’s {item.name}"
            looks = (offers.paint_supply, item, one, fits(item, need))
            use = MeetNeed(one.id, slot)
            self.deed(next(rooms), label, use, *looks, key=str(number), chosen=(one, slot) == best, hint=label)
        if more:
            turn = self.first.to(first + _SUPPLIES_SHOWN)
            self.ui.button(next(rooms), "More", turn, offers.paint_option, f"{len(held)} in all", key="N")
        self.deed(next(rooms), "Go without", GoWithout(), offers.paint_option, "It is noted", key="W")
        if best:
            self.deed(MAIN, "Use it up", MeetNeed(best[0].id, best[1]), controls.big_button, key="Space")
        elif need in (Find.REST, Find.LATRINE):
            self.deed(MAIN, "Stop for it", WaveAway(), controls.big_button, key="Space")
        else:
            self.deed(MAIN, "Go without", GoWithout(), controls.big_button, key="Space")
        self.wave_away("Wave it away")


class Awarding(Result):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        # What a prompt has described is the first item, after the step of wealth.
        self.prize = self.picked(1 if room_words.prompt(self.state) else 0)
        self.heir = self.picked(0)
        self.typed = self.draft("treasure")

    def compose(self) -> None:
        ui = self.ui
        living = self.state.living
        self.announce("Pick the prize, and who is to have it.")
        choices = (None, *prizes(self.state))
        own = Item(self.typed.text) if self.typed.text.strip() else None
        heir = living[self.heir.value % len(living)]
        award = Award(heir.id, own or choices[self.prize.value])
        give = partial(self.host.send, award, self.typed)
        *rooms, last = columns(UPPER, len(choices) + 1, 12)
        for place, (item, room) in enumerate(zip(choices, rooms, strict=True)):
            label = item.name if item else "A step of wealth"
            chosen = not own and place == self.prize.value
            pick = partial(self._pick, place)
            ui.button(room, label, pick, offers.paint_prize, item, key=str(place + 1), chosen=chosen)
        ui.draft_field(last, "Something else", self.typed, NAME_LIMIT, give, (Face.MARKER, 28, SUN), key="4")
        for place, (one, room) in enumerate(zip(living, columns(LOWER, max(4, len(living)), 12), strict=False)):
            hint = f"{one.name}: {one.wealth.word}, and {len(one.items)} in the pack."
            ui.button(
                room, f"To {one.name}", self.heir.to(place), offers.paint_heir, one, chosen=one is heir, hint=hint
            )
        ui.offer(Command("To the one before", self.heir.to(self.heir.value - 1), "Left"))
        ui.offer(Command("To the next", self.heir.to(self.heir.value + 1), "Right"))
        self.main("Award it", give, award.why_not(self.state))
        self.wave_away("Leave it")

    def _pick(self, place: int) -> None:
        self.typed.clear()
        self.prize.pick(place)


class Tackling(Result):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.stat = self.picked(Stat.ST)

    def compose(self) -> None:
        state = self.state
        stat = self.stat.value
        x, y, width, height = BOTH
        self.announce("Who will try to get past it?")
        for other in Stat:
            tab = (x, y + 77 * other.place, 210, 68)
            self.ui.button(tab, STATS[other][0], self.stat.to(other), offers.paint_idea, chosen=other is stat)
        for label, key, step in (("The stat above", "Up", -1), ("The stat below", "Down", 1)):
            self.ui.offer(Command(label, self.stat.to(list(Stat)[(stat.place + step) % len(Stat)]), key))
        tries = [Tackle(one.id, stat) for one in state.living]
        best = max(tries, key=lambda tackle: tackle.trial.chance(state))
        rooms = columns((x + 222, y, width - 222, height), max(4, len(tries)), 12)
        for number, (one, tackle, room) in enumerate(zip(state.living, tries, rooms, strict=False), start=1):
            chance = words.chance_words(tackle.trial.chance(state))
            label = f"{one.name} tries: {chance}"
            self.deed(room, label, tackle, offers.paint_volunteer, one, chance, key=str(number), chosen=tackle is best)
        self.deed(MAIN, f"Test {stat}", best, controls.big_button, key="Space")
        self.wave_away("Find a way round")


OFFERS: dict[Find, type[Desk]] = {**dict.fromkeys(NEEDS, Depleting), Find.TREASURE: Awarding, Find.OBSTACLE: Tackling}
