"""`osrad odds`."""

import json
from argparse import Namespace

from osrad_desktop.engine.osrad.book import Approach, Book, every_trick
from osrad_desktop.engine.osrad.odds import odds
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.engine.record import Malformed, forbid


def run(options: Namespace) -> int:
    if options.all == bool(options.trick):
        raise Malformed("Name one trick, or give --all.")
    book = Book()
    if options.all:
        tricks = [trick for approach in Approach for trick in every_trick(approach)]
    else:
        tricks = [read_trick(" ".join(options.trick))]
        forbid(book.why_not_fit(tricks[0], options.flip, options.grind))
    rows = []
    for trick in tricks:
        sequence = book.sequence(trick)
        pool = trick.pool(options.flip, options.grind)
        if len(sequence) <= pool:
            chance = odds(sequence, pool, options.tech, options.rerolls, lock_in=options.lock_in)
            rows.append((trick.name, sequence, pool, chance))
    if options.json:
        calls = [{"trick": name, "sequence": dice, "pool": pool, **odd._asdict()} for name, dice, pool, odd in rows]
        print(json.dumps(calls if options.all else calls[0]))
        return 0
    width = max(len("Call"), *(len(row[0]) for row in rows))
    print(f"{'Call':{width}}  {'Sequence':15}  Pool    Land   Clean    Slam")
    for name, sequence, pool, chance in rows:
        print(f"{name:{width}}  {' '.join(map(str, sequence)):15}  {pool:4}", *(f"{odd:7.1%}" for odd in chance))
    return 0
