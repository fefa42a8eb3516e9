"""People of any game: their faces, clothes and portraits."""
