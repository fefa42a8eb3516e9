"""OSRad's pictures."""
