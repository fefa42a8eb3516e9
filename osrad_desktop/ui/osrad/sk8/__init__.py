"""The stages that only a game of S.K.8. has."""
