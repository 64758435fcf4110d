"""Runs inside Pyodide at build time, since bytecode must come from the Python that will load it."""

import _imp
import base64
import hashlib
import importlib.util
import io
import marshal
import sys
import zipfile
from pathlib import Path

# These build their JavaScript-facing signatures from docstrings.
KEEP_DOCSTRINGS = ("_pyodide/", "pyodide/")
UNUSED_IN_PAGE = (
    "pyrules/__main__",
    "pyrules/chat/",
    "pyrules/cli/",
    "pyrules/page/catalog",
    "pyrules/public",
)
UNCHECKED_HASH = (1).to_bytes(4, "little")


def bytecode(name: str, source: bytes) -> bytes:
    optimize = 0 if name.startswith(KEEP_DOCSTRINGS) else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def zipped(files: dict[str, bytes]) -> bytes:
    """Sorted and undated, so that the same files always give the same bytes.

    Nothing in it is compressed: the whole file is, which is smaller, and the worker unpacks it.
    """
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return data.getvalue()


def contents(path: str) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        names = (name for name in archive.namelist() if not name.startswith(UNUSED_IN_PAGE))
        return {name: archive.read(name) for name in names}


def sources(path: str) -> dict[str, bytes]:
    return {name: data for name, data in contents(path).items() if name.endswith(".py")}


def compile_wheel(path: str, out: str) -> None:
    files = {name: data for name, data in contents(path).items() if not name.endswith(".py")}
    files |= {f"{name}c": bytecode(name, source) for name, source in sources(path).items()}
    record = next(name for name in files if name.endswith(".dist-info/RECORD"))
    del files[record]
    lines = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in sorted(files.items())]
    files[record] = "".join([*lines, f"{record},,\n"]).encode()
    Path(out).write_bytes(zipped(files))


def standard_library() -> dict[str, bytes]:
    return sources(next(path for path in sys.path if path.endswith(".zip")))


def modules_named_in(wheel: str) -> str:
    """The standard modules that a wheel's source names, in order and with spaces between."""
    from reachable import module_name, named_in_python

    named: set[str] = set()
    for file, source in sources(wheel).items():
        named.update(named_in_python(file, source))
    return " ".join(sorted(named.intersection(map(module_name, standard_library()))))


def compile_stdlib(of_trial: str, of_rules: str, of_micropip: str, out: str) -> None:
    """Write the standard modules that three lists of names, or Python's own C, lead to."""
    # Imported here, or the trial run would take them for modules that the page needs.
    import tomllib

    from reachable import module_name, named_in_c, reachable

    library = standard_library()
    wasm, static_data = Path("wasm").read_bytes(), Path("static-data").read_bytes()
    roots = {
        "the trial run": set(of_trial.split()),
        "pyrules": set(of_rules.split()),
        "micropip": set(of_micropip.split()),
        "C": named_in_c(set(map(module_name, library)), wasm, static_data),
    }
    files = reachable(roots, library, tomllib.loads(Path("left-out.toml").read_text()))
    # The wasm has its own copy of the frozen modules, importlib's two bootstraps among them.
    frozen = {file for file in files if _imp.is_frozen(module_name(file)) or "/_bootstrap" in file}
    kept = {f"{file}c": bytecode(file, library[file]) for file in files - frozen}
    kept["sitecustomize.pyc"] = bytecode("sitecustomize.py", Path("sitecustomize.py").read_bytes())
    Path(out).write_bytes(zipped(kept))


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
