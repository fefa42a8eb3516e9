"""`python -m tests.obs` tries the exported scenes in real OBS. It needs obs, Xvfb, openbox, xdotool and x11-utils."""

import os
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.obs import binding, fringes
from tests.obs.rig import window_manager
from tests.xserver import x_server

_CHECKS = {"binding": binding.check, "fringes": fringes.check}


def main():
    parser = ArgumentParser(prog="python -m tests.obs", description=__doc__)
    parser.add_argument("only", nargs="?", choices=_CHECKS)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="a new folder, for OBS's logs and screenshots")
    options = parser.parse_args()
    failures = 0
    with TemporaryDirectory() as scratch, x_server(*fringes.SCREEN) as display:
        folder = (options.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        os.environ.pop("WAYLAND_DISPLAY", None)
        os.environ.update(DISPLAY=display, QT_QPA_PLATFORM="xcb")
        with window_manager():
            for name in [options.only] if options.only else _CHECKS:
                for seen, right in _CHECKS[name](folder):
                    print("ok  " if right else "FAIL", seen, flush=True)
                    failures += not right
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
