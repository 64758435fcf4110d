"""Finding a Chromium for the tests, or installing one."""

import os
import platform
import shutil
import subprocess
import sys

from tools.environment import PYTHON, run

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_LIGHT = "chromium-headless-shell"
"""Chromium without its windows and toolbars, which the tests would pay for at every visit."""
_ADVICE = "Put one on PATH, or name one in $CHROMIUM."


def find_chromium(light: bool = False) -> str | None:
    """The one named by $CHROMIUM, else one on PATH. None leaves it to Playwright's own."""
    if named := os.environ.get("CHROMIUM"):
        return shutil.which(named) or sys.exit(f"CHROMIUM is {named}, which is not a program.")
    names = (_LIGHT, *_NAMES) if light else _NAMES
    for name in names:
        if path := shutil.which(name):
            return path
    return None


def ensure_chromium() -> None:
    may_install = not os.environ.get("NO_BROWSER_INSTALL")
    has_apt = shutil.which("apt-get") and os.geteuid() == 0 and _is_debian()
    if may_install and has_apt and not (os.environ.get("CHROMIUM") or shutil.which(_LIGHT)):
        _announce(f"chromium and {_LIGHT} for the whole system, with apt-get as root")
        run("apt-get", "update", "-qq")
        install = "apt-get", "install", "-y", "-qq", "chromium", _LIGHT
        run("env", "DEBIAN_FRONTEND=noninteractive", *install)
    if find_chromium():
        return
    if not may_install:
        sys.exit(f"No Chromium was found, and NO_BROWSER_INSTALL forbids installing one. {_ADVICE}")
    _announce("Playwright's Chromium in your cache folder, unless it is there already")
    try:
        run(PYTHON, "-m", "playwright", "install", "chromium")
    except subprocess.CalledProcessError:
        sys.exit(f"Chromium could not be installed. {_ADVICE}")


def _announce(what: str) -> None:
    print(f"Installing {what}. To forbid this, set NO_BROWSER_INSTALL=1.", flush=True)


def _is_debian() -> bool:
    # Ubuntu's package of that name is only a pointer to a snap.
    return platform.freedesktop_os_release().get("ID") == "debian"
