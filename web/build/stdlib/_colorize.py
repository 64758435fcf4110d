"""Defers the real module, which is slow to import and is used only to print a traceback."""


def __getattr__(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    return getattr(__import__("_colorize_deferred"), name)
