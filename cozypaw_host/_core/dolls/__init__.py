"""Paper dolls: their files, their anatomy, and how they fit a skeleton."""
