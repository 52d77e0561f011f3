"""The rules of play. Each is a plugin that can be left out, and none imports another."""
