"""An ailment: found with a mirror or an X-ray, and brushed away."""

from cozypaw_host import Ailment, Remedy

STICKY_TOOTH = Ailment(
    "sticky_tooth",
    on=["head"],
    motion="favour",
    sound="sfx_ouch",
    remedies=[Remedy(["toothbrush"], "rub")],
)
