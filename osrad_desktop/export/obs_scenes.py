"""A scene collection, as OBS's Scene Collection > Import reads it. Every length is in pixels of OBS's canvas."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor

from osrad_desktop.art.theme import BONE, INK, PANEL

Json = dict[str, Any]
Size = tuple[int, int]

LAYOUT_SCENE = "OSRad"
PIECES_SCENE = "OSRad pieces"
AWAY_SCENE = "Be right back"
_GAP = 16
# OBS's own numbers.
_FIT_INSIDE = 2
_TITLE_MUST_MATCH = 1
_ANY_METHOD = 0
_GRAPHICS_CAPTURE = 2
_EVERY_TRACK = 0b111111


class Desktop(Enum):
    X11 = auto()
    WAYLAND = auto()
    WINDOWS = auto()
    MACOS = auto()


class Capture(NamedTuple):
    title: str
    size: Size


class Broadcast(NamedTuple):
    """`owner` is the windows' class on X11, and the program's name elsewhere. `key` is green or magenta, or empty."""

    desktop: Desktop
    owner: str
    canvas: Size
    layout: Capture | None
    pieces: Sequence[Capture] = ()
    cameras: Sequence[QRectF] = ()
    key: str = ""
    see_through: bool = False


def collection(show: Broadcast) -> Json:
    whole = QRectF(0, 0, *show.canvas)
    # A camera goes behind whatever it can be seen through, unless the layout has a place for it.
    behind = [_camera(1, whole, show.canvas)] if show.key or show.see_through else []
    scenes = []
    if show.layout:
        cameras = [_camera(number, place, show.canvas) for number, place in enumerate(show.cameras, 1)]
        window = _item(show.layout.title, whole)
        scenes.append(_scene(LAYOUT_SCENE, [window, *cameras] if cameras else [*behind, window]))
    if show.pieces:
        places = _in_columns([piece.size for piece in show.pieces], whole)
        pieces = [_item(piece.title, place) for piece, place in zip(show.pieces, places, strict=True)]
        scenes.append(_scene(PIECES_SCENE, [_camera(1, whole, show.canvas), *pieces]))
    words = whole.adjusted(whole.width() / 6, 0, -whole.width() / 6, 0)
    scenes.append(_scene(AWAY_SCENE, [_item("Night", whole), _item("Be right back sign", words)]))
    used = {item["name"] for scene in scenes for item in scene["settings"]["items"]}
    for name in sorted(name for name in used if name.startswith("Camera ")):
        scenes.append(_scene(name, [_item("Empty camera", whole)]))
    sources = [
        *(_window(show, capture.title) for capture in (show.layout, *show.pieces) if capture),
        _colour("Night", INK, show.canvas),
        _colour("Empty camera", PANEL, show.canvas),
        _sign("Be right back sign", AWAY_SCENE, show.desktop),
    ]
    return {
        "name": "OSRad",
        "current_scene": scenes[0]["name"],
        "current_program_scene": scenes[0]["name"],
        "scene_order": [{"name": scene["name"]} for scene in scenes],
        "sources": [*sources, *scenes],
        **_sound(show.desktop),
    }


def _in_columns(sizes: Sequence[Size], whole: QRectF) -> list[QRectF]:
    """Top to bottom and then left to right, shrunk together if they would not fit."""
    tallest = 1080 * whole.height() / min(whole.width(), whole.height())
    places = []
    left = top = _GAP
    right = 0
    for width, height in sizes:
        if top + height + _GAP > tallest:
            left = right
            top = _GAP
        places.append((left, top, width, height))
        top += height + _GAP
        right = max(right, left + width + _GAP)
    scale = min(whole.height() / tallest, whole.width() / right)
    return [QRectF(*(side * scale for side in place)) for place in places]


def _source(name: str, kind: str, settings: Json, version: str = "") -> Json:
    return {"name": name, "id": kind, "versioned_id": kind + version, "settings": settings}


def _scene(name: str, items: Sequence[Json]) -> Json:
    """The last item is in front."""
    numbered = [item | {"id": number} for number, item in enumerate(items, 1)]
    return _source(name, "scene", {"items": numbered, "id_counter": len(numbered)})


def _item(name: str, place: QRectF) -> Json:
    pixels = place.toRect()
    return {
        "name": name,
        "visible": True,
        "pos": {"x": pixels.x(), "y": pixels.y()},
        "scale": {"x": 1, "y": 1},
        "bounds_type": _FIT_INSIDE,
        "bounds": {"x": pixels.width(), "y": pixels.height()},
        # With no scale filter OBS resizes first and keys afterwards, which leaves the blended edges in.
        "scale_filter": "area",
    }


def _camera(number: int, place: QRectF, canvas: Size) -> Json:
    """A scene of its own, for the streamer to put a camera in. Its middle is cut to the shape of the place."""
    kept = place.size().scaled(QSizeF(*canvas), Qt.AspectRatioMode.KeepAspectRatio)
    across = round((canvas[0] - kept.width()) / 2)
    down = round((canvas[1] - kept.height()) / 2)
    crop = {"crop_left": across, "crop_right": across, "crop_top": down, "crop_bottom": down}
    return _item(f"Camera {number}", place) | crop


def _window(show: Broadcast, title: str) -> Json:
    match show.desktop:
        case Desktop.X11:
            # No window has the id 0, so it is found by its title and class.
            window = f"0\r\n{title}\r\n{show.owner}"
            source = _source(title, "xcomposite_input", {"capture_window": window, "show_cursor": False})
        case Desktop.WAYLAND:
            source = _source(title, "pipewire-window-capture-source", {"ShowCursor": False})
        case Desktop.WINDOWS:
            program = show.owner.replace("#", "#22").replace(":", "#3A")
            settings = {
                "window": f"{title}:QWindowIcon:{program}",
                "priority": _TITLE_MUST_MATCH,
                "method": _GRAPHICS_CAPTURE if show.see_through else _ANY_METHOD,
                "client_area": True,
                "cursor": False,
            }
            source = _source(title, "window_capture", settings)
        case Desktop.MACOS:
            source = _source(title, "window_capture", {"owner_name": show.owner, "window_name": title})
    key = _source("Color Key", "color_key_filter", {"key_color_type": show.key}, "_v2")
    return source | {"filters": [key] if show.key else []}


def _abgr(colour: QColor) -> int:
    return 0xFF << 24 | colour.blue() << 16 | colour.green() << 8 | colour.red()


def _colour(name: str, colour: QColor, size: Size) -> Json:
    return _source(name, "color_source", {"color": _abgr(colour), "width": size[0], "height": size[1]}, "_v3")


def _sign(name: str, words: str, desktop: Desktop) -> Json:
    face = "Arial" if desktop in (Desktop.WINDOWS, Desktop.MACOS) else "Sans Serif"
    settings = {"text": words, "font": {"face": face, "style": "Bold", "flags": 1, "size": 200}}
    if desktop is Desktop.WINDOWS:
        return _source(name, "text_gdiplus", settings | {"color": _abgr(BONE)}, "_v2")
    return _source(name, "text_ft2_source", settings | {"color1": _abgr(BONE), "color2": _abgr(BONE)}, "_v2")


def _sound(desktop: Desktop) -> Json:
    system = {Desktop.WINDOWS: "wasapi", Desktop.MACOS: "coreaudio"}.get(desktop, "pulse")

    def device(name: str, direction: str) -> Json:
        return _source(name, f"{system}_{direction}_capture", {"device_id": "default"}) | {"mixers": _EVERY_TRACK}

    devices = {"AuxAudioDevice1": device("Mic/Aux", "input")}
    # Core Audio has no device that hears the desktop.
    if desktop is not Desktop.MACOS:
        devices["DesktopAudioDevice1"] = device("Desktop Audio", "output")
    return devices
