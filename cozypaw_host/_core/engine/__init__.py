"""Runs the open hospital, and gives packs their handles and plugins their hooks."""
