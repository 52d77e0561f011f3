"""A simulated toddler, and what must stay true whatever it does."""
