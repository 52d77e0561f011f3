"""The page on which fine work is done by hand: its tasks, its patient and its stickers."""
