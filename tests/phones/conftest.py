import pytest

from tests.phones.parlour import Parlour


@pytest.fixture
def parlour(you, tmp_path):
    poster = tmp_path / "poster.png"
    poster.write_bytes(b"a poster")
    you.window.go(screen := Parlour(you.window, poster))
    return screen
