"""The `pyrules` command."""

import io
import json
import os
import sys
from collections.abc import Sequence

from pyrules.cli.arguments import parse
from pyrules.cli.progress import progress_on
from pyrules.core.checks import check_type, short_list
from pyrules.errors import RulesError
from pyrules.text.terminal import Terminal

_MOST_ARGUMENTS = 1000


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command in `arguments`, or else in `sys.argv`, and give its exit status.

    Bad input gives one line on stderr and the status 2.
    """
    sys.stdout = sys.stdout or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    terminal = Terminal(sys.stdout)
    try:
        try:
            options = parse(_words(arguments))
            if options.json and (options.csv or options.markdown):
                raise RulesError("Choose one of --json, --csv and --markdown.")
            with progress_on(sys.stderr):
                report = options.command(options, terminal)
            print(json.dumps(report.data, indent=2) if options.json else terminal.fit(report.text))
        finally:
            sys.stdout.flush()
    except RulesError as error:
        print(f"pyrules: {terminal.fit(terminal.quoted(str(error)))}", file=sys.stderr)
        return 2
    except OSError as error:
        # Python's own flush on exit must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # That reader has what it wanted.
            print(f"pyrules: the output could not be written: {error.strerror}", file=sys.stderr)
            return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _words(arguments: Sequence[str] | None) -> list[str]:
    words = short_list(
        "arguments", sys.argv[1:] if arguments is None else arguments, _MOST_ARGUMENTS
    )
    check_type("arguments", words, list[str])
    return words
