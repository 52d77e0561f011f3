"""A figure's skeleton and looks."""
