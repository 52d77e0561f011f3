"""Ailments in play: choosing one, its fits, wishes and lens, and treating it by hand."""
