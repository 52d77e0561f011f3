"""Ailments in play: choosing one, its fits, thoughts and lens, and treating it by hand."""
