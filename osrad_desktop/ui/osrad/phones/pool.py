"""An attempt's dice, for a phone."""

from osrad_desktop.engine.osrad import board
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad import open_deck
from osrad_desktop.ui.kit.handset import Pool, PoolDie


def pool_of(state: Weekend, rolling: bool = False) -> Pool:
    """One to look at. Dice that are in the air have no faces."""
    attempt = state.trying
    faces = board.shown_faces(attempt) if attempt.faces else (None,) * attempt.pool
    in_the_air = (attempt.marked or range(attempt.pool)) if rolling else ()
    dice = tuple(
        PoolDie(None if die in in_the_air else face, die in attempt.marked, board=die == 0)
        for die, face in enumerate(faces)
    )
    wants = tuple(face for face, _ in open_deck.moves(state))
    return Pool(dice, wants, tuple(die for die in attempt.on_deck if die not in in_the_air))


def uncoloured(pool: Pool) -> Pool:
    """Somebody else's. A phone would paint the board die in its own seat's colour."""
    return pool._replace(dice=tuple(die._replace(board=False) for die in pool.dice))
