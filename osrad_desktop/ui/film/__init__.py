"""Watching a weekend again: its film, and its timeline."""
