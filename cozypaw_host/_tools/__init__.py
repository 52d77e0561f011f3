"""The `cozypaw` command and the pytest plugin. No tablet has these."""
