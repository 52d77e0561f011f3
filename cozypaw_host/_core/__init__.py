"""What every plugin and page builds on: packs, things, places, time, art and the draw list."""
