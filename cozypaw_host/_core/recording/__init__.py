"""Writes down all that comes into a game. `_tools/replay/` reads it and plays it again."""
