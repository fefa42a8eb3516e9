"""Bots, suggestions and words for OSRad."""
