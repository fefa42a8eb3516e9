"""The solo season: its map, its hosts and its stars."""
