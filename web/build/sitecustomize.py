"""A saving at start-up. It leans on a private name, which the pinned Pyodide holds still."""

import zipimport

_load = zipimport._get_module_code
_last: dict[tuple[object, str], object] = {}


def _load_once(importer: object, name: str) -> object:
    """zipimport loads each module's code twice, first just to learn its path."""
    if (importer, name) not in _last:
        _last.clear()
        _last[importer, name] = _load(importer, name)
    return _last[importer, name]


zipimport._get_module_code = _load_once
