"""`cozypaw dev`: a game that reloads its pack, and shows what a finger and the hooks meet."""
