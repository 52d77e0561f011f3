"""Turns the world into a draw list, and finds what a finger is on."""
