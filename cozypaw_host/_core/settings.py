"""What the settings pages change. They are stored apart from the hospital."""

from __future__ import annotations

from dataclasses import dataclass

SPEEDS = (0.5, 1.0, 2.0)
LANGUAGES = ("en", "de")


@dataclass
class Settings:
    music: float = 0.6
    effects: float = 0.6
    muted: bool = False
    calm: bool = False
    speed: float = 1.0
    language: str | None = None  # None follows the system.
    hospital: int = 1  # The one that is open.
    # Not stored:
    system_language: str = "en"
    hushed: bool = False  # Muted for this run only.

    @property
    def silent(self) -> bool:
        return self.muted or self.hushed

    @property
    def spoken(self) -> str:
        system = self.system_language[:2].lower()
        return self.language or (system if system in LANGUAGES else LANGUAGES[0])

    def toggle_mute(self) -> None:
        self.muted, self.hushed = not self.silent, False
