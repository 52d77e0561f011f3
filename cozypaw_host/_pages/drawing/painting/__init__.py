"""Finger painting: a child paints a figure, which becomes a paper doll."""
