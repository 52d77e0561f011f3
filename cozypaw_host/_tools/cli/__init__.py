"""The `cozypaw` command."""
