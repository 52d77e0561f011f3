"""Makes the tablet apps out of the installed host and packs."""
