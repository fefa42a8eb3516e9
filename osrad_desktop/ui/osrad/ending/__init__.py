"""The end of a weekend: the parts, the film and the timeline."""
