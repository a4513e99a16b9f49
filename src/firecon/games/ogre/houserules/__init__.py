"""The naval house rules that come with firecon. This list is the only place that names them."""

from firecon.games.ogre.houserule import NavalRule
from firecon.games.ogre.houserules.hidden_movement.rule import HiddenMovement
from firecon.games.ogre.houserules.storms import Storms

BUILT_IN: tuple[type[NavalRule], ...] = (
    Storms,
    HiddenMovement,
)
