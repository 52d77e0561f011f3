"""Draws figures in a given pose."""
