"""The crew's video."""
