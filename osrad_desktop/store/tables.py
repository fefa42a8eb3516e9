"""The tables of the save file. `migrations` makes them."""

from sqlmodel import Field, SQLModel


class Row(SQLModel):
    # Tables validate nothing, so building their validators would only delay a launch.
    model_config = SQLModel.model_config | {"defer_build": True}


class GameRow(Row, table=True):
    """What a list of games shows. Times are in seconds since 1970."""

    __tablename__ = "game"

    id: int | None = Field(default=None, primary_key=True)
    game: str
    title: str = ""
    progress: str = ""
    finished: bool = False
    steps: int = 0
    played: float = 0
    deleted: float | None = None
    # Kept here and not in the state, where an undo would erase it.
    take_backs: int = 0
    # The id of the season that it is played in.
    season: str | None = None


class SeasonRow(Row, table=True):
    """`id` is the same in every file, and `number` is this file's own. Its games may have been `played` since."""

    __tablename__ = "season"

    number: int | None = Field(default=None, primary_key=True)
    id: str
    name: str = ""
    progress: str = ""
    played: float = 0
    deleted: float | None = None
    fields: str = ""


class PositionRow(Row, table=True):
    """A game's current state, kept apart so that listing games never reads it."""

    __tablename__ = "position"

    game_id: int = Field(primary_key=True, foreign_key="game.id")
    state: str
    tray: str = "[]"


class StepRow(Row, table=True):
    """One answer and its events."""

    __tablename__ = "step"

    game_id: int = Field(primary_key=True, foreign_key="game.id")
    number: int = Field(primary_key=True)
    answer: str
    events: str


class UndoRow(Row, table=True):
    """The state before a step, kept only while undo can reach it."""

    __tablename__ = "undo"

    game_id: int = Field(primary_key=True, foreign_key="game.id")
    number: int = Field(primary_key=True)
    state: str


class DigestRow(Row, table=True):
    """What the records need of a game. It is stale unless `played` is the game's."""

    __tablename__ = "digest"

    game_id: int = Field(primary_key=True, foreign_key="game.id")
    played: float
    fields: str


class KeepsakeRow(Row, table=True):
    """Something that outlives a game, such as a trick book or a skater. `kind` is its class's name."""

    __tablename__ = "keepsake"

    kind: str = Field(primary_key=True)
    name: str = Field(primary_key=True)
    fields: str


class BinnedKeepsakeRow(Row, table=True):
    """A keepsake that was deleted or replaced, and when."""

    __tablename__ = "binned_keepsake"

    id: int | None = Field(default=None, primary_key=True)
    kind: str
    name: str
    fields: str
    deleted: float


class SettingRow(Row, table=True):
    __tablename__ = "setting"

    name: str = Field(primary_key=True)
    value: str
