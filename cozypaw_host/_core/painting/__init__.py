"""Collects draw operations, for the scene and for pages."""
