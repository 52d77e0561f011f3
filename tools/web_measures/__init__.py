"""The parts of tools/web_benchmark.py. docs/speed.md gives their methods."""
