"""An adventure as a story, and as sheets to print."""
