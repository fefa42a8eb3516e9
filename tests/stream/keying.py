"""OBS's two key filters, as the distances that they measure."""

import math

from PySide6.QtGui import QImage

# A pixel is untouched beyond Similarity plus Smoothness, or for a Chroma Key plus Key Color Spill Reduction.
COLOUR_KEY_REACH = 0.080 + 0.050
CHROMA_KEY_REACH = 0.400 + 0.100
ADVISED_CHROMA_KEY_REACH = 0.150 + 0.100


def colours_in(image):
    image = image.convertToFormat(QImage.Format.Format_ARGB32)
    return set(memoryview(bytes(image.constBits())).cast("I"))


def _rgb(pixel):
    return (pixel >> 16 & 255) / 255, (pixel >> 8 & 255) / 255, (pixel & 255) / 255


def _chroma(pixel):
    """BT.709's Cb and Cr, in video range."""
    red, green, blue = _rgb(pixel)
    luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    return (blue - luma) / 1.8556 * 224 / 255, (red - luma) / 1.5748 * 224 / 255


def colour_distance(pixel, key):
    return math.dist(_rgb(pixel), _rgb(key))


def chroma_distance(pixel, key):
    return math.dist(_chroma(pixel), _chroma(key))
