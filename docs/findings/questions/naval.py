"""A destroyer against a submerged Ogre (ON-11), and the naval roster's prices (ON-12)."""

from docs.findings.commands import HERE
from docs.findings.figures import (
    PRICE_VERDICTS,
    gap,
    grouped,
    judged,
    listed,
    price_cells,
    price_verdict,
    spanned,
)
from docs.findings.page import Answer, table

ROSTER = (
    *("patrol-boat", "coastal-defence-boat", "naval-gev", "corvette", "destroyer", "cruiser"),
    *("battleship", "attack-submarine", "missile-submarine"),
)
WIDTHS = (24, 48)  # inches of water
TOLERANCE = 0.1  # of a listed price
SELDOM = 0.05  # a share of battles


def answer(commands):
    rules = "--rules hidden-movement --against none"
    runs = {
        width: commands.fight(
            f'{width}" of water', f"compare {HERE}/crossing-{width}.toml {rules}", 400
        )
        for width in WIDTHS
    }
    prices = {f"`{name}`": commands.fight(f"`{name}`", f"price {name}", 240) for name in ROSTER}

    widest = runs[WIDTHS[-1]]
    hidden, seen = (arm["sides"] for arm in widest["arms"])
    able = "can" if _crippled(seen[1]) >= SELDOM else "can seldom"
    helps = "mends that" if _crippled(hidden[1]) < SELDOM else "helps, but does not mend that"
    effect = judged(widest["interval"], 0, helps, "makes no clear difference", "makes it worse")
    verdicts = {name: price_verdict(price) for name, price in prices.items()}
    far = [name for name, price in prices.items() if _far_off(price)]
    return Answer(
        title="Can a destroyer cripple a submerged Ogre, and are the naval prices fair?",
        headline=f'**It {able}.** Over {WIDTHS[-1]}" of water, one destroyer cripples or destroys '
        f"a Mk III in {_crippled(seen[1]):.0%} of battles, and loses "
        f"{seen[0]['points_lost']:.1f} of "
        f"its {seen[0]['points']} points on average. **`hidden-movement` {effect}:** the figure is "
        f"then {_crippled(hidden[1]):.0%}. **{len(far)} of our {len(prices)} prices are clearly "
        f"out by over {TOLERANCE:.0%}:** {listed(far)}.",
        body=[
            table(
                ["Water", "Rules", "Ogre stopped", "Gap", "Crippled or destroyed", "Points lost"],
                [row for width, run in runs.items() for row in _rows(width, run)],
            ),
            "The last column gives the points that the Ogre lost, and then the destroyer.",
            "We also priced each of our own vessels. " + grouped(verdicts, PRICE_VERDICTS),
            table(
                ["Unit", "Listed points", "Fair points", "Fair as a share of listed", "It is"],
                [[name, *price_cells(price)] for name, price in prices.items()],
            ),
        ],
        caveats=[
            "The Ogre is stopped if it is not ashore at its goal in nearly twice the turns that it "
            "needs unharmed. It cannot fire under water, "
            "so any harm to the destroyer comes after it lands.",
            "The destroyer starts in the Ogre's path. A wide search would make more of hiding.",
            "We would say that hiding mends the problem if the Ogre were crippled in under "
            f"{SELDOM:.0%} of battles.",
            "Prices are for a force of one kind, on open sea with no house rules, against ships "
            "drawn from `squadron`. They give no credit for going up rivers, for hiding, or for "
            "depth charges, since that force has no submarine.",
        ],
    )


def _crippled(side):
    fates = side["ships"][0]["fates"]
    return fates["crippled"] + fates["destroyed"]


def _far_off(price):
    (low, high), points = price["interval"], price["listed"]
    return high < points * (1 - TOLERANCE) or low > points * (1 + TOLERANCE)


def _rows(width, run):
    hidden, seen = (arm["sides"] for arm in run["arms"])
    for rules, (navy, ogre), change in ("None", seen, ""), ("`hidden-movement`", hidden, gap(run)):
        stopped = spanned(navy["win_rate"], navy["interval"], ".0%")
        lost = f"{ogre['points_lost']:.1f} and {navy['points_lost']:.1f}"
        yield [f'{width}"', rules, stopped, change, f"{_crippled(ogre):.0%}", lost]
