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

UNUSED_IN_PAGE = (
    "pyrules/__main__",
    "pyrules/chat/",
    "pyrules/cli/",
    "pyrules/page/catalog",
    "pyrules/public",
)
UNCHECKED_HASH = (1).to_bytes(4, "little")


def bytecode(name: str, source: bytes) -> bytes:
    """Without docstrings or asserts, which the page has no use for."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def zipped(files: dict[str, bytes], compression: int = zipfile.ZIP_STORED) -> bytes:
    """Sorted and undated, so that the same files always give the same bytes.

    A zip of many modules is best left uncompressed inside, and packed as a whole afterwards.
    """
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], compression, compresslevel=9)
    return data.getvalue()


def contents(path: str) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        names = (name for name in archive.namelist() if not name.startswith(UNUSED_IN_PAGE))
        return {name: archive.read(name) for name in names}


def sources(path: str) -> dict[str, bytes]:
    return {name: data for name, data in contents(path).items() if name.endswith(".py")}


def compiled(path: str) -> dict[str, bytes]:
    files = {name: data for name, data in contents(path).items() if not name.endswith(".py")}
    return files | {f"{name}c": bytecode(name, source) for name, source in sources(path).items()}


def with_new_record(files: dict[str, bytes]) -> dict[str, bytes]:
    record = next(name for name in files if name.endswith(".dist-info/RECORD"))
    listed = sorted(files.keys() - {record})
    lines = [f"{name},sha256={_digest(files[name])},{len(files[name])}\n" for name in listed]
    return files | {record: "".join([*lines, f"{record},,\n"]).encode()}


def compile_wheel(path: str, out: str) -> None:
    Path(out).write_bytes(zipped(with_new_record(compiled(path))))


def compile_rules(path: str, out: str) -> None:
    """Write a wheel that holds the package as one zip, which a .pth file puts on Python's path.

    micropip is slow to write some 250 files. It is slow to hash a wheel too, so this one reaches
    it still compressed.
    """
    files = compiled(path)
    package = {name: files.pop(name) for name in list(files) if name.startswith("pyrules/")}
    files |= {"pyrules.zip": zipped(package), "pyrules.pth": b"pyrules.zip\n"}
    Path(out).write_bytes(zipped(with_new_record(files), zipfile.ZIP_DEFLATED))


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
