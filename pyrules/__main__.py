"""`python -m pyrules`."""

import sys

from pyrules.cli import main

if __name__ == "__main__":
    sys.exit(main())
