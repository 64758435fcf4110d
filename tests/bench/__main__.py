"""`python3 build.py bench [odds] [startup] [page] [dice] [scenes] [corners] [cpython]`."""

import os
import platform
import sys

from tests.bench import cpython_corners, dice, odds, page, page_corners, scenes, startup

PARTS = {
    "odds": odds.run,
    "startup": startup.run,
    "page": page.run,
    "dice": dice.run,
    "scenes": scenes.run,
    "corners": page_corners.run,
    "cpython": cpython_corners.run,
}

if __name__ == "__main__":
    names = sys.argv[1:] or list(PARTS)
    if unknown := set(names) - set(PARTS):
        sys.exit(f"No such part: {', '.join(unknown)}. Use any of {', '.join(PARTS)}.")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in names:
        print(f"\n{name.title()}", flush=True)
        PARTS[name]()
