"""The guide: one note at a time, where it hides nothing that the question needs. Play goes on round it."""

from collections.abc import Iterable
from functools import partial

from osrad_desktop.art.draw import TV_TEXT, paragraph, paragraph_height
from osrad_desktop.art.osrad.panels.callout import paint_callout, paint_ring
from osrad_desktop.art.osrad.panels.strip import paint_bar_button
from osrad_desktop.art.theme import BONE, SUN, Face
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.first_turn import Lesson, lessons_for, next_lesson, words_of
from osrad_desktop.ui.app.preferences import LESSONS_LEARNT
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.phones.holding import asks_a_phone
from osrad_desktop.ui.osrad.turn import kudos, surround
from osrad_desktop.ui.osrad.turn.call import LINK
from osrad_desktop.ui.osrad.turn.call_cards import HAND
from osrad_desktop.ui.osrad.turn.call_map import MAP
from osrad_desktop.ui.osrad.turn.stage import CREW, MAIN, Stage

_RINGED = {
    Lesson.SPOT: MAIN,
    Lesson.CARD: HAND,
    Lesson.FEATURE: MAP,
    Lesson.CLOCKS: surround.CLOCKS,
    Lesson.HYPE: CREW,
    Lesson.LINK: (*LINK[:3], MAIN[1] + MAIN[3] - LINK[1]),
    Lesson.KUDOS: kudos.CARDS,
}
_RING = 6
# The left edge and width of each place for a note, which stands on the pavement.
_IN_THE_SCENE = ((32, 410), (800, 624))
_PAVEMENT = 672
# Where there are dice, or the scene is full, it takes the place of the spot's name and the news.
_IN_THE_BAR: Rect = (8, 1, 944, 108)
_MARGIN = 20
_HEADING = 60
_BUTTON = 48


class Guide:
    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self._shown: Lesson | None = None
        self._on_a_phone = False

    @property
    def _learnt(self) -> set[Lesson]:
        names = self.ui.settings.values.get(LESSONS_LEARNT, "").split(",")
        return {lesson for lesson in Lesson if lesson.name in names}

    def follow(self, state: Weekend) -> None:
        """Playing on past a note is as good as reading it. Those that waited behind it come up another time."""
        if self._shown and self._shown not in lessons_for(state):
            self._keep([self._shown])
        self._turn_to_next(state)

    def _keep(self, lessons: Iterable[Lesson]) -> None:
        if (learnt := self._learnt | set(lessons)) != self._learnt:
            self.ui.settings.keep(LESSONS_LEARNT, ",".join(sorted(lesson.name for lesson in learnt)))

    def _turn_to_next(self, state: Weekend) -> None:
        lesson = next_lesson(state, self._learnt)
        if lesson and lesson is not self._shown:
            self.ui.announce(f"{lesson}. {words_of(lesson, asks_a_phone(self.ui, state))}")
        self._shown = lesson

    def _learn(self, state: Weekend, *lessons: Lesson) -> None:
        self._keep(lessons)
        self._turn_to_next(state)
        self.ui.refresh()

    def compose(self, stage: Stage) -> None:
        state = stage.state
        learnt = self._learnt
        if not stage.prompt or len(learnt) == len(Lesson) or not (lesson := next_lesson(state, learnt)):
            return
        self._shown = lesson
        self._on_a_phone = asks_a_phone(self.ui, state)
        skip = Command("Skip", partial(self._learn, state, *Lesson), "X", hint="No more notes.", says="Skip the guide")
        read = Command("Got it", partial(self._learn, state, lesson), "N")
        if place := None if stage.dice_out() else self._room_for(words_of(lesson, self._on_a_phone)):
            self._card(place, lesson, skip, read)
        else:
            self._strip(lesson, skip, read)
        if lesson in _RINGED:
            x, y, width, height = _RINGED[lesson]
            self.ui.picture((x - _RING, y - _RING, width + 2 * _RING, height + 2 * _RING), paint_ring)

    def _room_for(self, words: str) -> Rect | None:
        for x, width in _IN_THE_SCENE:
            height = _HEADING + paragraph_height(words, width - 2 * _MARGIN - 2, TV_TEXT) + _BUTTON + 30
            if self.ui.is_clear(place := (x, _PAVEMENT - height, width, height)):
                return place
        return None

    def _card(self, place: Rect, lesson: Lesson, *commands: Command) -> None:
        x, y, width, height = place
        x += _MARGIN
        width -= 2 * _MARGIN
        foot = y + height - _BUTTON - 16
        self.ui.picture(place, paint_callout)
        self.ui.label((x - 4, y + 8, width, _HEADING - 12), lesson, 34, SUN, Face.MARKER)
        self._words((x, y + _HEADING, width, foot - y - _HEADING), lesson)
        for command, rect in zip(commands, columns((x, foot, width, _BUTTON), 2, 10), strict=True):
            self.ui.press(rect, command, paint_bar_button)

    def _strip(self, lesson: Lesson, skip: Command, read: Command) -> None:
        x, y, width, height = _IN_THE_BAR
        buttons = x + width - 192
        self.ui.picture(_IN_THE_BAR, paint_callout)
        room = buttons - x - _MARGIN - 6
        tall = paragraph_height(words_of(lesson, self._on_a_phone), room, TV_TEXT) + 2
        self._words((x + _MARGIN, y + (height - tall) / 2, room, tall), lesson)
        self.ui.press((buttons, y + 8, 182, 44), read, paint_bar_button)
        self.ui.press((buttons, y + 56, 182, 44), skip, paint_bar_button)

    def _words(self, rect: Rect, lesson: Lesson) -> None:
        words = words_of(lesson, self._on_a_phone)
        self.ui.picture(rect, paragraph, words, TV_TEXT, BONE, says=f"Guide: {lesson}. {words}")
