"""A toy fourth game, which is all in this folder: climb to 21, a point or a die at a time."""
