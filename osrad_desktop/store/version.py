"""The format of the save file."""

VERSION = 1
