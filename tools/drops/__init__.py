"""Lets things go all over the house, and judges from rendered pixels whether any vanishes."""
