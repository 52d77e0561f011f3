"""Seats, beds and slots: what each takes, and snapping to it."""

from .service import SnapService

__all__ = ["SnapService"]
