"""Skaters and Legends, from their portraits to their tricks."""
