"""Finds every standard module that the page's Python could import, so that none goes missing.

It starts from what a trial run loads, and from what the rules, micropip and Python's own C name.
It follows every import but those in left-out.toml, so a new import needs no list to be edited.

It cannot see a module whose name is computed after start-up. Nor can it see a new call that makes
a reason in left-out.toml untrue, such as `Path.as_uri()`.
"""

import ast
import re
import sys
from collections.abc import Iterator
from encodings import aliases
from importlib.util import resolve_name

# These list every codec's name, and look none of them up.
CODEC_TABLES = ("encodings/aliases.py", "locale.py")


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def named_in_python(file: str, source: bytes) -> Iterator[str]:
    """What any import statement names, however deep it lies, and any codec that a string names."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import():
                yield from (each.name for each in node.names)
            case ast.ImportFrom():
                package = file.rpartition("/")[0].replace("/", ".")
                base = resolve_name("." * node.level + (node.module or ""), package)
                yield from (base, *(f"{base}.{each.name}" for each in node.names))
            case ast.Constant(str(text)) if file not in CODEC_TABLES:
                codec = text.lower().replace("-", "_")
                yield f"encodings.{aliases.aliases.get(codec, codec)}"


def named_in_c(modules: set[str], wasm: bytes, static_data: bytes) -> set[str]:
    """The modules whose name the wasm loads the address of, as a C string or a Python one.

    Searching for the names themselves would not do, since `sys.stdlib_module_names` has them all.
    """
    operands = set(re.findall(rb"\x41(?=([\x80-\xff]{1,3}[\x00-\x3f]))", wasm))  # Of i32.const.
    numbers = (sum((byte & 127) << 7 * at for at, byte in enumerate(each)) for each in operands)
    addresses = {number for number in numbers if number < len(static_data)}
    words = {static_data[at : at + 80].partition(b"\0")[0] for at in addresses}
    return {name for name in modules if name.encode() in words or id(sys.intern(name)) in addresses}


def reachable(
    roots: dict[str, set[str]], library: dict[str, bytes], left_out: dict[str, dict[str, str]]
) -> set[str]:
    """The library's files that `roots` lead to, by any import but those in `left_out`."""
    files = {module_name(file): file for file in library}
    ruled_out = {
        (importer, module)
        for group in left_out.values()
        for importer, modules in group.items()
        for module in modules.split()
    }
    kept, seen, waiting = set(), set(), list(roots.items())
    while waiting:
        importer, names = waiting.pop()
        for name in files.keys() & names:
            seen.add((importer, name))
            if (importer, name) not in ruled_out and (file := files[name]) not in kept:
                kept.add(file)
                parent = name.rpartition(".")[0]
                waiting.append((name, {parent, *named_in_python(file, library[file])}))
    # This also stops the build if a new Pyodide hides its imports from the searches above.
    if stale := sorted(ruled_out - seen):
        raise ValueError(f"left-out.toml lists imports that were not found: {stale}")
    return kept
