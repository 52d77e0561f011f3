"""The stored form of a film, and playing it. docs/save-format.md describes that form."""
