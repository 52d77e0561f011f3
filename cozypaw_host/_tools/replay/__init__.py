"""Notes a play's start and input, and plays it again. docs/testing.md gives the format."""
