"""The camera button and its album."""
