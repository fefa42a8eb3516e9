"""The stand-alone bundle, in dist/. `packaging/bundle` runs this, as does `pyinstaller packaging/frozen/osrad.spec`."""

import shutil
import sys
import tomllib
from pathlib import Path

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
sys.path[:0] = [str(HERE), str(ROOT)]

import contents
import notices
from osrad_desktop.art.icon import icon_image

NAME = "OSRad Desktop"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
ICON = Path(workpath, "osrad.png")
icon_image(512).save(str(ICON))

found = Analysis(
    [str(HERE / "launch.py")],
    pathex=[str(ROOT)],
    # miniaudio's compiled half imports cffi's, where the analysis cannot see it.
    hiddenimports=[*contents.own_modules(ROOT), "_cffi_backend"],
    excludes=contents.UNUSED_MODULES,
    datas=[(str(file), str("osrad_desktop" / file.parent.relative_to(ROOT))) for file in contents.resources(ROOT)],
)
# In a checkout this package is outside osrad_desktop, where the analysis does not look for it.
found.pure.append(("osrad_desktop.resources", str(ROOT / "resources/__init__.py"), "PYMODULE"))
if sys.platform == "linux":
    found.exclude_system_libraries(contents.SYSTEM_LIBRARIES)
binaries = contents.used(found.binaries)
datas = contents.used(found.datas)
modules = PYZ(found.pure)


def program(name, console):
    icon = None if sys.platform == "linux" else str(ICON)
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


programs = [program("osrad", console=sys.platform != "darwin")]
if sys.platform == "win32":
    # A Windows program either opens a console or cannot print to one.
    programs.append(program(NAME, console=False))
folder = COLLECT(*programs, binaries, datas, name="osrad", upx=False)

out = Path(DISTPATH, "osrad")
notices.write(out / "licences", ROOT, [*found.pure, *binaries])
if sys.platform == "linux":
    for file in (ICON, *(HERE / "linux").iterdir()):
        shutil.copy(file, out)
elif sys.platform == "darwin":
    licences = Tree(str(out / "licences"), prefix="licences")
    BUNDLE(folder, licences, name=f"{NAME}.app", icon=str(ICON), bundle_identifier="local.osrad.game", version=VERSION)
