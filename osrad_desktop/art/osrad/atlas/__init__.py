"""The map of Glimmerhold."""
