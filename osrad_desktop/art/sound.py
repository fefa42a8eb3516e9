"""What all the sounds have in common, and the files that hold them."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

# Samples a second.
RATE = 32_000
_GENTLEST = 0.12


@cache
def takes() -> dict[str, list[list[Traversable]]]:
    """Each sound's files, by force with the gentlest first."""
    found: dict[str, dict[str, list[Traversable]]] = {}
    for file in sorted((files("osrad_desktop.resources") / "sounds").iterdir(), key=str):
        if file.name.count("-") == 2:
            name, force, _ = file.name.split("-")
            found.setdefault(name, {}).setdefault(force, []).append(file)
    return {name: list(by_force.values()) for name, by_force in found.items()}


def takes_of(name: str, force: float = 1) -> list[Traversable]:
    """Those that suit a force from 0 to 1. A sound that has no files has none."""
    by_force = takes().get(name, [[]])
    return by_force[max(0, min(int(force * len(by_force)), len(by_force) - 1))]


def loudness(force: float) -> float:
    return _GENTLEST + (1 - _GENTLEST) * max(0, min(force, 1))


def samples_of(take: Traversable) -> Sequence[int]:
    """16-bit and mono, at `RATE`. A damaged file has none."""
    import miniaudio

    try:
        samples: Sequence[int] = miniaudio.decode(take.read_bytes(), nchannels=1, sample_rate=RATE).samples
    except (OSError, miniaudio.MiniaudioError):
        return ()
    return samples
