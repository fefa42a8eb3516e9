"""OSRad Desktop: a table for the dice game OSRad."""
