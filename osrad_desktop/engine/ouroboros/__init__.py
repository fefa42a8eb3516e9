"""The rules of Ouroboros d12."""
