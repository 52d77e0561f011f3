"""Changes that take several commands, for plugins, pages and handles alike."""
