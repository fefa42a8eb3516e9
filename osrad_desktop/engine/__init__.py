"""The rules, and nothing else: no Qt, no SQL, no clock and no random numbers."""
