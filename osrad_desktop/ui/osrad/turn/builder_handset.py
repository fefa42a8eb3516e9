"""The spot builder on a phone: the whole grid, on which only that seat's share can be moved."""

from collections.abc import Callable, Sequence

from osrad_desktop.art.theme import SKATER_COLOURS
from osrad_desktop.engine.osrad.layout import Area, read
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad import placing
from osrad_desktop.play.osrad.suggest import GRID
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Control, Grid, GridDie, Handset, Note, Press, Row
from osrad_desktop.ui.osrad.turn.shares import Shares


def rolling_handset(state: Weekend, roll: Command) -> Handset:
    controls = Note("Anyone can roll. Then the dice are shared out, and you place yours."), Press(roll, main=True)
    return Handset(("roll a spot", len(state.spots)), "A spot to build", controls)


def placing_handset(
    state: Weekend, shares: Callable[[], Shares], seat: int, goals: Sequence[Command], done: Command
) -> Handset:
    """`shares` is asked afresh for each move, since a friend may have placed a die in between."""
    draft = state.draft
    assert draft
    now = shares()
    areas = read(draft.faces, draft.cells).areas
    grid = Grid(
        *GRID,
        tuple(_die(state, now, seat, die, areas) for die in range(len(draft.faces))),
        lambda die, cell: shares().place(seat, die, cell),
        lambda die: shares().tap(seat, die),
    )
    left = len(now.in_hand(seat))
    features = [Note(placing.about_area(area)) for area in areas]
    controls: tuple[Control, ...] = (
        grid,
        Note(_status(state, now, seat)),
        *features,
        Row(tuple(map(Press, goals)), "Arrange it for us"),
        Press(done, main=True),
    )
    title = f"Place your {count(left, 'die', 'dice')}" if left else "Building a spot"
    return Handset(("build a spot", len(state.spots), draft.faces), title, controls, up=bool(left))


def _status(state: Weekend, shares: Shares, seat: int) -> str:
    """A rule that this seat can mend comes before a friend's."""
    draft = state.draft
    assert draft
    faults = placing.faults_so_far(draft.faces, draft.cells)
    if own := [fault for fault in faults if any(shares.owners[die] == seat for die in fault.dice)]:
        return own[0].reason
    if faults or None in draft.cells:
        return placing.status(draft.faces, draft.cells, None)[0]
    return "That is a spot. Move your dice to change the street."


def _die(state: Weekend, shares: Shares, seat: int, die: int, areas: Sequence[Area]) -> GridDie:
    draft = state.draft
    assert draft
    face = draft.faces[die]
    owner = shares.owners[die] or 0
    whose = "Your" if owner == seat else f"{state.name_of(owner)}'s"
    makes = [placing.about_area(area) for area in areas if die in area.dice]
    tag = shares.tags.get(owner, "")
    broken = [fault.reason for fault in placing.faults_so_far(draft.faces, draft.cells) if die in fault.dice]
    return GridDie(
        face,
        draft.cells[die],
        live=owner == seat,
        colour=SKATER_COLOURS[owner].name(),
        badge=f"{tag}✕" if broken else tag,
        says=", ".join((f"{whose} {face}", *makes, *broken)),
    )
