from osrad_desktop.ui.stream.chat import chat_of
from osrad_desktop.ui.stream.choices import Choices, Names, Piece
from tests.story import on_the_street
from tests.stream.test_what_viewers_see import called_and_landed, written

NAME = "Unscreened"


def after_a_good_call(you):
    return called_and_landed(you.sit_down_to(on_the_street()).press("Space"), NAME)


def test_no_name_reaches_the_stream_or_its_files_unless_it_is_asked_for(on_air, tmp_path):
    you = on_air()
    you.studio.choose_folder(str(tmp_path / "obs"))
    after_a_good_call(you)
    for _ in range(2):
        assert chat_of(you.window).gallery.tally.best[0].name == NAME
        # Every window, piece and preview is painted from this alone.
        assert NAME not in repr(you.screen.moment())
        you.studio.files.folder.finish()
        files = "".join(file.read_text() for file in (tmp_path / "obs").iterdir())
        assert you.state.name_of(0) in files
        assert NAME not in files
        you.press("Space")
    assert "Best caller: 1 of 1" in written(you, "caption")


def test_the_panel_puts_names_on_air_and_takes_them_off_at_once(on_air):
    def pictures():
        return [window.grab().toImage() for window in you.studio.windows]

    you = after_a_good_call(on_air()).press("Space", "Space")
    you.studio.want(Piece.CALL, True)
    unnamed = pictures()
    you.window.navigation.stream_setup()
    you.breathe().click("Extras").click("Names, unscreened")
    assert NAME in written(you, "caption")
    assert NAME in repr(you.screen.moment())
    assert [now != before for now, before in zip(pictures(), unnamed, strict=True)] == [True, True]
    you.click("No names")
    assert pictures() == unnamed
    you.click("Names, unscreened").restart()
    assert Choices.read(you.window.settings.values).names is Names.SHOWN


def test_a_setting_that_is_not_understood_keeps_names_off():
    assert Choices.read({"stream_names": "SCREENED"}).names is Names.HIDDEN
