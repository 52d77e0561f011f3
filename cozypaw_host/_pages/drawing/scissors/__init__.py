"""Cuts a child's drawing out of a photo, in pure Python.

`find` looks at the whole photo in small. `cut` makes the doll from a closer look at the part
that was found, so that a small drawing on a large sheet stays sharp. Both are generators that
pause often, to be spread over frames.
"""

from .cutting import SIDE, cut
from .finding import Found, find
from .planes import Steps

__all__ = ["SIDE", "Found", "Steps", "cut", "find"]
