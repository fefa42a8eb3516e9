"""The screens of Ouroboros d12."""
