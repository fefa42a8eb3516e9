"""A test: its terms and its chance, the pick of die, and last words."""

from collections.abc import Callable
from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.ouroboros import plaques
from osrad_desktop.art.ouroboros.fighters import figure_of
from osrad_desktop.art.ouroboros.hero import paint_hero
from osrad_desktop.art.people.bestiary import paint_figure
from osrad_desktop.art.theme import SUN, Face
from osrad_desktop.engine.ouroboros.character import TOP_LEVEL, Ally, Character, Stat, Ware
from osrad_desktop.engine.ouroboros.state import Adventure
from osrad_desktop.engine.ouroboros.testing import D12, KeepDie, PickDie, RollTrial, SetTerms, Trial, Try, UseAdvantage
from osrad_desktop.engine.ouroboros.wounds import Declare, LastWords
from osrad_desktop.engine.record import NOTE_LIMIT, replace
from osrad_desktop.play.ouroboros.flavour import STATS
from osrad_desktop.play.ouroboros.words import chance_words, trial_words
from osrad_desktop.ui.kit.commands import Catch, Command
from osrad_desktop.ui.kit.layout import Block, Rect, centred, column, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.ouroboros.desk import Desk, Host
from osrad_desktop.ui.referee.places import DESK, MAIN, grown

_EDGES = {1: "Two dice, and the player picks.", 0: "One die.", -1: "Two dice, and the referee picks."}
_FIGURE: Rect = (24, 270, 380, 450)
_ODDS: Rect = (420, 270, 1004, 450)
_TERMS: Rect = (1440, 270, 456, 450)
_SPEECH: Rect = (420, 290, 1300, 380)
_ADVANTAGES_IN_SIGHT = 4
_ROW = 76


def stat_test(state: Adventure, one: Character, stat: Stat, send: Callable[[Try], object]) -> Command:
    test = Try(one.id, stat)
    label = f"Test {one.name}’s {stat}: {one.stats[stat.place]}"
    return Command(label, partial(send, test), "", test.why_not(state), "Test {}, for {}.".format(*STATS[stat]))


class _CloseUp(Desk):
    """It has the scene to itself until it is answered, and then gives way to what comes of that."""

    @property
    def owns_action(self) -> bool:  # type: ignore[override]
        return bool(self.state.agenda)

    def figure(self, who: int) -> None:
        one = self.state.character(who)
        if isinstance(one, Ally):
            self.ui.picture(_FIGURE, paint_figure, figure_of(one))
        else:
            self.ui.picture(_FIGURE, paint_hero, one)

    def odds(self, trial: Trial) -> None:
        state = self.state
        chance = chance_words(trial.chance(state))
        passing = tuple(trial.passes(state, face) for face in D12)
        why = f"{trial.stat} {trial.target(state)}"
        why += f", less {added} for its level" if (added := trial.added(state)) else ""
        says = f"Roll {sum(passing)} or under ({why}): {chance} to succeed"
        self.figure(trial.who)
        self.ui.picture(_ODDS, plaques.paint_odds, trial.stat, chance, passing, why, says=says)


class Testing(_CloseUp):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._page = self.picked(0)

    def compose(self) -> None:
        state = self.state
        assert isinstance(state.prompt, RollTrial)
        trial = state.prompt.trial
        one = state.character(trial.who)
        using = f"Using {habit.advantage.name}. " if (habit := trial.habit(state)) else ""
        heavy = "Heavy armour. " if one.has(Ware.HEAVY) else ""
        self.heading(trial_words(one.name, trial), f"{using}{heavy}{_EDGES[trial.edge(state)]}")
        self.odds(trial)
        named = self._named(trial)
        level, edges = self._terms(trial, one)
        column(*named, edges, level, gap=12).put(grown(_TERMS, (len(named) + 1) * (_ROW + 12) + 130))
        self.host.roll_button(MAIN)
        self.call_off()

    def _named(self, trial: Trial) -> list[Block]:
        parts = Parts(self.ui)
        habit = trial.habit(self.state)
        cards = []
        for number, own in enumerate(trial.offered(self.state), start=1):
            used = bool(habit and habit.advantage == own)
            flip = partial(self.host.send, UseAdvantage("" if used else own.name))
            hint = "It is remembered for this kind of test, until it is pressed again."
            command = Command(own.name, flip, str(number) if number < 10 else "", hint=hint, says=f"Use {own.name}")
            cards.append(parts.card(command, plaques.paint_knack, own.stat, chosen=used).tall(_ROW))
        if len(cards) <= _ADVANTAGES_IN_SIGHT:
            return cards
        pages = [cards[at : at + _ADVANTAGES_IN_SIGHT - 1] for at in range(0, len(cards), _ADVANTAGES_IN_SIGHT - 1)]
        more = Command("More advantages", self._page.to(self._page.value + 1), "M")
        return [*pages[self._page.value % len(pages)], parts.card(more, controls.under_button).tall(_ROW)]

    def _terms(self, trial: Trial, one: Character) -> tuple[Block, Block]:
        parts = Parts(self.ui)
        terms = SetTerms(trial.level, trial.advantage, trial.disadvantage)

        def setting(**changes: int) -> Callable[[], object]:
            return partial(self.host.send, replace(terms, **changes))  # type: ignore[arg-type]

        def stepper(rect: Rect) -> None:
            self.stepper(rect, "Level", trial.level, (1, TOP_LEVEL), lambda level: setting(level=level)())

        heavy = "Heavy armour gives disadvantage until it is taken off." if one.has(Ware.HEAVY) else None
        better = Command("Advantage", setting(advantage=not trial.advantage), "A", hint="One that the referee grants.")
        worse = Command("Disadvantage", setting(disadvantage=not trial.disadvantage), "D", heavy)
        edges = row(
            parts.card(better, plaques.paint_term, True, chosen=trial.advantage),
            parts.card(worse, plaques.paint_term, False, chosen=trial.disadvantage or bool(heavy)),
            gap=12,
        )
        return Block(stepper).tall(_ROW), edges


class Picking(_CloseUp):
    def compose(self) -> None:
        state = self.state
        prompt = state.prompt
        assert isinstance(prompt, PickDie)
        parts = Parts(self.ui)
        trial = prompt.trial
        name = state.character(trial.who).name
        suggested = prompt.suggested(state)
        self.heading(f"{name if trial.edge(state) > 0 else 'The referee'} picks a die", trial_words(name, trial))
        self.odds(trial)
        dice = []
        for number, face in enumerate(prompt.faces, start=1):
            passes = trial.passes(state, face)
            says = f"The {face}, which {'succeeds' if passes else 'fails'}"
            keep = Command(f"The {face}", partial(self.host.send, KeepDie(face)), str(number), says=says)
            dice.append(
                parts.card(keep, plaques.paint_die_card, face, passes, self.ui.finish, chosen=face == suggested)
            )
        row(*dice).put(DESK)
        self.main(f"Keep the {suggested}", partial(self.host.send, KeepDie(suggested)))


class Declaring(_CloseUp):
    def compose(self) -> None:
        prompt = self.state.prompt
        assert isinstance(prompt, LastWords)
        ui = self.ui
        words = self.draft(f"character/{prompt.who}/last words")
        say = partial(self.host.send, Declare(words.text), words)
        self.heading(f"{self.state.character(prompt.who).name} has one breath left", "The journal will keep it.")
        self.figure(prompt.who)
        ui.picture(_SPEECH, plaques.paint_speech, words.text.strip() or ". . .")

        def field(rect: Rect) -> None:
            asks = "A dying declaration, then Enter"
            style = (Face.MARKER, 40, SUN)
            ui.draft_field(rect, asks, words, NOTE_LIMIT, say, style, grab=True, catch=Catch.EVERYTHING)

        centred(Block(field).tall(110)).put(DESK)
        self.main("Say it" if words.text.strip() else "Go in silence", say)
