"""What all the sounds have in common."""

# Samples a second.
RATE = 32_000
