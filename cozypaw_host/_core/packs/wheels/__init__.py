"""Packs that come as a wheel: reading one without running it, and importing from it."""
