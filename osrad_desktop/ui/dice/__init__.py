"""Dice that are thrown and dragged. They know no game."""
