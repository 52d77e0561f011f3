"""The wordless pages."""
