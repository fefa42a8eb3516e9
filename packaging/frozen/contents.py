"""What goes into the bundle, and what is left out."""

import re
import sys
from pathlib import Path

_UNUSED_QT = ["Qml", "Quick", "Pdf", "Svg", "Test", "VirtualKeyboard"]
# On Windows, `osrad remote` comes in by its named pipe.
if sys.platform != "win32":
    _UNUSED_QT.append("Network")

UNUSED_MODULES = [
    *(f"PySide6.Qt{name}" for name in _UNUSED_QT),
    # Libraries name these in case they are there, as they are in a developer's environment.
    *("_pytest", "hypothesis", "mypy", "PIL", "pygments", "pytest", "readline", "rich", "setuptools", "tkinter"),
]

# Python's own needs, and what Qt needs that a desktop may lack. The rest must match the desktop's drivers and settings.
SYSTEM_LIBRARIES = [
    *(f"lib{name}.so*" for name in ("bz2", "crypto", "expat", "ffi", "lzma", "mpdec", "sqlite3", "ssl")),
    *(f"libxcb-{name}.so*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")),
]

_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland(-generic)?|windows|cocoa|offscreen)\."
    r"|platforminputcontexts/lib(compose|ibus)|platformthemes/libqxdgdesktopportal"
    r"|wayland-shell-integration/libxdg-shell|wayland-decoration-client/libbradient"
    r"|styles/"
)
_UNUSED_FILES = re.compile(rf"Qt6?({'|'.join(_UNUSED_QT)}|EglF[Ss]|WaylandEgl|WlShell)|/translations/|opengl32sw")

Entry = tuple[str, str, str]


def own_modules(root: Path) -> list[str]:
    """All of them, since some are imported by name, which PyInstaller cannot follow."""
    files = (file.relative_to(root) for file in (root / "osrad_desktop").rglob("[!_]*.py"))
    return sorted(".".join(file.with_suffix("").parts) for file in files)


def resources(root: Path) -> list[Path]:
    return [file for file in (root / "resources").rglob("*.*") if file.suffix not in (".py", ".pyc")]


def used(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if _is_used(Path(entry[0]).as_posix())]


def _is_used(name: str) -> bool:
    if name.startswith("PySide6/") and "/plugins/" in name:
        return bool(_PLUGINS.search(name))
    return not _UNUSED_FILES.search(name)
