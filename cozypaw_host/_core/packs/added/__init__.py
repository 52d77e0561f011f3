"""Packs that come as a wheel: reading one, what it needs, and the list that parents keep."""
