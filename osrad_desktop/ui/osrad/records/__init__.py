"""Plots, records and the trick lab."""
