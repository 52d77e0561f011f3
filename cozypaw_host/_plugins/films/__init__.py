"""Filming what a child plays, and keeping her films."""
