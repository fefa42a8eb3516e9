"""Glimmerhold: its sky, roofs, features and townsfolk."""
