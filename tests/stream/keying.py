"""OBS's Color Key filter, as the distance that it measures."""

import math

from PySide6.QtGui import QImage

# A pixel is untouched beyond Similarity plus Smoothness.
COLOUR_KEY_REACH = 0.080 + 0.050


def colours_in(image):
    image = image.convertToFormat(QImage.Format.Format_ARGB32)
    return set(memoryview(bytes(image.constBits())).cast("I"))


def _rgb(pixel):
    return (pixel >> 16 & 255) / 255, (pixel >> 8 & 255) / 255, (pixel & 255) / 255


def colour_distance(pixel, key):
    return math.dist(_rgb(pixel), _rgb(key))
