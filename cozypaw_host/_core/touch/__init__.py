"""Finds what a finger is on, and what covers what."""
