"""Tidying a room, and undoing that."""
