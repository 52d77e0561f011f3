"""The names by which packs and the host are known to Python's packaging."""

GROUP = "cozypaw"  # Of entry points.
HOST_DISTRIBUTION = "cozypaw-host"
