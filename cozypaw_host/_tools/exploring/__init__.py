"""Enters a pack's pages and presses its buttons, for `check` and the monkey."""
