"""The director: how a trick is filmed, for the window, the stream and the film."""
