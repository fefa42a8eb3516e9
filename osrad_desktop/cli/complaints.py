"""Saying what went wrong."""

import sys


def complain(message: str) -> None:
    """One line that any terminal can show, whatever was typed into it."""
    line = " ".join(message.split()).translate(str.maketrans("“”", '""'))
    print("osrad:", "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line), file=sys.stderr)
