"""Going through choices in turn."""

from collections.abc import Sequence


def after(last: object, choices: Sequence[str]) -> str:
    """The choice that follows `last`, or the first if `last` is the final one or none of them."""
    return choices[(choices.index(last) + 1) % len(choices) if last in choices else 0]
