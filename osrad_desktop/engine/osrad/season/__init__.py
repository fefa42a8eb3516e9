"""The solo season: eight weekends in a Glimmerhold that lasts. It is our own addition."""
