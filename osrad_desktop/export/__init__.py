"""Things to take away: the film, the poster, the story, the printables and the whole game."""
