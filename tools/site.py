"""Building dist/: the wheel, the catalog and API types, the Python runtime, then the page."""

import os
import shutil
import subprocess
from pathlib import Path

from tools.environment import MICROPIP, PIP, PYTHON, ROOT, node_tool, run

_PRINT_CATALOG = "import json, pyrules.page.catalog as it; print(json.dumps(it.catalog()))"
_GENERATED = {"catalog.json": ["-c", _PRINT_CATALOG], "api.ts": ["-m", "tools.typescript"]}


def build(root: Path = ROOT) -> None:
    work, web = root / ".build", root / "web"
    shutil.rmtree(work, ignore_errors=True)
    run(*PIP, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", work, ".", cwd=root)
    # Each describes the pyrules under `root`, which need not be this checkout's.
    path = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (root, ROOT))), "PYTHONUTF8": "1"}
    for name, command in _GENERATED.items():
        (work / name).write_bytes(subprocess.check_output([PYTHON, *command], cwd=root, env=path))
    shutil.copytree(web / "public", work / "public")
    (wheel,), (micropip,) = work.glob("*.whl"), MICROPIP.glob("*.whl")
    # Pyodide takes a wheel's name from after the last forward slash, on Windows too.
    paths = (each.as_posix() for each in (wheel, micropip, work))
    run("node", "build/runtime.js", *paths, cwd=web)
    run("node", "build/notices.js", micropip, work / "public/notices.txt", cwd=web)
    run(*node_tool("vite/bin/vite.js"), "build", "--logLevel", "warn", cwd=web)
    print("Built dist/", flush=True)
