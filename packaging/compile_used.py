"""Imports all of the game, which leaves bytecode for just the parts of its libraries that it uses."""

from importlib import import_module
from pkgutil import walk_packages

import osrad_desktop

# These are imported late, by the game or by SQLAlchemy.
LATE = ("ifaddr", "miniaudio", "numpy.fft", "numpy.random", "pymunk", "segno", "sqlalchemy.dialects.sqlite")

for name in (*LATE, *(module.name for module in walk_packages(osrad_desktop.__path__, "osrad_desktop."))):
    if not name.endswith("__main__"):
        import_module(name)
