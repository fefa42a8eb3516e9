"""The `osrad` command. Each command's module is imported only when it runs, so that computing loads no Qt or SQL."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path

from osrad_desktop.cli.arguments import parse
from osrad_desktop.cli.complaints import AlreadyOpen, complain, show_if_unread
from osrad_desktop.engine.record import Malformed, Refusal
from osrad_desktop.store.errors import Damaged, StoreError


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    options = Namespace(command=None)
    try:
        parse(sys.argv[1:] if argv is None else argv, options)
        if options.module != "window" and (options.stream or options.stream_dir):
            raise Malformed(f"--stream and --stream-dir need a window, and {options.command} opens none")
        if options.module == "window":
            from osrad_desktop.export.drafts import sweep_drafts

            sweep_drafts()
        status: int = import_module(f"osrad_desktop.cli.{options.module}").run(options)
        if sys.stdout:
            sys.stdout.flush()
    except Damaged as error:
        _give_up(options, f"{error} It has been left as it was. {_about_backups(options.file)}")
        return 2
    except AlreadyOpen as error:
        complain(str(error))
        return 2
    except (Refusal, StoreError) as error:
        _give_up(options, str(error))
        return 2
    except OSError as error:
        # A broken pipe only means that the reader has gone, as `head` does.
        if not isinstance(error, BrokenPipeError):
            _give_up(options, str(error))
        # Python would complain again when it flushes on the way out.
        if sys.stdout:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _give_up(options: Namespace, message: str) -> None:
    complain(message)
    # A command may be run by a script or a chat bot, which must never be left waiting on a dialog.
    if not options.command:
        show_if_unread(message)


def _about_backups(given: Path | None) -> str:
    from osrad_desktop.store.backups import backups_of
    from osrad_desktop.store.savefile import default_path

    if backups := backups_of(given or default_path()):
        return f"Its backups are in {backups[0].path.parent}: open the window on this file to restore one."
    return "It has no backups."
