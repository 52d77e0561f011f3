"""What the parents' page has to say, each as a message key and its values."""

from __future__ import annotations


class Notices:
    def __init__(self) -> None:
        self.latest: tuple[str, ...] = ()

    def tell(self, key: str, *values: str) -> None:
        self.latest = (key, *values)

    def withdraw(self, key: str) -> None:
        if self.latest[:1] == (key,):
            self.latest = ()

    def forget_outcome(self) -> None:
        """Trouble with the store stays; the outcome of a parent's last action goes."""
        if not "".join(self.latest).startswith("store."):
            self.latest = ()
