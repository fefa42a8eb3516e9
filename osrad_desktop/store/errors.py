"""Apart from the rest of the store, so that it can be caught without loading any SQL."""


class StoreError(Exception):
    """The save file cannot be used. The message is for a player to read."""
