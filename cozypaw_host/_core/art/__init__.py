"""Reads art files into parts with known bounds. Shells do the rasterising."""
