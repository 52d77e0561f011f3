"""The open hospital's state, and the commands that keep it valid."""
