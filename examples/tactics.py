"""Two captains of one's own, one for each game."""

import firecon


class Flanker(firecon.Captain):
    """Goes where the nearest enemy's guns bear least, and its own bear best."""

    name = "flanker"
    game = "full-thrust"

    def order(self, view, ship):
        if not view.enemies:
            return None
        enemy = min(view.enemies, key=ship.range_to).ahead()

        def advantage(order):
            fire = order.damage_to(enemy) - enemy.damage_to(order)
            return fire - 0.1 * order.range_to(enemy) - 0.2 * abs(order.bearing_to(enemy))

        return max(view.safe_orders(ship, margin=1), key=advantage)


class Runner(firecon.Captain):
    """Takes what must be delivered straight to its goal, and keeps the escorts beside it."""

    name = "runner"
    game = "ogre-naval"

    def order(self, view, unit):
        goal = view.objective
        cargo = [friend for friend in view.friends if friend.is_objective]
        if not (cargo and goal.task == "deliver"):
            return None
        if unit.is_objective:
            return view.towards(unit, goal)
        return view.towards(unit, min(cargo, key=unit.range_to), within=2)
