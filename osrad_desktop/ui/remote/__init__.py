"""The window's end of `osrad remote`."""
