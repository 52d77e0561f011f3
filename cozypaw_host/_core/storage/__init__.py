"""The shell's store as the game sees it, and the JSON files in it."""
