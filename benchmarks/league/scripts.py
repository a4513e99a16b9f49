"""Simple tactics that a club player would try, as opponents for the captain.

It is a plug-in, and uses only the public API:

    firecon playtest mirror --plugin benchmarks/league/scripts.py --captain balanced --captain kiter

Each script gives every order a cost, roughly in MU from where it wants to be.
"""

import firecon


def centre(ships):
    mass = sum(ship.mass for ship in ships)
    return sum(s.x * s.mass for s in ships) / mass, sum(s.y * s.mass for s in ships) / mass


class Script(firecon.Captain):
    """Takes the cheapest order that leaves room to brake, against the enemy nearest the fleet."""

    game = "full-thrust"
    margin = 1.0
    cohesion = 0.8

    def order(self, view, ship):
        if not view.enemies:
            return None
        self.view, self.ship = view, ship
        self.foe = self.pick(view, ship)
        self.there, self.later = self.foe.ahead(), self.foe.ahead(2)
        self.per_damage = 40 / ship.mass
        self.prepare()
        orders = view.safe_orders(ship, self.margin)
        flagship = max(view.friends, key=lambda friend: friend.mass)
        self.leader = flagship is not ship and (view.ordered(flagship) or flagship.ahead())
        return min(orders, key=self.cost_in_company if self.leader else self.cost)

    def cost_in_company(self, order):
        """A fleet that scatters is beaten a ship at a time."""
        return self.cost(order) + self.cohesion * max(0, order.range_to(self.leader) - 4)

    def pick(self, view, ship):
        middle = centre(view.friends)
        return min(view.enemies, key=lambda enemy: enemy.range_to(middle))

    def prepare(self):
        """Work out whatever all of a ship's orders share."""

    def cost(self, order):
        raise NotImplementedError

    def aim(self, order):
        """Low with the guns bearing, and then with the bow towards the enemy."""
        off_the_bow = abs(order.bearing_to(self.there))
        return 0.7 * off_the_bow - self.per_damage * order.damage_to(self.there)

    def off_range(self, order, wanted):
        """This turn and next, so that it does not arrive too fast."""
        now, then = order.range_to(self.there), order.ahead().range_to(self.later)
        return abs(now - wanted) + 0.4 * abs(then - wanted)

    def reach(self):
        return max(self.ship.reach_against(self.foe), self.ship.salvo_reach)

    def their_reach(self):
        return max(max(e.reach_against(self.ship), e.salvo_reach) for e in self.view.enemies)


class Sitter(Script):
    """Halts, and pivots to face the enemy."""

    name = "sitter"

    def cost(self, order):
        return 100 * order.velocity + self.aim(order)


class Ambusher(Script):
    """Advances until the enemy is almost in its reach, and then halts and pivots."""

    name = "ambusher"

    def prepare(self):
        self.halting = self.ship.range_to(self.there) < 0.7 * self.reach() + self.ship.velocity

    def cost(self, order):
        wanted = 0 if self.halting else self.ship.thrust + 2
        return 3 * abs(order.velocity - wanted) + self.aim(order)


class Charger(Script):
    """Closes fast to point-blank range."""

    name = "charger"

    def cost(self, order):
        return self.off_range(order, 2) + self.aim(order)


class Brawler(Script):
    """Closes to about 6 MU, and stays facing the enemy."""

    name = "brawler"

    def cost(self, order):
        return 0.5 * self.off_range(order, 6) + 1.5 * self.aim(order) + 0.4 * order.velocity


class Creeper(Script):
    """Comes on slowly in a tight group, always facing the enemy."""

    name = "creeper"

    def prepare(self):
        self.middle = centre(self.view.friends)
        self.pace = 2 if self.ship.range_to(self.foe) > 9 else 0

    def cost(self, order):
        straying = max(0, order.range_to(self.middle) - 4)
        return 2 * abs(order.velocity - self.pace) + 0.5 * straying + self.aim(order)


class Ranger(Script):
    """Holds the far edge of its longest range band."""

    name = "ranger"

    def prepare(self):
        self.wanted = self.reach() - 2 if self.reach() else self.their_reach() + 6

    def cost(self, order):
        return 0.6 * self.off_range(order, self.wanted) + self.aim(order)


class Kiter(Script):
    """Keeps outside the enemy's reach and inside its own, or else at its longest range.

    It gives way round the table, so as not to be cornered.
    """

    name = "kiter"

    def prepare(self):
        ours, theirs = self.reach() or 99, self.their_reach()
        self.far = ours - 1
        self.near = min(theirs + self.foe.thrust + 1, self.far - 1)
        self.outranges = ours > theirs

    def cost(self, order):
        if not self.outranges:
            return (
                0.3 * self.off_range(order, self.far - 3) + 0.5 * order.velocity + self.aim(order)
            )
        width, height = self.view.table
        now, then = order.range_to(self.there), order.ahead().range_to(self.later)
        caught = 2 * max(0, self.near - now) + 0.9 * max(0, self.near - then)
        to_corner = min(order.x, width - order.x) + min(order.y, height - order.y)
        cornered = 0.55 * max(0, 24 - to_corner) + 0.2 * max(0, 6 - order.margin)
        firing = 1.7 * self.per_damage * order.damage_to(self.there)
        abeam = 0.3 * abs(abs(order.bearing_to(self.there)) - 3)
        return caught + 1.3 * max(0, now - self.far) + cornered - firing + abeam


class TailChaser(Script):
    """Gets into the nearest enemy's aft arc, and stays there."""

    name = "tail-chaser"

    def pick(self, view, ship):
        return min(view.enemies, key=ship.range_to)

    def cost(self, order):
        off_the_stern = 6 - abs(self.there.bearing_to(order))
        next_turn = 6 - abs(self.later.bearing_to(order.ahead()))
        return 0.7 * self.off_range(order, 6) + 2 * off_the_stern + next_turn + self.aim(order)


class Circler(Script):
    """Orbits the enemy at speed, well inside its reach."""

    name = "circler"

    def prepare(self):
        self.wanted = max(9, self.reach() - 14)

    def cost(self, order):
        abeam = abs(abs(order.bearing_to(self.there)) - 2.5)
        slow = 0.5 * max(0, 8 - order.velocity)
        fire = self.per_damage * order.damage_to(self.there)
        return 0.6 * self.off_range(order, self.wanted) + abeam + slow - fire


class Weaver(Script):
    """Closes at speed with random swerves, to leave salvos where it would have been."""

    name = "weaver"

    def prepare(self):
        threatened = self.ship.range_to(self.foe) < self.their_reach() + self.ship.velocity + 6
        self.swerve = self.view.random.choice((-1, 1)) if threatened else 0
        self.pace = self.view.random.uniform(8, 14)
        self.expected = self.ship.ahead()

    def cost(self, order):
        dodge = min(7, order.range_to(self.expected)) * abs(self.swerve) + self.swerve * order.turn
        pace = 0.4 * abs(order.velocity - self.pace)
        return 0.4 * self.off_range(order, 8) + self.aim(order) + pace - dodge


class Sniper(Kiter):
    """Fights at long range until it is ahead, and then runs out the clock."""

    name = "sniper-and-run"

    def __init__(self):
        self.fielded = None

    def prepare(self):
        super().prepare()
        left = [worth(self.view.friends), worth(self.view.enemies)]
        self.fielded = [max(pair) for pair in zip(self.fielded or left, left, strict=True)]
        if left[0] / self.fielded[0] > left[1] / self.fielded[1] + 0.08:
            self.near, self.far, self.outranges = self.their_reach() + 10, 999, True


def worth(ships):
    """What the usual victory terms leave of their points."""
    return 1e-9 + sum(
        s.points * (1 if s.hull_left == s.hull else 0.75 if s.hull_left > s.hull / 2 else 0.5)
        for s in ships
    )


class Jouster(Script):
    """Makes fast passes, and comes about for another."""

    name = "jouster"

    def cost(self, order):
        pace = abs(order.velocity - 2 * self.ship.thrust - 2)
        return 0.4 * order.range_to(self.there) + pace + self.aim(order)


class Trader(Script):
    """Goes where its fire most exceeds all that could be fired at it."""

    name = "trader"

    def prepare(self):
        self.enemies = [enemy.ahead() for enemy in self.view.enemies]
        self.share = 0.8 / len(self.view.friends)

    def cost(self, order):
        given = max([order.damage_to(enemy) for enemy in self.enemies])
        taken = self.share * sum([enemy.damage_to(order) for enemy in self.enemies])
        drift = 0.1 * self.off_range(order, 10) + 0.5 * abs(order.bearing_to(self.there))
        return 3 * self.per_damage * (taken - given) + drift + 0.3 * order.velocity


SCRIPTS = {
    script.name: script
    for script in list(globals().values())
    if isinstance(script, type) and issubclass(script, Script) and script is not Script
}
