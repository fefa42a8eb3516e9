"""The game waits for someone to roll real dice."""

from osrad_desktop.art.osrad.casting import colour_of, face_of
from osrad_desktop.art.osrad.panels.speech import paint_speech
from osrad_desktop.engine.flow import Faces, Throw
from osrad_desktop.engine.osrad.attempt import ThrowPool
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.engine.osrad.state import Purpose, Rider, Weekend
from osrad_desktop.engine.record import count, forbid
from osrad_desktop.engine.typed_dice import LONGEST
from osrad_desktop.play.osrad.broadcast import Report
from osrad_desktop.play.osrad.words import spaced
from osrad_desktop.ui.dice.keypad import Keypad
from osrad_desktop.ui.kit.handset import Handset, Note, Press, Row, TextBox
from osrad_desktop.ui.osrad.turn.stage import TRAY, UNDER_MAIN, UPPER, Stage

_KEYS_ACROSS = 3


def _dice(sides: tuple[int, ...]) -> str:
    return count(len(sides), "die", "dice") if set(sides) == {6} else " and ".join(f"a d{most}" for most in sides)


class RealDiceStage(Stage):
    _words = ""

    def follow(self, state: Weekend) -> None:
        """The question stays up as it was asked."""

    def ask(self, state: Weekend) -> None:
        super().ask(state)
        assert isinstance(state.prompt, Throw)
        self.roll = state.prompt.roll(state)
        self._faces = draft = self.presenter.passing_draft("faces")
        self.keypad = Keypad(self.ui, self.roll.sides, draft, lambda faces: self.send(Faces(faces, typed=True)))

    def rider(self) -> Rider | None:
        state = self.state
        if isinstance(state.prompt, ThrowPool):
            return state.trying.rider
        return super().rider() if not state.sk8 or self.roll.purpose is Purpose.SURPRISE else state.sk8.legend

    def feature(self) -> int | None:
        return self.state.trying.call.feature if isinstance(self.state.prompt, ThrowPool) else None

    def report(self, shown: Weekend) -> Report:
        report = super().report(shown)
        return report.attempting(self.state) if isinstance(self.state.prompt, ThrowPool) else report

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        rider = self.rider()
        prompt = self.state.prompt
        dice = _dice(self.roll.sides)
        quote = f"For the {self.roll.purpose}"
        words = "Roll real dice, and enter what they show."
        if isinstance(prompt, ThrowPool):
            attempt = state.trying
            quote = sentence(attempt.call.name)
            if not attempt.call.freestyle:
                quote += f": {spaced(attempt.sequence)}"
            if self.roll.purpose is Purpose.REROLL:
                thrown = tuple(attempt.faces[die] for die in prompt.dice)
                kept = tuple(face for die, face in enumerate(attempt.faces) if die not in prompt.dice)
                words = f"Throw the {spaced(thrown)} again, and enter only those."
                if kept:
                    words += f" Keep {spaced(kept)}."
        self._words = f"{quote}. {words}"
        self.title(f"{state.name_of(rider)}, roll {dice}" if isinstance(rider, int) else f"Roll {dice}")
        face = None if rider is None else face_of(state, rider)
        ui.picture(UPPER, paint_speech, face, colour_of(rider), quote, words, says=self._words)
        self.keypad.compose(TRAY)
        self.side("Real dice", "Tap the faces, or type them. A slip can always be undone.")
        self.main("That is the roll", self.keypad.enter, self.keypad.why_not(), key="Enter")
        ui.button(UNDER_MAIN, "Use the app's dice", self.presenter.throw, hint="For this one roll.")

    def handset(self, seat: int) -> Handset | None:
        faces = self.declared.labelled(*(f"Face {face}" for face in range(1, max(self.roll.sides) + 1)))
        keys = [
            Press(one.command._replace(label=str(face), says=one.command.name)) for face, one in enumerate(faces, 1)
        ]
        return self.put_to(
            seat,
            f"Roll {_dice(self.roll.sides)}",
            Note(self._words),
            TextBox("The faces", self.keypad.typed, LONGEST, self._enter),
            *(Row(tuple(keys[first : first + _KEYS_ACROSS])) for first in range(0, len(keys), _KEYS_ACROSS)),
            Row(self.declared.labelled("Back", "Use the app's dice")),
            *self.declared.keyed("Enter"),
        )

    def _enter(self, typed: str) -> None:
        self._faces.set(typed)
        why_not = self.keypad.why_not()
        self.keypad.enter()
        forbid(why_not)
