"""Fonts and the other files that ship with the app."""

# Samples a second, in every sound.
RATE = 32_000
