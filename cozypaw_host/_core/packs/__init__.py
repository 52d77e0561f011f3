"""Finds packs, checks what they declare, and keeps their faults from the game."""
