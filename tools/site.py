"""Building dist/: the wheel, the catalog and API types, the Python runtime, then the page."""

import os
import shutil
import subprocess
from pathlib import Path

from tools.environment import MICROPIP, PYTHON, ROOT, node_tool, run

_PRINT_CATALOG = "import json, pyrules.page.catalog as it; print(json.dumps(it.catalog()))"
_GENERATED = {"catalog.json": ["-c", _PRINT_CATALOG], "api.ts": ["-m", "tools.typescript"]}


def build(root: Path = ROOT) -> None:
    """Write dist/ under `root`. runtime.js skips its slow steps if their inputs are unchanged."""
    work, web = root / ".build", root / "web"
    shutil.rmtree(work, ignore_errors=True)
    run(PYTHON, "-m", "hatchling", "build", "--target", "wheel", "--directory", work, cwd=root)
    # Each describes the pyrules under `root`, which need not be this checkout's.
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (root, ROOT))), "PYTHONUTF8": "1"}
    for name, command in _GENERATED.items():
        (work / name).write_bytes(subprocess.check_output([PYTHON, *command], cwd=root, env=env))
    shutil.copytree(web / "public", work / "public")
    (wheel,), (micropip,) = work.glob("*.whl"), MICROPIP.glob("*.whl")
    # Pyodide takes a wheel's name from after the last forward slash, on Windows too.
    paths = (path.as_posix() for path in (wheel, micropip, work))
    run("node", "build/runtime.js", *paths, cwd=web)
    run("node", "build/notices.js", micropip, work / "public/notices.txt", cwd=web)
    run(*node_tool("vite/bin/vite.js"), "build", "--logLevel", "warn", cwd=web)
    print("Built dist/", flush=True)


if __name__ == "__main__":
    build()
