"""Which standard modules the build keeps for the page."""

import io
import zlib
from zipfile import ZipFile

import pytest

from tools.environment import ROOT
from web.build.reachable import named_in_c, reachable

LIBRARY = {
    "top.py": b"""
def work():
    try:
        import inner
    except ValueError:
        from pack import late
    return b"".decode("UTF-16")
""",
    "inner.py": b"",
    "pack/__init__.py": b"",
    "pack/late.py": b"from . import later",
    "pack/later.py": b"",
    "encodings/__init__.py": b"",
    "encodings/utf_16.py": b"",
    "unused.py": b"import top",
}
NOT_INNER = {"A reason.": {"top": "inner"}}


def test_imports_in_functions_and_error_handlers_are_kept_and_so_are_codecs():
    assert reachable({"pyrules": {"top"}}, LIBRARY, {}) == LIBRARY.keys() - {"unused.py"}


def test_a_module_is_left_out_only_until_something_else_imports_it():
    assert "inner.py" not in reachable({"pyrules": {"top"}}, LIBRARY, NOT_INNER)
    assert "inner.py" in reachable({"pyrules": {"top", "inner"}}, LIBRARY, NOT_INNER)


def test_the_build_fails_when_a_listed_import_is_no_longer_found():
    with pytest.raises(ValueError, match=r"not found: \[\('C', 'inner'\)\]"):
        reachable({"C": {"top"}}, LIBRARY, {"A reason.": {"C": "inner"}})


def test_c_names_a_module_only_if_its_code_loads_the_name():
    data = bytes(300) + b"inner\0unused\0"
    load_300 = b"\x41\xac\x02"
    assert named_in_c({"inner", "unused"}, load_300, data) == {"inner"}


def built_library():
    (file,) = (ROOT / "dist/runtime").glob("*/stdlib.bin")
    return ZipFile(io.BytesIO(zlib.decompress(file.read_bytes())))


def test_the_built_library_has_what_only_c_or_an_error_imports():
    kept = set(built_library().namelist())
    assert {"_pylong.pyc", "_strptime.pyc", "traceback.pyc", "encodings/utf_32_be.pyc"} <= kept
    assert "argparse.pyc" not in kept


def test_the_built_library_leads_to_none_of_the_c_that_is_trimmed_from_the_wasm():
    library = built_library()
    wrappers = {"ctypes", "bz2", "lzma", "sqlite3", "cProfile", "pickle", "xml", "test"}
    for name in library.namelist():
        assert name.removesuffix(".pyc").partition("/")[0] not in wrappers
        assert "zstd" not in name
        assert not (name.startswith("encodings/") and b"_multibytecodec" in library.read(name))
