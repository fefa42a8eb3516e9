import pytest

from osrad_desktop.ui.stream.studio import studio_of


@pytest.fixture
def on_air(arrive):
    """Makes a `Person` whose stream is on, with these choices."""

    def person(animated=False, window=(1280, 720), **choices):
        you = arrive(animated=animated, size=window)
        you.studio = studio_of(you.window)
        for name, value in choices.items():
            you.studio.choose(name, value)
        you.studio.switch(True)
        return you.breathe()

    return person
