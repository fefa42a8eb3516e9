import pytest
from sqlalchemy import Engine, event

from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.store.store import Store


def test_ctrl_c_in_a_write_is_an_interrupt_and_not_a_fault_of_the_file(tmp_path):
    def interrupt(cursor, statement, *_):
        if statement.startswith("INSERT"):
            raise KeyboardInterrupt

    store = Store(tmp_path / "osrad.sqlite")
    event.listen(Engine, "do_execute", interrupt)
    try:
        with pytest.raises(KeyboardInterrupt):
            store.keep_setting("volume", "10")
    finally:
        event.remove(Engine, "do_execute", interrupt)
    store.close()
    assert read_shelf(tmp_path / "osrad.sqlite").settings == ()
