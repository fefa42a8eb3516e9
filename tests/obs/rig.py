"""A real OBS with no network, and the real game, on a display of their own."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager

from osrad_desktop.store.store import Store

CANVAS = 1920, 1080
# OBS runs each order that is left for it, and then removes it.
_LISTENER = """
obs = obslua
function script_load()
    obs.timer_add(function()
        local order = loadfile(script_path() .. "order.lua")
        if order then
            order()
            os.remove(script_path() .. "order.lua")
        end
    end, 100)
end
"""
_GLOBAL = """[General]
FirstRun=true
[Basic]
Profile=T
ProfileDir=T
SceneCollection=OSRad
SceneCollectionFile=OSRad
[BasicWindow]
PreviewEnabled=false
"""
_PROFILE = """[General]
Name=T
[Video]
BaseCX={0}
BaseCY={1}
OutputCX=640
OutputCY=360
FPSType=1
FPSInt=4
[SimpleOutput]
FilePath={2}
"""


def wait_for(what, look, seconds=90):
    end = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > end:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.1)
    return found


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def _said(*command):
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


@contextmanager
def window_manager():
    with running("openbox"):
        wait_for("openbox", lambda: "window id" in _said("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))
        yield


def windows():
    """The ids of those that OBS can choose from, by title."""
    ids = re.findall(r"0x\w+", _said("xprop", "-root", "_NET_CLIENT_LIST"))
    return {_said("xdotool", "getwindowname", one).strip(): int(one, 16) for one in ids}


def bring_to_corner(window):
    """Returns where its picture then starts."""
    _said("xdotool", "windowmove", str(window), "0", "0", "windowactivate", str(window), "sleep", "1")
    return tuple(map(int, re.findall(r"Absolute upper-left .: +(\d+)", _said("xwininfo", "-id", str(window)))))


@contextmanager
def game(save, settings, titles, *arguments, **options):
    """Yields the process once the main window and those with these titles are up."""
    store = Store(save)
    for name, value in settings.items():
        store.keep_setting(name, value)
    store.close()
    with running(sys.executable, "-m", "osrad_desktop", *arguments, "--file", save, **options) as process:
        wait_for("the game's windows", lambda: {"OSRad Desktop", *titles} <= windows().keys())
        yield process
    wait_for("the game to go", lambda: "OSRad Desktop" not in windows())


class Obs:
    def __init__(self, home):
        self.home = home
        self.config = home / ".config/obs-studio"
        self.shots = home / "shots"

    @contextmanager
    def showing(self, collection, canvas=CANVAS):
        self.shots.mkdir(parents=True, mode=0o700)
        listener = self.home / "listener.lua"
        modules = {"scripts-tool": [{"path": str(listener), "settings": {}}]}
        files = {
            listener: _LISTENER,
            self.config / "global.ini": _GLOBAL,
            self.config / "basic/profiles/T/basic.ini": _PROFILE.format(*canvas, self.shots),
            self.config / "basic/scenes/OSRad.json": json.dumps(collection | {"modules": modules}),
        }
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        own = {"HOME": self.home, "XDG_CONFIG_HOME": self.home / ".config", "XDG_RUNTIME_DIR": self.home}
        environment = os.environ | own | {"LIBGL_ALWAYS_SOFTWARE": "1"}
        # It calls home at launch even with the updater off.
        offline = ("unshare", "-n") if os.geteuid() == 0 else ("unshare", "-r", "-n")
        with running(*offline, "obs", "--multi", "--disable-updater", "--unfiltered_log", env=environment):
            wait_for("OBS to start", lambda: "Switched to scene" in self.log())
            own_window = wait_for("OBS's window", lambda: [one for title, one in windows().items() if "OBS" in title])
            # It takes the front whenever it likes, so it is kept clear of a 720p window in the corner.
            _said("xdotool", "sleep", "1", "windowmove", str(own_window[0]), "1400", "0")
            yield self

    def log(self):
        return "".join(path.read_text(errors="replace") for path in self.config.glob("logs/*.txt"))

    def order(self, lua):
        draft = self.home / "draft.lua"
        draft.write_text(lua)
        order = draft.rename(self.home / "order.lua")
        wait_for("OBS to take an order", lambda: not order.exists())

    def add_by_hand(self, name, window, title):
        """Makes the source that picking this window from Window Capture's list would."""
        settings = json.dumps({"capture_window": f"{window}\r\n{title}\r\nosrad"})
        self.order(f"""
            local settings = obs.obs_data_create_from_json([[{settings}]])
            obs.obs_source_create("xcomposite_input", "{name}", settings, nil)""")

    def bound(self, names):
        """The title of the window that each source finds, or None. OBS logs it when a source is updated."""
        start = len(self.log())
        self.order("".join(f'obs.obs_source_update(obs.obs_get_source_by_name("{name}"), nil)\n' for name in names))
        # An update waits for the next frame, and so does an order.
        self.order("")
        self.order("")
        found = dict(re.findall(r"\[window-capture: '(.+)'\] update settings:\n.*title: (.*)", self.log()[start:]))
        return {name: None if found.get(name, "unknown") == "unknown" else found[name] for name in names}

    def screenshot(self, scene):
        """Returns the file, which is named after the scene."""
        self.order(f'obs.obs_frontend_take_source_screenshot(obs.obs_get_source_by_name("{scene}"))')
        taken = wait_for("a screenshot", lambda: next(self.shots.glob("*.png"), None))
        wait_for("the screenshot's end", lambda: b"IEND" in taken.read_bytes()[-12:])
        return taken.rename(self.home / f"{scene}.png")
