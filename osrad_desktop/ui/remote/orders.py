"""What each of `osrad remote`'s commands does."""

from osrad_desktop.engine.record import Malformed, Refusal
from osrad_desktop.play.remote import Order, plain
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.stream.chat import chat_of
from osrad_desktop.ui.stream.choices import StreamLayout
from osrad_desktop.ui.stream.studio import Studio, studio_of


def obey(ui: Shell, order: Order) -> None:
    if ui.file.ended:
        raise Refusal("The window is closing.")
    match order:
        case Order("stream", "on" | "off" as wanted):
            studio_of(ui).switch(wanted == "on")
        case Order("layout", name):
            studio_of(ui).choose("layout", _layout_called(name))
        case Order("replay"):
            _replay(studio_of(ui))
        case Order("recording"):
            studio_of(ui).chapters.start_recording()
        case Order("brb", "" | "on" | "off" as wanted):
            studio_of(ui).be_right_back(wanted == "on" if wanted else None)
        case Order("bet", "make" | "slam" as guess, sender):
            chat_of(ui).bet(guess == "make", sender)
        case Order("vote", number, sender) if number.isdecimal():
            chat_of(ui).vote(int(number), sender)
        case _:
            raise Malformed("The window does not know that command. It may be of another version.")


def _layout_called(name: str) -> StreamLayout:
    for layout in StreamLayout:
        if plain(name) in (plain(layout), plain(layout.name)):
            return layout
    raise Malformed(f"There is no such layout. Choose from {', '.join(StreamLayout)}.")


def _replay(studio: Studio) -> None:
    if not studio.on:
        raise Refusal("The stream is off.")
    was_playing = studio.replay.shot
    studio.play_again()
    if not was_playing and not studio.replay.shot:
        raise Refusal("There is no attempt to replay just now, or this layout has no room for one.")
