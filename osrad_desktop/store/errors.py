"""Apart from the rest of the store, so that it can be caught without loading any SQL."""

# What decoding a damaged row may raise.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)


class StoreError(Exception):
    """The save file cannot be used. The message is for a player to read."""


class Unsaved(StoreError):
    """A write has failed, and changed nothing."""


class Gone(Unsaved):
    """The file has left its place while it was open, so that whoever has it open may have the only copy."""


class Replaced(Gone):
    """Another file has taken its place."""


class Damaged(StoreError):
    """The file itself is broken, and not just one game in it."""


class Missing(Damaged):
    """The file is not there, though something shows that it once was."""
