"""Phones in real Chromium, with real touches. They are played from a thread, while the window has the main one."""

import shutil
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue

from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
SMALL = {"width": 360, "height": 640}
LARGE = {"width": 430, "height": 932}
PATIENCE = 30
_QUIET = "gpu", "quic", "background-networking", "component-update", "sync"
_COUNT_BUZZES = "window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern);"
_GLANCE = """() => {
  const one = (selector) => document.querySelector(selector);
  const box = (node) => node.getBoundingClientRect();
  function reach(node) {
    node?.scrollIntoView({ block: "nearest" });
    return node && [box(node).x + box(node).width / 2, box(node).y + box(node).height / 2];
  }
  const seen = [...document.querySelectorAll("header *, main *, footer *")].filter((node) => node.offsetWidth);
  const still = seen.filter((node) => !node.closest(".die")?.getAnimations().length);
  const faults = [
    ...still.filter((node) => box(node).left < 0 || box(node).right > innerWidth),
    ...seen.filter((node) => node.matches(".press, textarea") && Math.min(node.offsetWidth, node.offsetHeight) < 44),
    ...seen.filter((node) => node.matches(".main") && box(node).bottom > innerHeight),
  ];
  const parts = [".blank", ".pool", ".cells", ".card", "textarea", ".download", ".large", ".row", ".up", ".lost"];
  const main = one(".main .label")?.textContent.match(/[A-Za-z]*/)[0] ?? "";
  return {
    faults: faults.map((node) => node.outerHTML.slice(0, 120)),
    kind: `${main}-${parts.map((part) => +!!one(part)).join("")}`,
    up: !!one(".up"),
    throw: reach(one(".tray.live .blank")),
    place: reach(one(".grid .tray .live")),
    main: reach(one(".main[aria-disabled=false]")),
  };
}"""


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Phone:
    def __init__(self, browser, url, size):
        self.context = browser.new_context(viewport=size, has_touch=True, is_mobile=True)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(_COUNT_BUZZES)
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", self.errors.append)
        self.page.on("console", self._note_error)
        self._screen = self.context.new_cdp_session(self.page)
        self.page.goto(url)

    def _note_error(self, message):
        # Chromium logs each try at a socket that is not there.
        if message.type == "error" and "WebSocket connection" not in message.text:
            self.errors.append(message.text)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def shows(self, selector, words):
        expect(self[selector]).to_contain_text(words, timeout=PATIENCE * 1000)

    def button(self, label):
        return self.page.locator(".press", has=self.page.get_by_text(label, exact=True))

    def tap(self, label):
        self.button(label).tap()

    def write(self, words):
        self["textarea"].first.tap()
        self.page.keyboard.press("Control+A")
        self.page.keyboard.insert_text(words)

    def swipe(self, start, end, seconds):
        """The touches carry their own times, so a busy machine throws as hard as an idle one."""
        began = time.time()
        for kind, part in (("Start", 0), ("Move", 0.3), ("Move", 0.6), ("Move", 1), ("End", 1)):
            point = {axis: a + (b - a) * part for axis, a, b in zip("xy", start, end, strict=True)}
            touch = {"type": f"touch{kind}", "touchPoints": [] if kind == "End" else [point]}
            self._screen.send("Input.dispatchTouchEvent", {**touch, "timestamp": began + seconds * part})

    def drag(self, die, to):
        self.swipe(middle(die), middle(to), 1)

    def flick(self, die):
        self.flick_from(*middle(die))

    def flick_from(self, x, y):
        self.swipe((x, y), (x + (90 if x < 180 else -90), y - 10), 0.06)

    def glance(self):
        """Where a thumb could go, and the `faults`: whatever runs off the side, or is too small to press."""
        return self.page.evaluate(_GLANCE)


class Room:
    """Where the phones are. Only through `monitor` may their thread touch the window."""

    def __init__(self, you):
        self._you = you
        self._errands = SimpleQueue()
        self.phones = []

    def play(self, journey):
        with ThreadPoolExecutor(1) as pool:
            playing = pool.submit(self._with_browser, journey)
            while not playing.done():
                with suppress(Empty):
                    self._run(*self._errands.get(timeout=0.01))
                self._you.breathe()
        playing.result()
        assert [error for phone in self.phones for error in phone.errors] == []

    def _with_browser(self, journey):
        with sync_playwright() as playwright:
            flags = ["--no-first-run", *(f"--disable-{feature}" for feature in _QUIET)]
            self._browser = playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
            journey(self)
            self._browser.close()

    def _run(self, errand, answer):
        try:
            answer.set_result(errand(self._you))
        except Exception as error:
            answer.set_exception(error)

    def monitor(self, errand):
        self._errands.put((errand, answer := Future()))
        return answer.result(PATIENCE)

    @property
    def state(self):
        return self.monitor(lambda you: you.state)

    def comes_to(self, done, seconds):
        """`done` is asked of the person at the monitor."""
        for _ in range(seconds * 20):
            time.sleep(0.05)
            if self.monitor(done):
                return True
        return False

    def until(self, done):
        assert self.comes_to(done, PATIENCE)

    def scan(self, url, size):
        self.phones.append(Phone(self._browser, url, size))
        return self.phones[-1]
