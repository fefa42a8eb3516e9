"""The stream: a second window and text files, for OBS."""
