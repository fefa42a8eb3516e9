"""What OSRad shows on the stream."""
