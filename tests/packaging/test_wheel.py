import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).parents[2]


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_a_wheel_holds_every_module_and_resource_and_nothing_else(tmp_path):
    for name in ("osrad_desktop", "resources"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "osrad_desktop/ui/added_today").mkdir()
    (tmp_path / "osrad_desktop/ui/added_today/__init__.py").touch()
    wanted = files_in(tmp_path / "osrad_desktop") | {f"resources/{name}" for name in files_in(tmp_path / "resources")}
    (tmp_path / "resources/__pycache__").mkdir()
    (tmp_path / "resources/__pycache__/__init__.cpython-311.pyc").touch()

    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=tmp_path, check=True)

    (wheel,) = (tmp_path / "dist").glob("*.whl")
    with ZipFile(wheel) as archive:
        held = {name.removeprefix("osrad_desktop/") for name in archive.namelist() if ".dist-info/" not in name}
    assert held == wanted
