"""A playtest lab, shipyard and referee for Full Thrust and Ogre house rules.

The names in `__all__` are the public API. Everything in the sub-packages may change.
"""

import importlib
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from firecon.api.balancing import Balance, balance
    from firecon.api.battles import BattleReport, battle, load_battle
    from firecon.api.catalogue import built_ins, copy, house_rules
    from firecon.api.comparisons import Comparison, compare
    from firecon.api.designs import FleetReport, fleet, ship
    from firecon.api.exchange import Exported, export, share_code
    from firecon.api.playtests import Playtest, playtest
    from firecon.api.prices import Price, price
    from firecon.api.schemas import schemas
    from firecon.api.sheets.writing import write_sheet
    from firecon.api.tables import tables
    from firecon.api.tournaments import Tournament, tournament
    from firecon.core.odds import Odds
    from firecon.core.scoring import Die
    from firecon.core.sheets import Mark, Table
    from firecon.core.validation.errors import FireconError, InputError
    from firecon.games.fullthrust.battle.damage import settle_damage
    from firecon.games.fullthrust.design.blueprint import DesignKey, Offer
    from firecon.games.fullthrust.design.fitting import Fitting
    from firecon.games.fullthrust.design.report import ShipReport
    from firecon.games.fullthrust.houserule import HouseRule
    from firecon.games.fullthrust.houserules.modular_missiles.odds import MissileOdds
    from firecon.games.fullthrust.houserules.modular_missiles.price_question import (
        best_missiles,
        missile,
    )
    from firecon.games.fullthrust.houserules.modular_missiles.pricing import (
        MissileList,
        MissileReport,
    )
    from firecon.games.fullthrust.houserules.modular_missiles.questions import missile_odds
    from firecon.games.fullthrust.houserules.revised_salvos.questions import volley_odds
    from firecon.games.fullthrust.movement.cinematic import CinematicMovement
    from firecon.games.fullthrust.movement.interface import Movement
    from firecon.games.fullthrust.movement.orders import Order
    from firecon.games.fullthrust.odds.questions.attack import attack_odds
    from firecon.games.fullthrust.odds.questions.beam import beam_odds
    from firecon.games.fullthrust.odds.questions.salvo import salvo_odds
    from firecon.games.fullthrust.odds.ship_attacks import AttackOdds, AttackTable
    from firecon.games.ogre.design.report import UnitReport
    from firecon.games.ogre.houserule import NavalRule
    from firecon.games.ogre.odds.attacks import NavalOdds
    from firecon.games.ogre.odds.questions import naval_odds
    from firecon.reports.writing import write_csv, write_report

__all__ = [
    "AttackOdds",
    "AttackTable",
    "Balance",
    "BattleReport",
    "CinematicMovement",
    "Comparison",
    "DesignKey",
    "Die",
    "Exported",
    "FireconError",
    "Fitting",
    "FleetReport",
    "HouseRule",
    "InputError",
    "Mark",
    "MissileList",
    "MissileOdds",
    "MissileReport",
    "Movement",
    "NavalOdds",
    "NavalRule",
    "Odds",
    "Offer",
    "Order",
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
    "settle_damage",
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
    "core.validation.errors",
    "core.sheets",
    "games.fullthrust.design.blueprint",
    "games.fullthrust.houserule",
    "games.ogre.houserule",
    "games.fullthrust.design.fitting",
    "games.fullthrust.movement.cinematic",
    "api.playtests",
    "api.battles",
    "api.comparisons",
    "api.balancing",
    "api.designs",
    "api.catalogue",
    "api.tables",
    "games.fullthrust.battle.damage",
    "games.fullthrust.houserules.modular_missiles.price_question",
    "core.odds",
    "games.fullthrust.odds.questions.beam",
    "games.fullthrust.odds.questions.salvo",
    "games.fullthrust.houserules.revised_salvos.questions",
    "api.exchange",
    "api.prices",
    "api.schemas",
    "api.sheets.writing",
    "api.tournaments",
    "games.fullthrust.houserules.modular_missiles.questions",
    "games.fullthrust.odds.questions.attack",
    "games.fullthrust.design.report",
    "games.ogre.design.report",
    "games.ogre.odds.questions",
    "reports.writing",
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
