from osrad_desktop.games import rules_of as rules_of
