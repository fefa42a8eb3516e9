"""Which versions pip may choose, on machines described as its markers see them."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
KERNEL = "6.1.0-21-generic"


def newest(name, versions, system, processor, release, python="3.11"):
    machine = {
        "sys_platform": system,
        "platform_machine": processor,
        "platform_release": release,
        "python_version": python,
    }
    needs = [need for need in map(Requirement, PROJECT["dependencies"]) if need.name == name]
    binding = [need for need in needs if not need.marker or need.marker.evaluate(machine)]
    assert binding
    return [version for version in versions if all(version in need.specifier for need in binding)][-1]


@pytest.mark.parametrize(
    ("machine", "wheel"),
    [
        (("darwin", "arm64", "21.6.0"), "14.2.0"),
        (("darwin", "arm64", "22.6.0"), "15.1.0"),
        (("darwin", "arm64", "23.0.0"), "19.2.0"),
        (("darwin", "x86_64", "22.6.0"), "19.2.0"),
        (("linux", "aarch64", KERNEL), "19.2.0"),
        (("win32", "AMD64", "2022Server"), "19.2.0"),
    ],
)
def test_each_machine_gets_a_pyav_that_has_a_wheel_for_it(machine, wheel):
    assert newest("av", ["14.2.0", "14.4.0", "15.1.0", "16.0.1", "19.2.0"], *machine) == wheel


@pytest.mark.parametrize(
    ("machine", "version"),
    [
        (("linux", "aarch64", KERNEL), "6.8.0.2"),
        (("linux", "aarch64", KERNEL, "3.14"), "6.12.1"),
        (("linux", "x86_64", KERNEL), "6.12.1"),
        (("darwin", "arm64", "24.1.0"), "6.12.1"),
        (("win32", "AMD64", "11"), "6.12.1"),
    ],
)
def test_qt_is_held_back_only_for_linux_on_aarch64(machine, version):
    assert newest("PySide6-Essentials", ["6.8.0.2", "6.12.1", "6.13.0"], *machine) == version
