"""What has been typed and not yet used. It outlasts its screen and the window, in one of the save file's settings."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer

SETTING = "drafts"
# A keystroke never writes. This long after the last one, the drafts are written in case the power goes.
PAUSE_SECONDS = 2.0


@dataclass(frozen=True)
class Draft:
    """One field's text, which is `saved` until somebody types.

    A draft that mends something, such as a caption, has a `use`, which saves the text and says whether it could. That
    is called as soon as the player turns to anything else. Any other draft waits until its screen clears it.
    """

    drafts: "Drafts"
    name: str
    saved: str = ""
    use: Callable[[str], bool] | None = None

    @property
    def text(self) -> str:
        return self.drafts.texts.get(self.name, self.saved)

    def set(self, text: str) -> None:
        self.drafts.put(self.name, None if text == self.saved else text)

    def clear(self) -> None:
        self.drafts.put(self.name, None)

    def settle(self) -> bool:
        """False if the text was refused. It then stays in its field, unless it is blank."""
        text = self.text
        if self.use is None or text == self.saved:
            return True
        used = self.use(text)
        if used or not text.strip():
            self.clear()
            self.drafts.changed()
        return used


def _read(stored: str) -> dict[str, str]:
    """What is unsound is dropped, since it must not keep the window from opening."""
    try:
        texts = json.loads(stored)
    except (ValueError, RecursionError):
        return {}
    return {name: text for name, text in texts.items() if isinstance(text, str)} if isinstance(texts, dict) else {}


class Drafts:
    def __init__(
        self, parent: QObject, stored: str, store: Callable[[str], object], changed: Callable[[], object]
    ) -> None:
        self.texts = _read(stored)
        self._written = dict(self.texts)
        self._store = store
        # Has the fields show what has become of their drafts.
        self.changed = changed
        self._unsettled: dict[str, Draft] = {}
        # A refusal is given once, and not again at every press.
        self._tried: set[str] = set()
        self._pause = QTimer(parent)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(self.write)

    def put(self, name: str, text: str | None) -> None:
        if text == self.texts.get(name):
            return
        self._tried.discard(name)
        if text is None:
            del self.texts[name]
        else:
            self.texts[name] = text
        self._pause.start(round(PAUSE_SECONDS * 1000))

    def clear_under(self, prefix: str) -> None:
        for name in [name for name in self.texts if name.startswith(prefix)]:
            self.put(name, None)

    def show(self, draft: Draft) -> None:
        """The draft is in a field on the screen."""
        if draft.text == draft.saved:
            draft.clear()
        elif draft.use and draft.name not in self._tried:
            self._unsettled[draft.name] = draft

    def settle(self) -> None:
        while self._unsettled:
            name, draft = self._unsettled.popitem()
            self._tried.add(name)
            draft.settle()

    def write(self) -> None:
        self._pause.stop()
        if self.texts != self._written:
            self._written = dict(self.texts)
            self._store(json.dumps(self.texts))
