import subprocess
import sys

from pyrules import __version__


def test_the_command_line_shows_the_version():
    printed = subprocess.check_output([sys.executable, "-m", "pyrules", "--version"], text=True)
    assert printed.split()[-1] == __version__ == "2.0.0"
