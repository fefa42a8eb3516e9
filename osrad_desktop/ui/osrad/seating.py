"""A weekend's seats, as phones see them."""

from osrad_desktop.art.theme import SKATER_COLOURS
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.ui.kit.handset import Seat


def seats_of(state: Weekend) -> tuple[Seat, ...]:
    return tuple(Seat(one.name, SKATER_COLOURS[seat].name(), not one.bot) for seat, one in enumerate(state.skaters))
