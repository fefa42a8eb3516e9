"""Lengths of time, in the seconds that files and rows are dated in."""

HOUR = 3600
DAY = 24 * HOUR
