"""The host's own animations, declared as a pack declares its own."""

from .ailments import FITS
from .feelings import FEELINGS
from .fidgets import FIDGETS
from .handling import HANDLING
from .idling import IDLING
from .kicking import KICKING
from .noticing import NOTICING
from .reactions import REACTIONS
from .tasting import TASTING

ANIMATIONS = (
    *IDLING,
    *FEELINGS,
    *FITS,
    *HANDLING,
    *REACTIONS,
    *FIDGETS,
    *TASTING,
    *NOTICING,
    *KICKING,
)
