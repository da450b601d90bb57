"""The `raven` command. Each subcommand is the function `command` in the module of its name.

Only the module that is asked for gets imported, so one command never pays for another's libraries.
"""

import io
import sys
import traceback
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

import typer

import raven
from raven.cli.options import spread_options
from raven.files.errors import InputError

COMMANDS = {
    "watch": "Open a window on a match. This is what `raven` alone does.",
    "match": "Play a match with no window, and print the result.",
    "replay": "Watch a recorded match, verify it, or make a video of it.",
    "check": "List all that is wrong with bots, rules or map files.",
    "route": "Find paths on a map, and compare the searches.",
    "traits": "List what a personality can set.",
    "tournament": "Play many matches, and say who is better.",
    "sweep": "Vary a trait, and plot what it does.",
    "tune": "Search a personality's traits for more wins.",
}
DEFAULT_COMMAND = "watch"
HELP_OPTIONS = ["--help", "-h"]
ABOUT = "A bot deathmatch to watch, tune and replay. With no command, it opens a window on a match."


def main(arguments: Sequence[str] | None = None) -> None:
    """Always ends by raising SystemExit: 0, 1 for a difference or a brain's exception, 2 for bad input."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in HELP_OPTIONS):
        words.insert(0, DEFAULT_COMMAND)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Each line goes out while typer can still catch a closed pipe, and no name is unprintable.
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    try:
        typer.main.get_command(_application(words[0]))(words, prog_name="raven")
    except KeyboardInterrupt:
        sys.exit(130)
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except Exception as error:
        from raven.ai.brain import BrainError

        if not isinstance(error, BrainError):
            raise
        _show_users_traceback(error)
        sys.exit(1)


def _application(chosen: str) -> typer.Typer:
    app = typer.Typer(add_completion=False, rich_markup_mode=None, context_settings={"help_option_names": HELP_OPTIONS})
    engine = "compiled" if raven.COMPILED else "interpreted, which is much slower than compiled"
    app.callback(help=ABOUT, epilog=f"The engine here runs {engine}.")(lambda: None)
    for name, summary in COMMANDS.items():
        command = import_module(f"raven.cli.{name}").command if name == chosen else lambda: None
        app.command(name, help=command.__doc__ or summary, short_help=summary)(spread_options(command))
    return app


def _show_users_traceback(error: Exception) -> None:
    """Start at the first frame that is the user's own, and end with the bot, the tick and the seed."""
    cause = traceback.TracebackException.from_exception(error.__cause__ or error)
    package = Path(raven.__file__).parent
    for index, frame in enumerate(cause.stack):
        path = Path(frame.filename)
        if not path.is_relative_to(package) and not path.is_relative_to("raven"):  # as compiled frames give it
            del cause.stack[:index]
            break
    print(*cause.format(), error, sep="", file=sys.stderr)
