"""Format 1 stored a setting's choice as its English label. Format 2 stores its member's name."""

import sqlite3

# Those that are not simply their label in capitals.
_MEMBERS = {
    "finish": {},
    "sound": {},
    "pace": {"Reduced motion": "REDUCED"},
    "size": {"Desk size": "DESK", "TV size": "TV"},
    "coach": {"Odds only": "ODDS", "Odds and advice": "ADVICE"},
    "lessons": {
        "The spot": "SPOT",
        "A feature": "FEATURE",
        "A trick": "CARD",
        "Send it": "SEND",
        "The throw": "THROW",
        "The board": "BOARD",
        "The stomp": "STOMP",
        "The clip": "CLIP",
    },
    "stream_layout": {},
    "stream_background": {},
    "stream_size": {"720p": "HD", "1080p": "FULL_HD"},
    "stream_replay": {"By itself": "AUTOMATIC", "Only on F9": "ON_REQUEST"},
}


def upgraded_setting(version: int, name: str, value: str) -> str:
    if version >= 2 or name not in _MEMBERS or not isinstance(value, str):
        return value
    return ",".join(_MEMBERS[name].get(label, label.upper().replace(" ", "_")) for label in value.split(","))


def upgrade_settings(file: sqlite3.Connection, version: int) -> None:
    """From that format to today's. Run it inside a transaction."""
    for name, value in file.execute("SELECT name, value FROM setting").fetchall():
        if (upgraded := upgraded_setting(version, name, value)) != value:
            file.execute("UPDATE setting SET value = ? WHERE name = ?", (upgraded, name))
