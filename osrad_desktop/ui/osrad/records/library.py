"""Reading every weekend in the save file into a record book, a little at a time."""

from collections.abc import Generator, Iterator

from osrad_desktop.play.osrad.digest import REVISION, Digest, digest_of
from osrad_desktop.play.osrad.records import RecordBook
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.store.codec import dump_record, load_record
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.store import Filed, Store

# New digests are saved this many at a time, since each save waits for the disk.
_BATCH = 25


class Library:
    def __init__(self) -> None:
        self.book = RecordBook()
        self.total = 0
        self.damaged = 0

    def read(self, store: Store, but: int | None = None) -> Iterator[None]:
        games = [game for game in store.filed(OSRAD) if game.id != but]
        unsaved = []
        saving = True
        self.total = len(games)
        for game in games:
            yield
            try:
                if not (digest := _kept(game)):
                    digest = yield from _digested(store, game)
                    unsaved.append(game._replace(digest=dump_record(digest)))
                self.book.add(digest, game.played, game.take_backs)
            except (StoreError, LookupError, TypeError, ValueError):
                # All but the first come of records that can be read, but do not agree with each other.
                self.damaged += 1
            if saving and unsaved and (len(unsaved) == _BATCH or game is games[-1]):
                yield
                try:
                    store.keep_digests(unsaved)
                except StoreError:
                    # The player has been told once, and the digests are worked out again next time.
                    saving = False
                unsaved = []


def _kept(game: Filed) -> Digest | None:
    try:
        digest = load_record(Digest, game.digest) if game.digest else None
    except ValueError:
        return None
    return digest if digest and digest.revision == REVISION else None


def _digested(store: Store, game: Filed) -> Generator[None, None, Digest]:
    state, history = store.history(OSRAD, game.id)
    steps = []
    for step in history:
        steps.append(step)
        yield
    return digest_of(state, steps, game.take_backs)
