"""Rooms and things as plain data: the child's own, and those of packs without code."""
