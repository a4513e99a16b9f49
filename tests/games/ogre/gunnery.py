"""Positions for tests of combat, and the combat table as the rules print it."""

from tests.games.ogre.board import SEA, SUB, Board, box, unit
from tests.table import of_kind

# OG-CRT-1, a row for each die, with OG-CRT-4's XX left out.
COLUMNS = ("1-2", "1-1", "2-1", "3-1", "4-1")
PRINTED = {
    1: ("NE", "NE", "NE", "D", "D"),
    2: ("NE", "NE", "D", "D", "X"),
    3: ("NE", "D", "D", "X", "X"),
    4: ("NE", "D", "X", "X", "X"),
    5: ("D", "X", "X", "X", "X"),
    6: ("X", "X", "X", "X", "X"),
}

ALL_LAND = {"land": [box(-1, -1, 101, 101)]}
COAST = {"land": [box(50, -1, 101, 101)]}
HERE, THERE = (20, 20), (22, 20)


class Pinned(Board):
    """Units that are given one point stay on it, where a scenario would spread them out."""

    def restart(self):
        super().restart()
        places = [place for side in self.scenario.plan.sides for place in side.positions]
        for fighter, place in zip(self.battle.units, places, strict=False):
            fighter.x, fighter.y = map(float, place.at)


def printed(odds, die):
    return PRINTED[die][COLUMNS.index(odds)]


def hovercraft(name, at, attack=0, defence=2, reach=10, **figures):
    """A small unit with any figures, which can be put on land or water."""
    gun = {"attack": attack, "range": reach} if attack else {}
    return unit(name, at, {"mode": "gev", "size": 2, "move": 8}, defence=defence, **gun, **figures)


def ship(name="Ship", at=HERE, weapons=None, magazine=None, kind=SEA, **figures):
    """`weapons` is one weapon's name, or counts by name."""
    fitted = {weapons: 1} if isinstance(weapons, str) else weapons or {}
    return unit(name, at, kind, weapons=fitted, magazine=magazine or {}, **figures)


def submarine(name="Sub", at=THERE, weapons=None, magazine=None, **figures):
    return ship(name, at, weapons, magazine, SUB, **figures)


def arena(first, second, **plan):
    """A pair in the far corner keeps the fire phase open, so that any attack can be tried."""
    spare = hovercraft("Spare", (98, 98), attack=1, reach=2)
    return Pinned([*first, spare], [*second, hovercraft("Decoy", (100, 98))], **plan)


def ashore(first, second, **plan):
    return arena(first, second, map=ALL_LAND, **plan)


def shoot(board, dice, shooter, weapon, target, part=None, half=1, answers=None):
    attack = board.attack(target, (shooter, weapon), part=part)
    return board.fire(dice, attack, half=half, answers=answers)


def charge(board, dice, dropper, target, *aims, step="movement 1"):
    """Move over a unit, and aim each charge in turn at the part so named."""
    waiting = list(aims)

    def aim(decision):
        wanted = f"{target}'s {waiting.pop(0)}" if waiting else "nothing"
        return decision.option_names().index(wanted)

    over = board[target]
    course = {"path": [[over.x, over.y]], "then": "drop charges", "target": over.index}
    return board.move(dropper, course, dice=dice, step=step, answers={"aim charge": aim})


def state(fighter):
    """What an ordinary unit has suffered, as the table writes it."""
    return "X" if not fighter.in_play else "D" if fighter.is_disabled() else "NE"


def mount_state(mount):
    return "X" if mount.lost else "D" if mount.disabled else "NE"


def odds_rolled(events):
    return [event["odds"] for event in of_kind(events, "attacked")]


def lines(events):
    return [event["text"] for event in events]


def next_turn(board):
    """End the first side's part of the turn, and play its next recovery phase."""
    board.play("end 1")
    board.battle.turn += 1
    return board.play("recovery 1")
