"""Fonts and the other files that ship with the app."""
