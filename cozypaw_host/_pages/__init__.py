"""The host's pages, which open over the room."""
