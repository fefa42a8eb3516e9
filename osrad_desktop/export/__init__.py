"""Things to take away: the film, the poster, the story, the printables and the whole game."""

# Before any of Qt. conda's SQLite needs conda's C++ library, and Qt would load the system's older one in its place.
import sqlite3  # noqa: F401
