"""A house rule that builds some ships differently from the rest."""

from dataclasses import replace

import firecon

BRACED = firecon.DesignKey("braced", bool, False, on=("ship",))


class ThreeRows(firecon.HouseRule):
    """A braced hull has three rows, and so one check fewer. Its boxes cost 3 points, armour too."""

    name = "three-rows"
    design_keys = (BRACED,)

    def amend_construction(self, construction, blueprint):
        if not BRACED.read(blueprint):
            return construction
        return replace(construction, hull_rows=3, points_per_box=3)
