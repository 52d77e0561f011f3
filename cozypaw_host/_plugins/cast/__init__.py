"""The host's own pack."""
