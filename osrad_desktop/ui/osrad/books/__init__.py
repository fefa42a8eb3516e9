"""Editing trick books."""
