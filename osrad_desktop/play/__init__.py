"""Playing a game: the table, the app's dice, bots and words. No Qt and no SQL."""
