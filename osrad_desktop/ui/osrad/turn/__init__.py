"""The play screen, and a stage for each question of a turn."""
