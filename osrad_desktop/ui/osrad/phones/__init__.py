"""What each seat's phone shows during a weekend."""
