"""What is shown when the save file or the app fails."""
