"""How much of the key is left in OBS's own screenshots.

Window Capture draws nothing without a GPU, so a screen capture cut to the window stands in for it. Its filters and its
place in the scene are the exported ones.
"""

import signal
import time

import numpy as np
from PySide6.QtGui import QColor, QImage

from osrad_desktop.export.obs_scenes import LAYOUT_SCENE, Desktop, collection
from osrad_desktop.ui.stream.choices import KEYS, TITLE, Choices
from osrad_desktop.ui.stream.scene_export import broadcast_of
from tests.obs.rig import CANVAS, Obs, bring_to_corner, game, windows

SCREEN = 1920, 1200
_MOST = 49
_SCALES = 67, 100, 150
# Of 255: how much further a pixel must lean to the key to count, and how far one of the picture's may move.
_TINT = 16
_DRIFT = 3
# In the window's pixels, how far resizing can spread a colour.
_REACH = 2
_PLAY_SECONDS = 8
_GREY = {"name": "Grey", "id": "color_source", "settings": {"color": 0xFF808080, "width": 1920, "height": 1080}}


def check(folder):
    for background in KEYS:
        yield from _check_key(folder, background)


def _check_key(folder, background):
    settings = {"stream_background": background.name, "stream_size": "HD"}
    choices = Choices.read(settings)
    key = np.array(QColor(KEYS[background]).getRgb()[:3])
    with game(folder / f"{background}.sqlite", settings, [TITLE], "demo", "--seed", "1", "--stream") as process:
        time.sleep(_PLAY_SECONDS)
        window = windows()[TITLE]
        trials = _trials(choices, bring_to_corner(window))
        with Obs(folder / background).showing(trials) as obs:
            bring_to_corner(window)
            # Every screenshot is then of the same frame.
            process.send_signal(signal.SIGSTOP)
            width, height = choices.pixels
            plain = _pixels(obs.screenshot("no key 100"))[:height, :width]
            keyed = (plain == key).all(axis=2)
            in_view = keyed[[0, -1]].all() and keyed[:, [0, -1]].all() and not keyed.all()
            yield f"{background}: the key is all round the picture, and {keyed.mean():.0%} of it", in_view
            same = _pixels(obs.screenshot("exported 100"))[:height, :width]
            eaten = (abs(same - plain).max(axis=2) > _DRIFT)[~keyed].sum()
            yield f"{background}: {eaten} pixels of the picture are changed by the key", eaten == 0
            for way in "exported", "no scale filter", "Chroma Key":
                counts = [_fringe(_pixels(obs.screenshot(f"{way} {scale}")), plain, key, scale) for scale in _SCALES]
                # The other two are what the manual warns of, and show that the count can fail.
                as_said = (max(counts) <= _MOST) == (way == "exported")
                yield f"{background}, {way}: {counts} key-coloured pixels at {_SCALES} percent", as_said


def _trials(choices, corner):
    """A scene for each way of keying at each scale, over grey."""
    exported = collection(broadcast_of(choices, Desktop.X11))
    sources = {source["name"]: source for source in exported["sources"]}
    item = next(item for item in sources[LAYOUT_SCENE]["settings"]["items"] if item["name"] == TITLE)
    left, top = corner
    width, height = choices.pixels
    cut = {"cut_left": left, "cut_top": top, "cut_right": SCREEN[0] - left - width, "cut_bot": SCREEN[1] - top - height}
    screen = {"id": "xshm_input", "versioned_id": "xshm_input", "settings": cut | {"show_cursor": False}}
    chroma = {"key_color_type": choices.background.lower(), "similarity": 150}
    chroma_key = {"name": "Key", "id": "chroma_key_filter", "versioned_id": "chroma_key_filter_v2", "settings": chroma}
    ways = {
        "exported": ({}, {}),
        "no key": ({"filters": []}, {}),
        "no scale filter": ({}, {"scale_filter": "disable"}),
        "Chroma Key": ({"filters": [chroma_key]}, {}),
    }
    trials = [_GREY]
    for way, (to_source, to_item) in ways.items():
        trials.append(sources[TITLE] | screen | to_source | {"name": way})
        for scale in _SCALES:
            bounds = {"x": width * scale / 100, "y": height * scale / 100}
            grey = item | {"name": "Grey", "id": 99, "bounds": dict(zip("xy", CANVAS, strict=True))}
            items = [grey, item | to_item | {"name": way, "bounds": bounds}]
            trials.append({"name": f"{way} {scale}", "id": "scene", "settings": {"items": items}})
    # A screen capture runs only while it is on show.
    everything = {"name": "All", "id": "scene", "settings": {"items": [item | {"name": way} for way in ways]}}
    return {"name": "OSRad", "current_scene": "All", "current_program_scene": "All", "sources": [*trials, everything]}


def _pixels(path):
    image = QImage(str(path)).convertToFormat(QImage.Format.Format_RGBX8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)[..., :3].astype(int)


def _tint(pixels, key):
    return pixels[..., key == 255].min(axis=2) - pixels[..., key == 0].max(axis=2)


def _most_nearby(values):
    return np.lib.stride_tricks.sliding_window_view(np.pad(values, _REACH), (2 * _REACH + 1,) * 2).max(axis=(2, 3))


def _fringe(shot, plain, key, scale):
    """Goblins are green and dusk is purple, so a pixel counts by how much more it leans than the art around it."""
    keyed = (plain == key).all(axis=2)
    own = _most_nearby(np.where(keyed, 0, _tint(plain, key).clip(0)))
    rows, columns = (np.arange(side * scale // 100) * 100 // scale for side in keyed.shape)
    return int((_tint(shot[: len(rows), : len(columns)], key) > own[np.ix_(rows, columns)] + _TINT).sum())
