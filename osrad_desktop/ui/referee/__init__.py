"""The table that the two refereed games share. It knows neither."""
