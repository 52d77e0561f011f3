"""What hangs on the living room's wall. It is furniture, since the wallpaper changes behind it."""

from cozypaw_host import Furniture, Jiggle, Put

_SPARKLE = "host:ui/sparkle"
_RAIL = Jiggle("sfx_crockery", parts=["pan", "spoon", "glove"], turn=26)
_LIGHTS = Jiggle("sfx_chime", parts=["lights"], turn=0, squash=0.1, burst=_SPARKLE)

KINDS = (
    Furniture("pan_rail", behaviours=[_RAIL]),
    Furniture("fairy_lights", behaviours=[_LIGHTS]),
    Furniture("hanging_ivy", behaviours=[Jiggle("sfx_leaves", parts=["ivy"], turn=8)]),
    Furniture("wall_painting", behaviours=[Jiggle("sfx_harp", parts=["paper"], burst=_SPARKLE)]),
)
PUTS = (
    Put("pan_rail", (180, 236)),
    Put("fairy_lights", (430, 120), name="fairy_lights_1"),
    Put("fairy_lights", (1040, 120), name="fairy_lights_2"),
    Put("hanging_ivy", (512, 278)),
    Put("wall_painting", (1034, 170)),
)
