"""A house rule that changes fire arcs."""

import firecon


class SternChasers(firecon.HouseRule):
    """A beam that bears on both quarters fires aft too."""

    name = "stern-chasers"

    def fire_arcs(self, arcs, weapon, ship):
        if weapon.type == "beam" and {"AP", "AS"} <= arcs:
            arcs |= {"A"}
        return arcs
