"""A game in progress: answer, save, undo."""

from random import Random
from typing import Generic, NamedTuple

from osrad_desktop.engine.flow import Action, Answer, Aside, Beat, Event, Faces, S, Throw, advance
from osrad_desktop.engine.record import Illegal, Refusal
from osrad_desktop.play.saves import Rules, SavedGame, Saves, Tray, Undoable

UNDO_DEPTH = 100


class Turn(NamedTuple):
    """Who an answer is from, and the step of the game that it was given at. No seat is the whole table."""

    seat: int | None
    step: int


def _app_rolled(answer: Answer) -> bool:
    return isinstance(answer, Faces) and not answer.typed


class Table(Generic[S]):
    """Every answer is saved before its events are handed back, so what is shown is never lost or rolled anew."""

    def __init__(self, rules: Rules[S], game: SavedGame[S], saves: Saves | None, dice: Random) -> None:
        self.rules = rules
        self.game = game
        self.dice = dice
        self._saves = saves
        # A roll that could not be saved, and the state that asked for it.
        self._unsaved: tuple[S, Faces] | None = None
        self._undone: list[tuple[Answer, ...]] = []
        # It rises with an undo too, so that no step's number is ever used twice.
        self._step = game.steps
        # A resumed game's log is read when it is first asked for.
        self._log: list[tuple[Event, ...]] | None = None if game.steps else []

    @classmethod
    def start(cls, rules: Rules[S], state: S, saves: Saves | None, dice: Random) -> "Table[S]":
        return cls(rules, SavedGame(saves.add(rules, state) if saves else 0, state), saves, dice)

    @classmethod
    def resume(cls, rules: Rules[S], game_id: int, saves: Saves, dice: Random) -> "Table[S]":
        return cls(rules, saves.load(rules, game_id), saves, dice)

    @property
    def state(self) -> S:
        return self.game.state

    @property
    def log(self) -> list[Event]:
        if self._log is None:
            assert self._saves
            self._log = self._saves.events(self.rules, self.game.id)
        return [event for step in self._log for event in step]

    @property
    def turn(self) -> Turn:
        """What an answer to the waiting prompt must carry."""
        prompt = self.state.prompt
        return Turn(prompt.whose(self.state) if prompt else None, self._step)

    def why_not_answer(self, answer: Answer, turn: Turn) -> str | None:
        """An action sits beside the prompt, so any seat may send one."""
        seat, step = self.turn
        if turn.step != step:
            return "The game has moved on since that was sent."
        return None if seat in (None, turn.seat) or isinstance(answer, Action) else "It is not that seat's turn."

    def answer(self, answer: Answer) -> tuple[Beat[S], ...]:
        beats = self._take(answer)
        if not isinstance(answer, Aside):
            self._undone.clear()
        return beats

    def roll(self) -> tuple[Beat[S], ...]:
        """Answer the waiting roll with the app's dice."""
        prompt = self.state.prompt
        if not isinstance(prompt, Throw):
            raise Illegal("There is nothing to roll.")
        if not self._unsaved or self._unsaved[0] != self.state:
            fated = self.rules.fated(self.state)
            dice = prompt.roll(self.state).sides
            self._unsaved = self.state, Faces(fated or tuple(self.dice.randint(1, sides) for sides in dice))
        beats = self.answer(self._unsaved[1])
        self._unsaved = None
        return beats

    def rolls_itself(self, state: S) -> bool:
        """Whether the game waits for a roll that nobody has to throw or type."""
        prompt = state.prompt
        return isinstance(prompt, Throw) and not prompt.roll(state).by_hand and not self.rules.real_dice(state)

    def keep_tray(self, tray: Tray) -> None:
        """If it cannot be saved now, it is with the next answer."""
        self.game = self.game._replace(tray=tray)
        if self._saves:
            self._saves.keep_tray(self.game.id, tray)

    def why_not_undo(self) -> str | None:
        if self._last_human_move() is not None:
            return None
        return "What the dice have said stands: undo stops at a roll." if self.game.steps else "Nothing to undo yet."

    def undo(self) -> None:
        """Go back to the last choice that a person made, past whatever bots and the app have done since."""
        at = self._last_human_move()
        if at is None:
            raise Illegal(self.why_not_undo())
        kept = self.game.undoable[:at]
        undone = self.game.undoable[at:]
        crossed = any(_app_rolled(move.answer) for move in undone)
        game = self.game._replace(state=undone[0].before, steps=self.game.steps - len(undone), undoable=kept)
        game = game._replace(take_backs=game.take_backs + crossed)
        if self._saves:
            self._saves.rewind(self.rules, game, len(undone))
        self.game = game
        self._step += 1
        if self._log is not None:
            del self._log[game.steps :]
        gone = tuple(move.answer for move in undone if not self._said_again(move.answer))
        # A roll that has been taken back is rolled afresh, and never redone.
        self._undone = [] if crossed else [*self._undone, gone]

    def _said_again(self, answer: Answer) -> bool:
        """An aside outlives an undo, unless what it spoke of has been taken back."""
        if not isinstance(answer, Aside):
            return False
        try:
            self._take(answer)
        except Refusal:
            return False
        return True

    def why_not_redo(self) -> str | None:
        return None if self._undone else "Nothing has been undone."

    def redo(self) -> tuple[Beat[S], ...]:
        if not self._undone:
            raise Illegal(self.why_not_redo())
        first, *bots_answers = self._undone[-1]
        beats = self._take(first)
        # If a save fails from here on, what was undone no longer follows from the state, and is dropped.
        still_undone = self._undone[:-1]
        self._undone = []
        for answer in bots_answers:
            beats += self._take(answer)
        self._undone = still_undone
        return beats

    def _last_human_move(self) -> int | None:
        moves = self.game.undoable
        for at, move in reversed(list(enumerate(moves))):
            if self._stands(move, moves[:at]):
                break
            if isinstance(move.answer, Aside):
                continue
            if isinstance(move.answer, Action) or self._for_a_person(move.before):
                return at
        return None

    def _for_a_person(self, state: S) -> bool:
        return not self.rules.bots_turn(state) and not self.rolls_itself(state)

    def _stands(self, move: Undoable[S], earlier: tuple[Undoable[S], ...]) -> bool:
        """Whether undo must stop at this move. Dice that rolled by themselves do not shut off a typed roll."""
        if not _app_rolled(move.answer) or self.rules.take_backs(self.state):
            return False
        typed = any(isinstance(answer, Faces) and answer.typed for _, answer in earlier)
        return not typed or self._for_a_person(move.before)

    def _take(self, answer: Answer) -> tuple[Beat[S], ...]:
        state, beats = advance(self.state, answer)
        move = Undoable(self.state, answer)
        earlier = self.game.undoable
        undoable = () if self._stands(move, earlier) else (*earlier, move)[-UNDO_DEPTH:]
        game = self.game._replace(state=state, steps=self.game.steps + 1, undoable=undoable)
        events = tuple(beat.event for beat in beats)
        if self._saves:
            self._saves.record(self.rules, game, answer, events)
        self.game = game
        if not isinstance(answer, Aside):
            self._step += 1
        if self._log is not None:
            self._log.append(events)
        return beats
