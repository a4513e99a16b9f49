"""A house rule that replaces movement, with orders of its own."""

import math
import re

import firecon


class Slide(firecon.Order):
    """So many MU sideways, to starboard if positive."""

    def __init__(self, mu):
        super().__init__(0, 0)
        self.mu = mu

    def holds(self):
        return False

    def written(self):
        return f"SLIDE{self.mu:+}"


class ThrusterMovement(firecon.Movement):
    def legal_orders(self, ship):
        sizes = [n for n in range(-ship.thrust, ship.thrust + 1) if n != 0]
        turns = [firecon.Order(n, 0) for n in sizes if abs(n) <= 6]
        burns = [firecon.Order(0, n) for n in sizes if ship.velocity + n >= 0]
        return [firecon.Order(0, 0), *turns, *burns, *map(Slide, sizes)]

    def end(self, ship, order):
        course = (ship.course + order.turn - 1) % 12 + 1
        ahead = ship.velocity + order.change
        aside = order.mu if isinstance(order, Slide) else 0
        east, north = math.sin(course * math.pi / 6), math.cos(course * math.pi / 6)
        x, y = ship.x + ahead * east + aside * north, ship.y + ahead * north - aside * east
        return x, y, course, ahead

    def read(self, text):
        slide = re.fullmatch(r"SLIDE([+-]\d{1,2})", text.upper().replace(" ", ""))
        return Slide(int(slide[1])) if slide else super().read(text)


class Thrusters(firecon.HouseRule):
    """A ship spends its thrust on one thing: a turn before it moves, its speed, or a slide."""

    name = "thrusters"

    def movement(self):
        return ThrusterMovement()
