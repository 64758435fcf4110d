"""A real build of the last release, from the git history. It takes a minute or two, and is kept."""

import subprocess
import sys
import tarfile
from io import BytesIO

from tools.environment import ROOT

LAST_RELEASE = "1755a2d"


def last_release_dist():
    folder = ROOT / ".releases" / LAST_RELEASE
    if not (folder / "dist" / "index.html").exists():
        archive = subprocess.check_output(["git", "archive", LAST_RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        subprocess.run([sys.executable, "build.py"], cwd=folder, check=True)
    return folder / "dist"
