"""The guided first turn: one callout at a time, beside the thing that it is about. Play goes on under it."""

from collections.abc import Iterable
from functools import partial

from osrad_desktop.art.draw import legible, paragraph_height
from osrad_desktop.art.osrad.panels.callout import MARGIN, TEXT, WORDS_TOP, paint_callout, paint_ring, paint_tail
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.first_turn import WORDS, Lesson, lessons_for, next_lesson
from osrad_desktop.ui.app.preferences import LESSONS_LEARNT
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.osrad.turn.stage import MAIN, Stage

_UP = (0, -1)
_DOWN = (0, 1)
_RIGHT = (1, 0)
# What each lesson rings, and which way its callout points.
_TARGETS: dict[Lesson, tuple[Rect, tuple[int, int]]] = dict.fromkeys(Lesson, (MAIN, _RIGHT))
_TAIL = 26
_RING = 8


class Guide:
    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self._open: tuple[Lesson, ...] = ()

    @property
    def _learnt(self) -> set[Lesson]:
        names = self.ui.settings.values.get(LESSONS_LEARNT, "").split(",")
        return {lesson for lesson in Lesson if lesson.name in names}

    def follow(self, state: Weekend) -> None:
        """Playing on is as good as reading. The first landing ends the guide, whatever it has not had cause to say."""
        before = self._open
        self._open = lessons_for(state)
        passed = set(before) - set(self._open)
        self._keep(Lesson if Lesson.KUDOS in passed else passed)
        self._announce(state)

    def _keep(self, lessons: Iterable[Lesson]) -> None:
        if (learnt := self._learnt | set(lessons)) != self._learnt:
            self.ui.settings.keep(LESSONS_LEARNT, ",".join(sorted(lesson.name for lesson in learnt)))

    def _announce(self, state: Weekend) -> None:
        if lesson := next_lesson(state, self._learnt):
            self.ui.announce(f"{lesson}. {WORDS[lesson]}")

    def _learn(self, state: Weekend, *lessons: Lesson) -> None:
        self._keep(lessons)
        self._announce(state)
        self.ui.refresh()

    def compose(self, stage: Stage) -> None:
        ui = self.ui
        state = stage.state
        if not stage.prompt or not (lesson := next_lesson(state, self._learnt)):
            return
        (x, y, width, height), way = _TARGETS[lesson]
        x, y, width, height = x - _RING, y - _RING, width + 2 * _RING, height + 2 * _RING
        ui.picture((max(0, x), y, min(1920, x + width) - max(0, x), height), paint_ring)
        wide = 900 if ui.tv else 780
        words = WORDS[lesson]
        tall = WORDS_TOP + paragraph_height(words, wide - 2 * MARGIN - 10, legible(TEXT, ui.tv)) + 84
        if way == _RIGHT:
            tail = (x - _TAIL, y + height / 2 - _TAIL, _TAIL, 2 * _TAIL)
            left, top = x - _TAIL - wide + 2, y - 10
        else:
            tail = (x + width / 2 - _TAIL, y + height if way == _UP else y - _TAIL, 2 * _TAIL, _TAIL)
            left = max(16, min(1904 - wide, x + (width - wide) / 2))
            top = y + height + _TAIL - 2 if way == _UP else y - _TAIL - tall + 2
        ui.picture(tail, paint_tail, *way)
        place = f"{list(Lesson).index(lesson) + 1} of {len(Lesson)}"
        ui.picture((left, top, wide, tall), paint_callout, lesson, place, words, says=f"Guide: {lesson}. {words}")
        row = top + tall - 70
        skip = partial(self._learn, state, *Lesson)
        read = partial(self._learn, state, lesson)
        ui.button((left + MARGIN, row, 320 if ui.tv else 250, 52), "Skip the guide", skip, key="X")
        ui.button((left + wide - MARGIN - 200, row, 200, 52), "Got it", read, key="N")
