import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# No test may play through the real speakers.
os.environ["PULSE_SERVER"] = f"unix:{os.devnull}"
# Nor may one listen on a real network.
os.environ["OSRAD_PHONE_ADDRESS"] = "127.0.0.1"
pytest.register_assert_rewrite("tests.store.frozen")


@pytest.fixture(autouse=True)
def no_remembered_moves(tmp_path_factory, monkeypatch):
    """A test must not tell the player's own copy where to find its save file."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))


@pytest.fixture
def arrive(qtbot, tmp_path):
    """Makes a `Person` with a window of their own on a fresh save file."""
    from tests.person import Person

    people = []

    def person(**options):
        people.append(Person(tmp_path / "osrad.sqlite", **options))
        return people[-1]

    yield person
    for one in people:
        one.quit()


@pytest.fixture
def you(arrive):
    return arrive()
