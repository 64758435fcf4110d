"""How a function is declared as a request that the page can make.

The build copies the declarations into the catalog, from which the page's queue reads them.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Literal, NamedTuple, TypeVar

Function = TypeVar("Function", bound=Callable[..., object])

# These run from the most urgent to the least. The page's queue says what each one means.
Urgency = Literal["roll", "tap", "odds", "head start", "ordinary", "background", "list"]


class Request(NamedTuple):
    """A request's function, and how the page must treat it."""

    function: Callable[..., object]
    urgency: Urgency
    may_retry: bool
    takes_file: bool


_DECLARED: dict[str, Request] = {}


def request(
    *, may_retry: bool, urgency: Urgency = "ordinary", takes_file: bool = False
) -> Callable[[Function], Function]:
    """Declare the function `op_name` as the request `name`.

    `may_retry` says whether the page may ask again if the worker crashes before it answers. It
    must be false for anything that throws dice or draws a secret, and so it has no default.
    With `takes_file`, the function's first argument is the bytes that came with the request.
    """

    def declare(function: Function) -> Function:
        name = function.__name__.removeprefix("op_")
        _DECLARED[name] = Request(function, urgency, may_retry, takes_file)
        return function

    return declare


def find_request(name: str, module: str | None = None) -> Request:
    """Give the request of this name, or raise KeyError.

    The page names the request's `module`, so that its first roll waits for no other to load.
    """
    if module:
        import_module(f"pyrules.page.{module}")
    return _DECLARED.get(name) or all_requests()[name]


def all_requests() -> dict[str, Request]:
    """Import every module of this package, and give the requests that they declare, by name."""
    # The first roll has no use for pkgutil, which is slow to import.
    from pkgutil import walk_packages

    for module in walk_packages(import_module("pyrules.page").__path__, "pyrules.page."):
        import_module(module.name)
    return dict(sorted(_DECLARED.items()))
