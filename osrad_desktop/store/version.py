"""The number of the format of save files and exported games. It is apart, so that it loads nothing."""

VERSION = 3
