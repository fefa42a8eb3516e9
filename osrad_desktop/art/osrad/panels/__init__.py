"""The cards, meters and panels that screens are made of."""
