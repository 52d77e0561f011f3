"""The parents' gate and the pages behind it."""
