"""The virtual environment and npm packages, installed when missing or out of date."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "web"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = (PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check")
MICROPIP = VENV / "micropip"

_OLDEST_PYTHON = (3, 11)
_NODE_NEEDED = "Node 20.19 or a later 20, or Node 22.12 or later,"


def run(*command: object, cwd: Path = ROOT) -> None:
    subprocess.run([str(word) for word in command], cwd=cwd, check=True)


def become(*command: object) -> None:
    """Run in place of this process, so that stopping this one leaves nothing behind."""
    if os.name == "posix":
        os.chdir(ROOT)
        os.execv(str(command[0]), [str(word) for word in command])
    run(*command)


def node_tool(script: str) -> tuple[str, Path]:
    return "node", WEB / "node_modules" / script


def prepare(purpose: str) -> None:
    """Install what building needs, and what requirements/PURPOSE.txt adds."""
    npm = _check_toolchain()
    if not (VENV / "created").exists():
        run(sys.executable, "-m", "venv", "--clear", VENV)
        (VENV / "created").touch()
    pins = sorted((ROOT / "requirements").iterdir())
    _once(
        VENV / f"{purpose}.stamp",
        pins,
        lambda: run(*PIP, "install", "-r", f"requirements/{purpose}.txt"),
    )
    _once(VENV / "micropip.stamp", pins, _download_micropip)
    _once(
        WEB / "node_modules/npm.stamp",
        [WEB / "package-lock.json"],
        lambda: run(npm, "ci", cwd=WEB),
    )


def _check_toolchain() -> str:
    if sys.version_info < _OLDEST_PYTHON:
        sys.exit("Python 3.11 or later is needed.")
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        sys.exit(f"{_NODE_NEEDED} is needed with npm, and none is on PATH.")
    version = subprocess.check_output(["node", "--version"], text=True).strip()
    if not node_will_do(version):
        sys.exit(f"{_NODE_NEEDED} is needed, and this is {version}.")
    return npm


def node_will_do(version: str) -> bool:
    """Vite's range, which leaves out all of 21 and the first releases of 22."""
    release = tuple(map(int, re.findall(r"\d+", version)[:2]))
    return (20, 19) <= release < (21, 0) or release >= (22, 12)


def _download_micropip() -> None:
    """Pyodide's package on npm does not include it."""
    shutil.rmtree(MICROPIP, ignore_errors=True)
    for_pyodide = "--no-deps", "--only-binary=:all:", "--python-version", "3.14"
    run(*PIP, "download", *for_pyodide, "-r", "requirements/pyodide.txt", "--dest", MICROPIP)


def _once(stamp: Path, inputs: Iterable[Path], install: Callable[[], None]) -> None:
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Setting up: {stamp.stem}", flush=True)
        install()
        stamp.write_text(digest)
