"""Fingers on the room: taps, lifts, pulls, rubs, drops and swipes."""
