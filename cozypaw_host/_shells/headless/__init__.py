"""The test player's shell, and how it aims."""
