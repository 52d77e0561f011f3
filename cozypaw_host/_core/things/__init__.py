"""Things, the tree that holds them, their events and their clock."""
