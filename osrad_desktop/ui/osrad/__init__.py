"""OSRad's screens."""
