"""A test: its terms and its chance, the pick of die, and last words."""

from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.ouroboros.cards import paint_choice, paint_odds
from osrad_desktop.art.theme import DANGER, DIM, SUN, TEAL, Face
from osrad_desktop.engine.ouroboros.character import TOP_LEVEL, Ware
from osrad_desktop.engine.ouroboros.testing import D12, KeepDie, PickDie, RollTrial, SetTerms
from osrad_desktop.engine.ouroboros.wounds import Declare, LastWords
from osrad_desktop.engine.record import NOTE_LIMIT, replace
from osrad_desktop.play.ouroboros.words import chance_words, trial_words
from osrad_desktop.ui.kit.commands import Catch
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.ouroboros.desk import BOTH, MAIN, Desk

_EDGES = {1: "Two dice, and the player picks.", 0: "One die.", -1: "Two dice, and the referee picks."}


class Testing(Desk):
    def compose(self) -> None:
        prompt = self.state.prompt
        assert isinstance(prompt, RollTrial)
        ui = self.ui
        state = self.state
        trial = prompt.trial
        send = self.host.send
        one = state.character(trial.who)
        terms = SetTerms(trial.level, trial.advantage, trial.disadvantage)
        added = f" Add {trial.added(state)}." if trial.added(state) else ""
        self.heading(
            trial_words(one.name, trial), f"{_EDGES[trial.edge(state)]}{added} Needs {trial.target(state)} or under."
        )
        chance = chance_words(trial.chance(state))
        passing = tuple(trial.passes(state, face) for face in D12)
        ui.picture((46, 464, 480, 126), paint_odds, chance, passing, says=f"{chance} to succeed")
        level, better, worse = columns((560, 466, 864, 58), 3, 12)
        self.stepper(level, "Level", trial.level, (1, TOP_LEVEL), lambda level: send(replace(terms, level=level)))
        flip = partial(send, replace(terms, advantage=not trial.advantage))
        ui.button(better, "Advantage", flip, controls.toggle_chip, key="A", chosen=trial.advantage)
        heavy = "Heavy armour always gives disadvantage." if one.has(Ware.HEAVY) else None
        flip = partial(send, replace(terms, disadvantage=not trial.disadvantage))
        chosen = trial.disadvantage
        ui.button(
            worse, "Disadvantage", flip, controls.toggle_chip, key="D", chosen=chosen or bool(heavy), why_not=heavy
        )
        known = ", ".join(advantage.name for advantage in one.advantages if advantage.stat is trial.stat)
        reminder = f"Advantages in {trial.stat}: {known}." if known else f"No advantage is tied to {trial.stat}."
        ui.label((560, 534, 864, 58), f"{reminder} {heavy or ''}", 22, DIM)
        self.host.roll_button(MAIN)
        self.call_off()


class Picking(Desk):
    def compose(self) -> None:
        prompt = self.state.prompt
        assert isinstance(prompt, PickDie)
        state = self.state
        trial = prompt.trial
        name = state.character(trial.who).name
        suggested = prompt.suggested(state)
        self.heading(f"{name if trial.edge(state) > 0 else 'The referee'} picks a die", trial_words(name, trial))
        for number, (face, rect) in enumerate(zip(prompt.faces, columns(BOTH, 2), strict=True), start=1):
            look = ("It succeeds", TEAL) if trial.passes(state, face) else ("It fails", DANGER)
            keep = partial(self.host.send, KeepDie(face))
            self.ui.button(rect, f"The {face}", keep, paint_choice, *look, key=str(number), chosen=face == suggested)
        self.main(f"Keep the {suggested}", partial(self.host.send, KeepDie(suggested)))


class Declaring(Desk):
    def compose(self) -> None:
        prompt = self.state.prompt
        assert isinstance(prompt, LastWords)
        self.heading(f"{self.state.character(prompt.who).name} has one breath left", "The journal will keep it.")
        words = self.draft(f"character/{prompt.who}/last words")
        say = partial(self.host.send, Declare(words.text), words)
        room = (44, 486, 1380, 86)
        style = (Face.MARKER, 32, SUN)
        asks = "A dying declaration, then Enter"
        self.ui.draft_field(room, asks, words, NOTE_LIMIT, say, style, grab=True, catch=Catch.EVERYTHING)
        self.main("Say it" if words.text.strip() else "Go in silence", say)
