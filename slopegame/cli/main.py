"""The entry point, which turns every way of ending into an exit status and one message."""

import os
import sys
import traceback
from contextlib import suppress
from glob import glob
from typing import NoReturn

from slopegame.cli import BAD_INPUT, INTERRUPTED, OUR_FAULT, PIPE_CLOSED
from slopegame.errors import SlopeGameError, printable


def main() -> NoReturn:
    """Run the command in `sys.argv`, and exit with its status."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(AttributeError):  # a map's title may not fit the terminal's encoding
            stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        arguments = sys.argv[1:]
        sys.exit(exit_status(_expanded(arguments) if sys.platform == "win32" else arguments))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def exit_status(arguments: list[str]) -> int:
    """Run a command. If it fails, say why on standard error."""
    # Imported here, so that a Ctrl-C while they load is quiet too.
    import click

    from slopegame.cli.group import slopegame

    try:
        try:
            with slopegame.make_context("slopegame", arguments) as context:
                slopegame.invoke(context)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        return _refuse(" ".join(error.format_message().split()))
    except SlopeGameError as error:
        return _refuse(str(error))
    except BrokenPipeError:
        _give_up_on_output()
        return PIPE_CLOSED
    except MemoryError:
        return _refuse("there is not enough memory for this")
    except OSError as error:  # a full disk, most often
        _give_up_on_output()
        return _refuse(f"{error.filename or 'output'}: {error.strerror or error}")
    except Exception:
        traceback.print_exc()
        print("This is a fault in slopegame, and not in your input.", file=sys.stderr)
        return OUR_FAULT
    return 0


def _expanded(arguments: list[str]) -> list[str]:
    """The arguments with * and ? expanded, as Windows's shells don't. A [ is no wildcard there."""
    expanded = []
    for argument in arguments:
        is_pattern = "*" in argument or "?" in argument
        found = glob(argument.replace("[", "[[]"), recursive=True) if is_pattern else []  # noqa: PTH207
        expanded += sorted(found) or [argument]
    return expanded


def _refuse(message: str) -> int:
    """Report bad input, and return its exit status."""
    print(printable(message), file=sys.stderr)
    return BAD_INPUT


def _give_up_on_output() -> None:
    """Send standard output nowhere, or Python would complain as it flushes that on exit."""
    with suppress(OSError, ValueError, AttributeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
