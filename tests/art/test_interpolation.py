import numpy as np
import pytest

from osrad_desktop.art.osrad.show.interpolation import interpolated


@pytest.mark.parametrize("xs", [(0, 0.2, 0.9, 2), (0, 1, 1, 2), (0, 0, 2, 2)])
def test_it_agrees_with_numpy_between_the_points_on_them_and_beyond_them(xs):
    ys = (3, 5, 4, 10)
    for x in (-1, 0, 0.1, 0.2, 0.5, 1, 1.5, 2, 3):
        assert interpolated(x, xs, ys) == pytest.approx(np.interp(x, xs, ys))
