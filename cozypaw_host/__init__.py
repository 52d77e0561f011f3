"""The public API of Cozypaw Hospital. A pack imports only from here; `_public.py` lists it.

It is imported at its first use, so that the `cozypaw` command can prepare a quick start before.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._public import *  # noqa: F403
    from ._public import __all__ as __all__
else:

    def __getattr__(name: str) -> object:
        if name == "__all__" or not name.startswith("_"):
            public = importlib.import_module("._public", __name__)
            globals().update({one: getattr(public, one) for one in [*public.__all__, "__all__"]})
        if name not in globals():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*__getattr__("__all__"), *globals()})
