import json
from itertools import combinations

import pytest
from PySide6.QtCore import QRect

from osrad_desktop.export.obs_scenes import LAYOUT_SCENE, PIECES_SCENE, Desktop, collection
from osrad_desktop.ui.stream.choices import CAMERAS, SIZES, Choices, Piece, StreamLayout, StreamSize
from osrad_desktop.ui.stream.scene_export import broadcast_of

USUAL = Choices.read({})


def by_name(scenes):
    return {source["name"]: source for source in scenes["sources"]}


def sources_for(choices, desktop=Desktop.X11):
    return by_name(collection(broadcast_of(choices, desktop)))


def places_in(scene):
    items = scene["settings"]["items"]
    return {item["name"]: QRect(*item["pos"].values(), *item["bounds"].values()) for item in items}


@pytest.mark.parametrize("size", StreamSize)
def test_every_item_has_its_source_and_is_on_the_canvas(size):
    for layout in StreamLayout:
        for cameras in CAMERAS:
            sources = sources_for(USUAL._replace(size=size, layout=layout, cameras=cameras, pieces=tuple(Piece)))
            for scene in (source for source in sources.values() if source["id"] == "scene"):
                for name, place in places_in(scene).items():
                    assert name in sources
                    assert QRect(0, 0, *SIZES[size]).contains(place)


@pytest.mark.parametrize("size", StreamSize)
def test_pieces_keep_their_shapes_and_do_not_overlap(size):
    scenes = collection(broadcast_of(USUAL._replace(size=size, pieces=tuple(Piece), main=False), Desktop.X11))
    assert scenes["current_scene"] == PIECES_SCENE
    assert "OSRad Stream" not in by_name(scenes)
    places = [places_in(by_name(scenes)[PIECES_SCENE])[piece.title] for piece in Piece]
    assert not any(one.intersects(other) for one, other in combinations(places, 2))
    shapes = [piece.size[0] / piece.size[1] for piece in Piece]
    assert [place.width() / place.height() for place in places] == pytest.approx(shapes, rel=0.02)


@pytest.mark.parametrize("size", StreamSize)
def test_cameras_are_in_front_and_cut_to_fill_their_places(size):
    sources = sources_for(USUAL._replace(size=size, layout=StreamLayout.CAMERA_CORNER, cameras=3))
    window, *cameras = sources[LAYOUT_SCENE]["settings"]["items"]
    assert [item["name"] for item in (window, *cameras)] == ["OSRad Stream", "Camera 1", "Camera 2", "Camera 3"]
    width, height = SIZES[size]
    for camera in cameras:
        shape = (width - 2 * camera["crop_left"]) / (height - 2 * camera["crop_top"])
        assert shape == pytest.approx(camera["bounds"]["x"] / camera["bounds"]["y"], rel=0.01)


@pytest.mark.parametrize(
    ("background", "keys"), [("GREEN", ["green"]), ("MAGENTA", ["magenta"]), ("SCENE", []), ("TRANSPARENT", [])]
)
def test_a_key_colour_is_keyed_out_before_it_is_resized(background, keys):
    sources = sources_for(Choices.read({"stream_background": background}))
    assert [key["settings"]["key_color_type"] for key in sources["OSRad Stream"]["filters"]] == keys
    assert sources[LAYOUT_SCENE]["settings"]["items"][-1]["scale_filter"] == "area"


def test_no_desktop_is_asked_for_anything_but_the_window_of_that_title():
    settings = {desktop: sources_for(USUAL, desktop)["OSRad Stream"]["settings"] for desktop in Desktop}
    assert settings[Desktop.X11]["capture_window"].split("\r\n") == ["0", "OSRad Stream", "osrad"]
    title, _, _ = settings[Desktop.WINDOWS]["window"].split(":")
    assert (title, settings[Desktop.WINDOWS]["priority"]) == ("OSRad Stream", 1)
    assert settings[Desktop.MACOS]["window_name"] == "OSRad Stream"


def export_to(you, path):
    you.click("Export for OBS").choose_file(path)


def test_the_export_has_the_chosen_layout_and_asks_before_replacing(on_air, tmp_path):
    you = on_air(background="Green")
    you.studio.want(Piece.DICE, True)
    you.window.navigation.stream_setup()
    export_to(you, tmp_path / "scenes.json")
    written = (tmp_path / "scenes.json").read_text()
    captures = [source for source in json.loads(written)["sources"] if source.get("filters")]
    assert [source["name"] for source in captures] == [window.windowTitle() for window in you.studio.windows]
    assert you.sees("on a 1280x720 canvas")
    assert not you.window.notice
    assert not you.find("Export for OBS").accessibleDescription()
    you.studio.want(Piece.DICE, False)
    assert not you.breathe().sees("Saved.")
    export_to(you, tmp_path / "scenes.json")
    assert (tmp_path / "scenes.json").read_text() == written
    assert you.click("Replace").sees("Saved.")
    assert "OSRad Dice" not in (tmp_path / "scenes.json").read_text()
