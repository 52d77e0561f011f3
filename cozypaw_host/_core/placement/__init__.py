"""Where things lie in a room, and which part of it the screen shows."""
