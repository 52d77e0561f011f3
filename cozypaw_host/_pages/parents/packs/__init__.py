"""The pages on which parents add, switch and remove packs."""
