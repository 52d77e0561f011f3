"""The host's own animations, declared as a pack declares its own."""

from .ailments import FITS
from .feelings import FEELINGS
from .handling import HANDLING
from .idling import IDLING
from .reactions import REACTIONS

ANIMATIONS = (*IDLING, *FEELINGS, *FITS, *HANDLING, *REACTIONS)
