"""Building dist/: the wheel, the catalog, the Python runtime, then the page."""

import shutil
import subprocess
from pathlib import Path

from tools.environment import MICROPIP, PIP, PYTHON, ROOT, node_tool, run

_PRINT_CATALOG = "import json, pyrules.api.catalog as api; print(json.dumps(api.catalog()))"


def build(root: Path = ROOT) -> None:
    work, web = root / ".build", root / "web"
    shutil.rmtree(work, ignore_errors=True)
    run(*PIP, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", work, ".", cwd=root)
    catalog = subprocess.check_output([str(PYTHON), "-c", _PRINT_CATALOG], cwd=root)
    (work / "catalog.json").write_bytes(catalog)
    shutil.copytree(web / "public", work / "public")
    (wheel,), (micropip,) = work.glob("*.whl"), MICROPIP.glob("*.whl")
    run("node", "build/runtime.js", wheel, micropip, work, cwd=web)
    run("node", "build/notices.js", micropip, work / "public/notices.txt", cwd=web)
    run(*node_tool("vite/bin/vite.js"), "build", "--logLevel", "warn", cwd=web)
    print("Built dist/", flush=True)
