"""The licences of all that is in the bundle, gathered from what was really put there."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from contents import Entry

_LICENCE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)


def write(out: Path, root: Path, bundled: list[Entry]) -> None:
    sources = {Path(source) for _, source, _ in bundled}
    shutil.copytree(Path(__file__).with_name("licences"), out)
    _copy(list((root / "resources/fonts").glob("*LICENSE*")), out / "fonts")
    python = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    _copy([file for file in python if file.exists()], out / "Python")
    lines = [f"Python {platform.python_version()}: PSF-2.0"]
    # PyInstaller's own code starts the program.
    packages = {one.name: one for one in (*_packages(sources), distribution("pyinstaller"))}
    for name, package in sorted(packages.items(), key=lambda pair: pair[0].lower()):
        lines.append(f"{name} {package.version}: {_licence_name(package)}")
        for file in package.files or ():
            if file.parts[0].endswith(".dist-info") and _LICENCE.search("/".join(file.parts[1:])):
                _copy([Path(file.locate())], out.joinpath(name, *file.parts[2:-1]))
    for name in _debian_packages(sources):
        lines.append(f"{name}: see {name}/copyright")
        _copy([Path("/usr/share/doc", name, "copyright")], out / name)
    (out / "PACKAGES.txt").write_text("\n".join(lines) + "\n", "utf-8")


def _copy(files: list[Path], folder: Path) -> None:
    for file in files:
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, folder)


def _packages(sources: set[Path]) -> list[Distribution]:
    return [
        package
        for package in distributions()
        if package.name != "osrad-desktop" and any(Path(file.locate()) in sources for file in package.files or ())
    ]


def _licence_name(package: Distribution) -> str:
    about = package.metadata
    classed = [line.rpartition(" :: ")[2] for line in about.get_all("Classifier", []) if line.startswith("License")]
    return about.get("License-Expression") or about.get("License", "").partition("\n")[0] or ", ".join(classed)


def _debian_packages(sources: set[Path]) -> list[str]:
    """Those that the system's libraries came from."""
    libraries = [file.resolve() for file in sources if file.parts[1:2] in (("lib",), ("usr",)) and ".so" in file.name]
    if not libraries or not shutil.which("dpkg-query"):
        return []
    # dpkg knows some files under /lib and some under /usr/lib, which are one folder.
    patterns = [f"*/{file.parent.name}/{file.name}" for file in libraries]
    owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True).stdout
    return sorted({line.partition(":")[0] for line in owners.splitlines()})
