"""The poster and the printables."""
