"""Tries an installed `osrad`, away from the checkout: `python packaging/try_installed.py dist/osrad/osrad`."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

SAVES = ("--file", "saves.sqlite")
COMMANDS = [
    *(("demo", "--game", game, "--fast", "--exit") for game in ("osrad", "ouroboros", "osric")),
    ("odds", "kickflip", "--flip", "2", "--grind", "2", "--tech", "4"),
    ("spot", "--arrange", "1,3,5,5,4,2"),
    # Enough of them to be shared among processes.
    ("simulate", "--weekends", "6", "--players", "1"),
    ("simulate", "--players", "1", "--seed", "1", *SAVES),
    *(("export", "1", f"out.{kind}", *SAVES) for kind in ("json", "md", "png")),
    ("export", "1", "out.mp4", "--part", "1", "--clip", "1", "--size", "360", *SAVES),
    ("printables", "out.pdf", *SAVES),
    ("import", "out.json", "--file", "other.sqlite"),
    ("list", *SAVES),
]


def main(program: str) -> None:
    osrad = Path(shutil.which(program) or sys.exit(f"{program} is not a program.")).absolute()
    with TemporaryDirectory() as folder:
        for command in COMMANDS:
            print("osrad", *command, flush=True)
            done = subprocess.run([osrad, *command], cwd=folder, capture_output=True, timeout=300)
            sys.stderr.buffer.write(done.stderr)
            # Qt prints what a slot raises, and carries on.
            if done.returncode or b"Traceback" in done.stderr:
                sys.exit(f"That failed, with status {done.returncode}.")
        for file in sorted(Path(folder).glob("out.*")):
            print(f"{file.name}: {file.stat().st_size:,} bytes")


if __name__ == "__main__":
    main(*sys.argv[1:])
