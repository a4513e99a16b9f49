"""Whether the price factors for stealth, ECM and fire control are fair (SE-5, SE-6)."""

from docs.findings.figures import PRICE_VERDICTS, grouped, price_cells, price_verdict
from docs.findings.page import Answer, table

LEVELS = {
    "stealth": ("stealth", (2, 4, 5)),
    "ECM": ("ecm", (2, 4, 5)),
    "fire control": ("fire-control.level", (4, 5)),
}


def answer(commands):
    prices = {
        f"{name} {level}": commands.fight(
            f"With {name} {level}", f"price anvil --change {key}={level} --rules stealth-ecm", 720
        )
        for name, (key, levels) in LEVELS.items()
        for level in levels
    }
    verdicts = {name: price_verdict(price) for name, price in prices.items()}
    some = next(iter(prices.values()))
    return Answer(
        title="Are the prices of stealth, ECM and fire control fair?",
        headline="We priced each level on a beam cruiser of "
        f"{some['fleet_points'][-1] // some['ships']} points. {grouped(verdicts, PRICE_VERDICTS)}",
        body=[
            table(
                [
                    "Change from level 3",
                    "Listed points",
                    "Fair points",
                    "Fair as a share of listed",
                    "The ship is then",
                ],
                [[name, *price_cells(price)] for name, price in prices.items()],
            ),
            "Level 2 is worse than standard, so it gives points back. If a ship is too cheap with "
            "it, the refund is too big. The listed points include any mass that the ship must add.",
        ],
        caveats=[
            "A price that is not clearly wrong may still be off by as much as its interval allows.",
            "The rule charges stealth and ECM by the hull, and fire control by the guns. A ship "
            "with another share of guns, or with the speed and reach to keep its distance, will "
            "get other value from them.",
            "We tried each level alone, against stock ships with beams and Fleet Book salvos. We "
            "did not price several levels together, or any under `revised-salvos`.",
        ],
    )
