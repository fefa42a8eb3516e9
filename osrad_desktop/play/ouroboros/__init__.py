"""The words and the demo of Ouroboros d12."""
