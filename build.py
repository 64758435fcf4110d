#!/usr/bin/env python3
"""Build, serve, test or benchmark High Roll & Tales. Each command does its own set-up."""

import argparse
import subprocess
import sys

from tools import browsers, checks, site
from tools.environment import PYTHON, become, prepare, run


def build(options: argparse.Namespace) -> None:
    prepare("build")
    site.build()


def serve(options: argparse.Namespace) -> None:
    build(options)
    flags = ["--lan"] if options.lan else []
    become(PYTHON, "-m", "tools.server", options.port, *flags)


def test(options: argparse.Namespace) -> None:
    pytest_flags = []
    if options.all_browsers:
        pytest_flags.append("--all-browsers")
    if options.upgrade:
        pytest_flags.append("--upgrade")
    if options.quick and pytest_flags:
        sys.exit(f"--quick opens no browser, so it cannot go with {pytest_flags[0]}.")
    prepare("test")
    if options.quick:
        checks.run_quick()
    else:
        browsers.ensure_chromium()
        checks.run_all(pytest_flags)


def bench(options: argparse.Namespace) -> None:
    prepare("test")
    browsers.ensure_chromium()
    site.build()
    run(PYTHON, "-m", "tests.bench", *options.parts)


def fuzz(options: argparse.Namespace) -> None:
    prepare("fuzz")
    run(PYTHON, "-m", "tests.fuzz.parsers", f"-max_total_time={options.seconds}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.set_defaults(step=build)
    commands = parser.add_subparsers(title="commands")

    commands.add_parser("build", help="write the static site to dist/ (the default)")

    command = commands.add_parser("serve", help="build, then serve the site on localhost")
    command.add_argument("--port", type=int, default=8000)
    command.add_argument("--lan", action="store_true", help="serve the LAN too, with a QR code")
    command.set_defaults(step=serve)

    command = commands.add_parser("test", help="run the linters, type checks and tests")
    command.add_argument("--quick", action="store_true", help="only linters, types and the rules")
    command.add_argument("--all-browsers", action="store_true", help="add WebKitGTK and Firefox")
    command.add_argument("--upgrade", action="store_true", help="add an update from 1755a2d")
    command.set_defaults(step=test)

    command = commands.add_parser("bench", help="measure the odds, start-up and the page")
    command.add_argument(
        "parts", nargs="*", help="any of odds, startup, page, dice, scenes, corners, cpython"
    )
    command.set_defaults(step=bench)

    command = commands.add_parser("fuzz", help="fuzz the parsers with Atheris")
    command.add_argument("--seconds", type=int, default=60)
    command.set_defaults(step=fuzz)

    options = parser.parse_args()
    try:
        options.step(options)
    except subprocess.CalledProcessError as error:
        sys.exit(f"Failed: {' '.join(error.cmd)}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
