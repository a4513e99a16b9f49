"""A playtest lab, shipyard and referee for Full Thrust and Ogre house rules.

The names in `__all__` are the public API. Everything in the sub-packages may change.
"""

import importlib
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from firecon.api.attacks import AttackOdds, AttackTable, attack_odds
    from firecon.api.balancing import Balance, balance
    from firecon.api.battles import BattleReport, battle, load_battle
    from firecon.api.catalogue import built_ins, copy, house_rules
    from firecon.api.comparisons import Comparison, compare
    from firecon.api.designs import FleetReport, ShipReport, fleet, ship
    from firecon.api.exchange import Exported, export, share_code
    from firecon.api.missile_odds import MissileOdds, missile_odds
    from firecon.api.missiles import MissileList, MissileReport, best_missiles, missile
    from firecon.api.naval_odds import NavalOdds, naval_odds
    from firecon.api.odds import beam_odds, salvo_odds, volley_odds
    from firecon.api.playtests import Playtest, playtest
    from firecon.api.prices import Price, price
    from firecon.api.schemas import schemas
    from firecon.api.tables import tables
    from firecon.api.tournaments import Tournament, tournament
    from firecon.api.units import UnitReport
    from firecon.core.errors import FireconError, InputError
    from firecon.core.odds import Odds
    from firecon.core.sheets import Mark, Table
    from firecon.fullthrust.design.blueprint import DesignKey, Offer
    from firecon.fullthrust.houserule import HouseRule
    from firecon.ogre.houserule import NavalRule
    from firecon.render.reports.writing import write_csv, write_report
    from firecon.render.sheets.writing import write_sheet

__all__ = [
    "AttackOdds",
    "AttackTable",
    "Balance",
    "BattleReport",
    "Comparison",
    "DesignKey",
    "Exported",
    "FireconError",
    "FleetReport",
    "HouseRule",
    "InputError",
    "Mark",
    "MissileList",
    "MissileOdds",
    "MissileReport",
    "NavalOdds",
    "NavalRule",
    "Odds",
    "Offer",
    "Playtest",
    "Price",
    "ShipReport",
    "Table",
    "Tournament",
    "UnitReport",
    "attack_odds",
    "balance",
    "battle",
    "beam_odds",
    "best_missiles",
    "built_ins",
    "compare",
    "copy",
    "export",
    "fleet",
    "house_rules",
    "load_battle",
    "missile",
    "missile_odds",
    "naval_odds",
    "playtest",
    "price",
    "salvo_odds",
    "schemas",
    "share_code",
    "ship",
    "tables",
    "tournament",
    "volley_odds",
    "write_csv",
    "write_report",
    "write_sheet",
]

# Searched in order, cheapest first, so that `firecon --help` imports none and few need NumPy.
_HOMES = (
    "core.errors",
    "core.sheets",
    "fullthrust.design.blueprint",
    "fullthrust.houserule",
    "ogre.houserule",
    "api.playtests",
    "api.battles",
    "api.comparisons",
    "api.balancing",
    "api.designs",
    "api.catalogue",
    "api.tables",
    "api.missiles",
    "api.odds",
    "api.tournaments",
    "api.prices",
    "api.attacks",
    "api.naval_odds",
    "api.missile_odds",
    "api.exchange",
    "api.schemas",
    "render.reports.writing",
    "render.sheets.writing",
)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home in _HOMES if name in __all__ else ():
            module = importlib.import_module(f"firecon.{home}")
            if hasattr(module, name):
                return getattr(module, name)
        raise AttributeError(f"module 'firecon' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
