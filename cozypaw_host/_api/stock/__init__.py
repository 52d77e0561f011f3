"""Behaviours that packs share. They use the public API alone."""
