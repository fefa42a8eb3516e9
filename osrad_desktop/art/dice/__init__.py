"""The dice, their tumble, and what they are laid on."""
