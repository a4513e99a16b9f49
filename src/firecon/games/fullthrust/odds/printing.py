"""One ship's fire on another: at one range, or as a table and a chart over all of them."""

from firecon.games.fullthrust.odds.ship_attacks import AttackOdds, AttackTable, BandOdds
from firecon.games.fullthrust.odds.ship_fire_odds import ShipFireOdds
from firecon.lab.flaws import ILLEGAL
from firecon.render.headings import show_heading
from firecon.render.odds import bar, percent, show_distribution
from firecon.render.terminal import Screen

_BAR = 50


def show_attack(screen: Screen, attack: AttackOdds | AttackTable) -> None:
    where = f"at {attack.range_mu:g} MU " if isinstance(attack, AttackOdds) else ""
    subject = f"{attack.attacker} fires at {attack.target} {where}in arc {attack.arc}"
    show_heading(screen, subject, attack.run_with, None if attack.legal else ILLEGAL)
    if attack.painter:
        screen.line(f"{attack.painter} paints it, and is taken to be near enough.")
    screen.line(
        f"{attack.target} has screens {attack.screens}, armour {attack.armour}, "
        f"hull {'/'.join(map(str, attack.hull_rows))}."
    )
    screen.line()
    if isinstance(attack, AttackOdds):
        _show_guns(screen, attack)
        _show_not_firing(screen, attack, "Not firing:")
        _show_outcome(screen, attack)
    else:
        _show_not_firing(screen, attack, "Not firing at any range:")
        _show_ranges(screen, attack)


def _show_guns(screen: Screen, attack: AttackOdds) -> None:
    rows = [
        (g.weapon, str(g.count), f"{g.needs}+" if g.needs else "", str(g.dice), f"{g.mean:.2f}")
        for g in attack.firing
    ]
    if rows:
        screen.table(("Firing", "Count", "To hit", "Dice each", "Mean damage"), rows)


def _show_not_firing(screen: Screen, attack: AttackOdds | AttackTable, heading: str) -> None:
    if attack.not_firing:
        screen.line(heading, "bold")
        for guns in attack.not_firing:
            screen.hanging(f"- {guns.count} x ", guns.reason)
        screen.line()


def _show_outcome(screen: Screen, attack: AttackOdds) -> None:
    if attack.mean == 0:
        _show_no_damage(screen, attack, has_guns=bool(attack.firing or attack.not_firing))
        return
    screen.line(f"Mean damage {attack.mean:.2f}, after screens", "bold")
    show_distribution(screen, attack, "Damage")
    screen.line()
    screen.line(f"Mean hull boxes lost {attack.hull.mean:.2f}, after armour", "bold")
    show_distribution(screen, attack.hull, "Hull")
    screen.line()
    names = [f"Threshold {row} or worse" for row in range(1, len(attack.hull_rows))]
    for name, chance in zip([*names, "Kill"], _chances(attack), strict=True):
        screen.line(f"{name:<20}  {chance:>7}")


def _show_ranges(screen: Screen, table: AttackTable) -> None:
    if not table.ranges:
        _show_no_damage(screen, table, has_guns=bool(table.not_firing))
        return
    hull_rows = [f"Row {row}" for row in range(1, len(table.hull_rows))]
    rows = [
        (
            _span(band),
            str(sum(guns.count for guns in band.firing)),
            f"{band.mean:.2f}",
            f"{band.hull.mean:.2f}",
            *_chances(band),
        )
        for band in table.ranges
    ]
    screen.table(("Range, MU", "Guns", "Damage", "Hull", *hull_rows, "Kill"), rows)
    screen.paragraph(
        "Damage is the mean after screens, and Hull the mean boxes lost after armour. Row 1 is "
        "the chance of the first threshold or worse. A range on an edge is in the nearer band."
    )
    screen.line(f"Nothing fires beyond {_mu(table.ranges[-1].to_mu)} MU.")
    screen.line()
    _show_chart(screen, table.ranges)


def _show_chart(screen: Screen, ranges: list[BandOdds]) -> None:
    screen.line("Mean damage by range (# hull boxes lost, - the rest)", "bold")
    most = max(band.mean for band in ranges)
    width = max(len(_span(band)) for band in ranges)
    for band in ranges:
        whole = len(bar(band.mean, most, _BAR))
        drawn = bar(band.hull.mean, most, _BAR).ljust(whole, "-")
        screen.line(f"{_span(band):>{width}} |{drawn} {band.mean:.2f}")


def _show_no_damage(screen: Screen, attack: AttackOdds | AttackTable, *, has_guns: bool) -> None:
    why = "" if has_guns else f"{attack.attacker} has no direct-fire weapons. "
    screen.line(f"{why}This attack can do no damage.")


def _chances(outcome: ShipFireOdds) -> list[str]:
    return [percent(chance) for chance in (*outcome.thresholds, outcome.kill)]


def _span(band: BandOdds) -> str:
    return f"{_mu(band.from_mu)}-{_mu(band.to_mu)}"


def _mu(range_mu: float) -> str:
    return f"{round(range_mu, 2):g}"
