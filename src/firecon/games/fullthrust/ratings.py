"""The numbers about one ship to which house rules may add. Each is 0 in the base game."""

from typing import Final, Literal

Rating = Literal["threshold", "repair", "signature", "jamming"]

THRESHOLD: Final = "threshold"  # added to the face on which a system fails a threshold check
REPAIR_ROLL: Final = "repair"  # added to each roll of damage control
SIGNATURE: Final = "signature"  # how much easier it is to home on; a salvo sees it 1/6 further off
JAMMING: Final = "jamming"  # how much better its countermeasures are, for ordnance that minds them
