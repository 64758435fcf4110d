"""What `build.py test` runs, and how it shares the cores."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from tools.environment import PYTHON, ROOT, WEB, node_tool, run


class Check(NamedTuple):
    """A command that passes or fails. Node's tools run in web/, and the rest at the root."""

    name: str
    command: tuple[object, ...]


_PYTEST = (PYTHON, "-m", "pytest")
_TSC = (*node_tool("typescript/bin/tsc"), "--project")

_LINTERS = [
    Check("ruff", (PYTHON, "-m", "ruff", "check")),
    Check("ruff format", (PYTHON, "-m", "ruff", "format", "--check")),
    Check("import-linter", (PYTHON.with_name("lint-imports"), "--no-cache", "--no-logo")),
    Check("Biome", (*node_tool("@biomejs/biome/bin/biome"), "ci", "--error-on-warnings")),
    Check("mypy", (PYTHON, "-m", "mypy")),
]
# The page's types import files that the build writes.
_BUILD_AND_PAGE_TYPES = [
    Check("build", (PYTHON, "-m", "tools.site")),
    Check("tsc, the page", (*_TSC, "tsconfig.json")),
    Check("tsc, the workers", (*_TSC, "tsconfig.workers.json")),
    Check("tsc, the build", (*_TSC, "tsconfig.build.json")),
]
_VITEST = Check("Vitest", (*node_tool("vitest/vitest.mjs"), "run"))

_SITE_TESTS = ("tests/browser", "tests/tooling")
"""These need dist/. All other tests are of the rules, and can run while it is being built."""
_RULES_TESTS = (*_PYTEST, "-q", "-n", 2, *(f"--ignore={folder}" for folder in _SITE_TESTS))


def run_quick() -> None:
    """Run the linters, the type checks and all but the most exhaustive tests of the rules."""
    rules = Check("the rules' tests", (*_RULES_TESTS, "-m", "not exhaustive"))
    side_by_side(_LINTERS, _BUILD_AND_PAGE_TYPES, [rules])


def run_all(pytest_flags: list[str]) -> None:
    """Run every check. The browser's tests come last, and get `pytest_flags`."""
    rules = Check("the rules' tests", _RULES_TESTS)
    side_by_side(_LINTERS, [*_BUILD_AND_PAGE_TYPES, _VITEST], [rules])
    # A browser test often waits for a frame or a timer, so it takes three to fill two cores.
    # Some take a minute, so they are handed out one at a time.
    run(*_PYTEST, "-n", 3, "--dist=load", "--maxschedchunk=1", *_SITE_TESTS, *pytest_flags)


def side_by_side(*lanes: list[Check]) -> None:
    """Run all lanes at once, and the checks of each lane in turn, as far as its first failure.

    Prints the output of each check that fails. If any did, exits with their names at the end.
    """
    with ThreadPoolExecutor(len(lanes)) as threads:
        failures = [check.name for check in threads.map(_first_failure, lanes) if check]
    if failures:
        sys.exit(f"Failed: {'; '.join(failures)}")


def _first_failure(lane: list[Check]) -> Check | None:
    for check in lane:
        start = time.monotonic()
        finished = subprocess.run(
            [str(word) for word in check.command],
            cwd=WEB if check.command[0] == "node" else ROOT,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
        # Each report is a single write, so that two lanes cannot mix their lines.
        if finished.returncode != 0:
            print(f"FAILED {check.name}\n{finished.stdout}\n", end="", flush=True)
            return check
        print(f"Passed {check.name} in {time.monotonic() - start:.0f} s\n", end="", flush=True)
    return None
