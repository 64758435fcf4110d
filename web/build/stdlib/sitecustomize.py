"""Two savings at start-up. Both lean on private names, which the pinned Pyodide holds still."""

import zipimport

_load = zipimport._get_module_code
_last: dict[tuple[object, str], object] = {}


def _load_once(importer: object, name: str) -> object:
    """zipimport loads each module's code twice, first just to learn its path."""
    if (importer, name) not in _last:
        _last.clear()
        _last[importer, name] = _load(importer, name)
    return _last[importer, name]


def _use_precompiled_patterns() -> None:
    """Modules compile regular expressions as they load. The build has done that for them."""
    import _sre
    from re import _compiler

    from _precompiled_patterns import PATTERNS

    compile_now = _compiler.compile

    def compile_or_recall(pattern: object, flags: int = 0) -> object:
        if (pattern, flags) not in PATTERNS:
            return compile_now(pattern, flags)
        final_flags, code, *groups = PATTERNS[pattern, flags]
        return _sre.compile(pattern, final_flags, list(code), *groups)

    _compiler.compile = compile_or_recall


zipimport._get_module_code = _load_once
_use_precompiled_patterns()
