"""Making a crew, and picking a challenge."""
