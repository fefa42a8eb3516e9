"""The pictures of Ouroboros d12."""
