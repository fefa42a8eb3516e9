"""Whether the monitor is speaking to somebody who has a phone in their hands."""

from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.ui.app.shell import Shell


def asks_a_phone(ui: Shell, state: Weekend) -> bool:
    if not ui.phones or not state.prompt or (seat := state.prompt.whose(state)) is None:
        return False
    from osrad_desktop.ui.phones.switch import phones_of

    return any(phone.seat == seat and phone.present for phone in phones_of(ui).joined)
