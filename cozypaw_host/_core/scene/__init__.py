"""Turns the rooms in view into tracks for a shell."""
