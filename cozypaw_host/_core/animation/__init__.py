"""How figures and things move."""
