"""A skater and their board, acting out a trick."""
