"""Numbers that change with time and fingers, as formulas that a shell works out."""
