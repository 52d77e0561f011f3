"""The ailments and marks that the cast can have with any pack. docs/ailments.md lists them."""

from __future__ import annotations

from dataclasses import replace

from ..._api.ailments import Ailment, BodyPart, Remedy

_ARMS: tuple[BodyPart, ...] = ("arm_left", "arm_right")
_LEGS: tuple[BodyPart, ...] = ("leg_left", "leg_right")

_DECLARED = (
    Ailment(
        "sniffles", on=["head"], motion="sneeze", remedies=[Remedy(["tissue", "tea", "sleep"])]
    ),
    Ailment(
        "fever",
        on=["head"],
        motion="shiver",
        sound="sfx_shiver",
        remedies=[Remedy(["ice_pack", "rest", "sleep"])],
    ),
    Ailment(
        "scrape",
        on=[*_ARMS, *_LEGS],
        motion="favour",
        sound="sfx_ouch",
        remedies=[Remedy(["wipe"]), Remedy(["plaster", "bandage"])],
    ),
    Ailment(
        "splinter",
        on=_ARMS,
        motion="favour",
        sound="sfx_ouch",
        remedies=[Remedy(["tweezers"], "pull")],
    ),
    Ailment(
        "broken_arm",
        on=_ARMS,
        motion="favour",
        sound="sfx_ouch",
        remedies=[Remedy(["cast", "sling"])],
        leaves="mended_bone",
    ),
    Ailment(
        "broken_leg",
        on=_LEGS,
        motion="favour",
        sound="sfx_ouch",
        remedies=[Remedy(["cast_leg", "cast", "crutches"])],
        leaves="mended_bone",
    ),
    Ailment(
        "spots",
        on=["head"],
        motion="scratch",
        sound="sfx_scratch",
        remedies=[Remedy(["cream"], "dab")],
    ),
    Ailment(
        "fleas", motion="scratch", sound="sfx_scratch", remedies=[Remedy(["comb", "bath"], "rub")]
    ),
    Ailment(
        "toothache",
        on=["head"],
        motion="favour",
        sound="sfx_ouch",
        remedies=[Remedy(["toothbrush"], "rub")],
    ),
    Ailment(
        "tummy_ache",
        motion="hold_tummy",
        sound="sfx_gurgle",
        sounds={"stethoscope": "sfx_gurgle"},
        remedies=[Remedy(["hot_water_bottle", "rub"])],
    ),
    Ailment(
        "swallowed_toy",
        motion="hold_tummy",
        sound="sfx_rattle",
        swallowed="small_toy",
        remedies=[Remedy(["operation"], "pull")],
    ),
    Ailment("hiccups", motion="jolt", sound="sfx_hiccup", remedies=[Remedy(["drink", "surprise"])]),
    Ailment("mended_bone", mark=True),
    Ailment("mud", on=["head"], mark=True, remedies=[Remedy(["wipe", "towel", "bath"])]),
    Ailment("foam", on=["head"], mark=True, remedies=[Remedy(["towel"])]),
)
AILMENTS = tuple(replace(one, art=f"ailments/{one.name}") for one in _DECLARED)
