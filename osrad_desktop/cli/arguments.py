"""The words that `osrad` takes."""

import os
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NoReturn

from osrad_desktop import games
from osrad_desktop.engine.record import Malformed

# argparse takes an option by its first letters too.
_FILE_OPTION = ("--f", "--fi", "--fil", "--file")


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Malformed(message)


def between(lowest: int, highest: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        with suppress(ValueError):
            if lowest <= int(text) <= highest:
                return int(text)
        raise ArgumentTypeError(f"must be a whole number from {lowest} to {highest}, not “{text}”")

    return number


_game_id = between(1, 2**31)


def _game_or_season(text: str) -> int | str:
    """A season's number is written after an S, which it keeps."""
    with suppress(ArgumentTypeError):
        return f"S{_game_id(text[1:])}" if text.startswith(("S", "s")) else _game_id(text)
    raise ArgumentTypeError(f"must be a whole number from 1 to {2**31}, or a season such as S1, not “{text}”")


def file(text: str) -> Path:
    """Shells leave the ~ of --file=~/saves as it is."""
    if not text:
        raise ArgumentTypeError("needs the name of a file")
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path.expanduser raises on a name such as ~draft.


def folder(text: str) -> Path:
    if not text:
        raise ArgumentTypeError("needs the name of a folder")
    return file(text)


def _stream_options(parser: ArgumentParser, unset: object) -> None:
    parser.add_argument("--stream", action="store_true", default=unset, help="open the stream window, for OBS")
    parser.add_argument("--stream-dir", type=folder, metavar="DIR", default=unset, help="keep text files for OBS here")


def _export_commands(command: Callable[..., ArgumentParser]) -> None:
    export = command("export", purpose="write a game or a season as JSON or a film, or a game as a story or a poster")
    export.add_argument(
        "id", type=_game_or_season, metavar="ID", help="as `osrad list` gives it: 3 for a game, S1 for a season"
    )
    export.add_argument(
        "out",
        type=file,
        metavar="OUT",
        help="ends in .json, .mp4 or .txt (chapters), or for a game .md, .pdf, .png, .jpg",
    )
    export.add_argument("--part", type=between(1, 8), metavar="SEAT", help="film, or picture, only this seat's part")
    export.add_argument("--clip", type=between(1, 6), metavar="N", help="only this clip of that part")
    export.add_argument("--upright", action="store_true", help="film for a phone, with a part's deciding throws")
    export.add_argument("--thumbnail", action="store_true", help="make a .png a 16:9 thumbnail, as a .jpg always is")
    export.add_argument("--no-music", dest="music", action="store_false", help="film with only the street's sounds")
    export.add_argument("--size", type=_height, choices=(360, 720, 1080), help="the film's short side (default: 720)")

    printables = command("printables", purpose="write the paper sheets")
    printables.add_argument("out", type=file, metavar="OUT.pdf")
    printables.add_argument("--game", dest="id", type=_game_id, metavar="ID", help="fill them in from this weekend")
    for writer in (export, printables):
        writer.add_argument("--paper", type=str.capitalize, choices=("A4", "Letter"), help="of a PDF (default: A4)")
        writer.add_argument("--force", action="store_true", help="replace OUT if it is there")

    command("import", purpose="add an exported game or season").add_argument("game", type=file, metavar="FILE.json")


def _height(text: str) -> int:
    return between(1, 1080)(text.lower().removesuffix("p"))


def _word(text: str) -> str:
    from osrad_desktop.play.remote import plain

    return plain(text) or text


def _remote_commands(remote: ArgumentParser) -> None:
    remote.set_defaults(value="", sender="")
    orders = remote.add_subparsers(dest="order", metavar="COMMAND", required=True)

    def order(name: str, purpose: str) -> ArgumentParser:
        made = orders.add_parser(name, help=purpose, description=purpose)
        made.add_argument("--file", type=file, metavar="F", default=SUPPRESS, help="the window's save file")
        return made

    order("stream", "turn the stream on or off").add_argument("value", type=_word, choices=("on", "off"))
    order("layout", "change the layout").add_argument("value", nargs="+", metavar="NAME", help="such as lower-third")
    order("replay", "replay the last attempt, or stop a replay")
    order("recording", "say that the recording has just started, so that chapters count from now")
    brb = order("brb", "put the be-right-back card up, or take it down")
    brb.add_argument("value", nargs="?", type=_word, choices=("on", "off"), help="default: whichever it is not")
    bet = order("bet", "pass on a viewer's call of Make or Slam")
    bet.add_argument("value", type=_word, choices=("make", "slam"))
    vote = order("vote", "pass on a viewer's vote for a card")
    vote.add_argument("value", type=between(1, 99), metavar="N", help="the card's number")
    for viewers in (bet, vote):
        viewers.add_argument("--from", dest="sender", required=True, metavar="NAME", help="the viewer")


def _window_parser() -> Parser:
    top = Parser(prog="osrad", description="Skateboard a fantasy city, with dice. With no command, opens the window.")
    top.add_argument("--file", type=file, metavar="F", help="the save file (default: in your user-data folder)")
    _stream_options(top, None)
    top.set_defaults(module="window")
    return top


def parser(*, only_remote: bool = False) -> Parser:
    """Describing the other commands would take a seventh of `osrad remote`'s time, and its own would slow a launch."""
    top = _window_parser()
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, module: str, purpose: str, *, saves: bool, prints: bool = True) -> ArgumentParser:
        made = commands.add_parser(name, help=purpose, description=purpose)
        made.set_defaults(module=module)
        if saves:
            made.add_argument("--file", type=file, metavar="F", default=SUPPRESS, help="the save file")
        if prints:
            made.add_argument("--json", action="store_true", help="print JSON")
        return made

    remote = partial(command, "remote", "remote", "tell the open window what to do", saves=True, prints=False)
    if only_remote:
        _remote_commands(remote())
        return top

    demo = command("demo", "window", "watch a weekend, or a scene of another game", saves=True, prints=False)
    demo.add_argument("--game", type=str.lower, choices=tuple(games.GAMES), default=games.FRONT)
    demo.add_argument("--fast", action="store_true", help="skip animation and every wait")
    demo.add_argument("--exit", action="store_true", help="quit after the credits")
    _stream_options(demo, SUPPRESS)

    odds = command("odds", "odds", "the exact odds of a call", saves=False)
    odds.add_argument("trick", nargs="*", metavar="TRICK", help="as a skater says it: fakie smith to heelflip")
    odds.add_argument("--all", action="store_true", help="every call that fits, in place of TRICK")
    odds.add_argument("--flip", type=between(1, 4), required=True, metavar="F", help="FLIP, 1 to 4")
    odds.add_argument("--grind", type=between(1, 3), required=True, metavar="G", help="GRIND, 1 to 3")
    odds.add_argument("--tech", type=between(0, 8), required=True, metavar="T", help="TECH after any penalty, 0 to 8")
    odds.add_argument("--rerolls", type=between(0, 2), default=2, metavar="R", help="0 to 2 (default: 2)")
    odds.add_argument("--lock-in", action="store_true", help="a spare 2 can be the stomp")

    spot = command("spot", "spot", "read a spot's layout, or find the best one for a roll", saves=False)
    spot.add_argument("layout", nargs="*", metavar="LAYOUT", help='rows split by /, as in "1 3 55 / . 4 2"')
    spot.add_argument("--arrange", metavar="DICE", help="a roll, such as 1,3,5,5,4,2")
    spot.add_argument(
        "--goal", type=str.lower, choices=("gnarliest", "mellow", "quietest", "lines"), help="default: gnarliest"
    )

    simulate = command("simulate", "simulate", "have bots play weekends, with no window", saves=True)
    simulate.add_argument("--weekends", type=between(1, 100_000), default=1, metavar="K", help="default: 1")
    for bots in (demo, simulate):
        bots.add_argument("--players", type=between(1, 4), default=4, metavar="N", help="1 to 4 (default: 4)")
        bots.add_argument("--rules", type=str.lower, choices=("book", "street"), default="book", help="default: book")
        bots.add_argument("--seed", type=int, metavar="S", help="the same seed plays the same weekend")
    simulate.add_argument("--season", action="store_true", help="a bold bot plays a season instead")
    # Unset, so that a season can tell what was asked for.
    simulate.set_defaults(players=None, rules=None)

    listing = command("list", "listing", "the saved games and seasons", saves=True)
    listing.add_argument("--seasons", action="store_true", help="only the seasons, which --json otherwise leaves out")
    listing.add_argument("--deleted", action="store_true", help="those deleted in the last 30 days instead")
    restore = command("restore", "restore", "bring back a deleted game or season", saves=True, prints=False)
    restore.add_argument("id", type=_game_or_season, metavar="ID", help="as `osrad list --deleted` gives it")
    _export_commands(partial(command, module="exports", saves=True, prints=False))
    remote()
    return top


def parse(given: Sequence[str], options: Namespace) -> None:
    """Fills `options` in, so that the command is known even if what follows it is refused."""
    words = list(given)
    if not words:
        _window_parser().parse_args(words, options)
        return
    files = {at + 1 for at, word in enumerate(words) if word in _FILE_OPTION}
    bare = [at for at, word in enumerate(words) if not word.startswith("-") and at not in files]
    if not bare or words[bare[0]] != "remote":
        parser().parse_args(words, options)
        return
    # Viewers type !BET as readily as !bet, and argparse takes a command only as it is spelt.
    for at in bare[1:2]:
        words[at] = words[at].strip().lower()
    parser(only_remote=True).parse_args(words, options)
