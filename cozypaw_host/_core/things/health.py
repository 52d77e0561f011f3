"""Health is "well", "sick" or "tired". These tables translate it for saves, buttons and art."""

from ..._api.handles import Health

STATE_NAMES: dict[Health, str] = {"well": "HEALTHY", "sick": "SICK", "tired": "TIRED"}
PICTURES: dict[Health, str] = {
    "well": "ui/mood_well",
    "sick": "ui/mood_sniffly",
    "tired": "ui/mood_sleepy",
}
