"""Finding a Chromium for the tests, or installing one."""

import os
import platform
import shutil
import subprocess
import sys

from tools.environment import PYTHON, run

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def find_chromium() -> str | None:
    """The one named by $CHROMIUM, else one on PATH. None leaves it to Playwright's own."""
    if named := os.environ.get("CHROMIUM"):
        return shutil.which(named) or sys.exit(f"CHROMIUM is {named}, which is not a program.")
    return next(filter(None, map(shutil.which, _NAMES)), None)


def ensure_chromium() -> None:
    if find_chromium():
        return
    if shutil.which("apt-get") and os.geteuid() == 0 and _is_debian():
        run("apt-get", "update", "-qq")
        run("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq", "chromium")
        return
    try:
        run(PYTHON, "-m", "playwright", "install", "chromium")
    except subprocess.CalledProcessError:
        sys.exit("Chromium could not be installed. Put one on PATH, or name one in $CHROMIUM.")


def _is_debian() -> bool:
    # Ubuntu's package of that name is only a pointer to a snap.
    return platform.freedesktop_os_release().get("ID") == "debian"
