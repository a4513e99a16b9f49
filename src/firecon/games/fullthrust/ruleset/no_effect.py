"""Keys that a table has only because it shares its shape with another, and that no rule reads."""

import re

_IDLE = re.compile(
    "|".join(
        (
            r"systems\.(fire-control|adfc|fighter-bay)\.(one_shot|adjacent_arcs)",
            r"systems\.(screen|magazine|decoy|cargo|passengers)\.one_shot",
            r"(loads\..+\.warhead|jumps\.\w+)\.(radius_mu|wrecks_on|upsets)",
            r"fighters\.attack\.(needs|(needs|own)_fire_control|fires_aft|wrecks_on)",
            r"fighters\.escort\.(covers_friends|needs_adfc|mishap_damage)",
            r"missiles\.(standard\.decoy|warheads\.\w+\.radius_mu)",
        )
    )
)


def has_no_effect(key: str) -> bool:
    """Such a key is not listed, and a change to it is refused.

    >>> has_no_effect("jumps.blast.radius_mu"), has_no_effect("jumps.radius_mu")
    (True, False)
    """
    return _IDLE.fullmatch(key) is not None
