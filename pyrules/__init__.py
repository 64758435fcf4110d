"""Exact odds and explained rolls for two opposed-roll mechanics, High Roll and Tales.

`public.py` lists the names that this package gives. They are imported when the first one is asked
for, because the page's first roll needs few of them and would wait for them all.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "2.0.0"

if TYPE_CHECKING:
    from pyrules.public import *  # noqa: F403
else:

    def __getattr__(name):
        public = vars(import_module("pyrules.public"))
        if name == "__all__":
            return [given for given in public if not given.startswith("_")]
        if name in public:
            return public[name]
        # That import also brought in modules such as `pyrules.errors`.
        if name in globals():
            return globals()[name]
        raise AttributeError(f"module 'pyrules' has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__getattr__("__all__")})
