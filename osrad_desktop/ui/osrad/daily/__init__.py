"""The daily challenge: its calendar, and sharing a result."""
