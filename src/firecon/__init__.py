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
    from firecon.core.own_captain import Captain
    from firecon.core.questions import Input
    from firecon.core.scoring import Die
    from firecon.core.sheets import Mark, Table
    from firecon.core.validation.errors import FireconError, InputError
    from firecon.games.fullthrust.battle.damage import settle_damage
    from firecon.games.fullthrust.design.blueprint import DesignKey, Offer
    from firecon.games.fullthrust.design.fitting import Fitting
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
    from firecon.games.fullthrust.shipyard.report import ShipReport
    from firecon.games.interface.odds import OddsQuestion
    from firecon.games.ogre.houserule import NavalRule
    from firecon.games.ogre.odds.attacks import NavalOdds
    from firecon.games.ogre.odds.questions import naval_odds
    from firecon.games.ogre.shipyard.report import UnitReport
    from firecon.reports.writing import write_csv, write_report

__all__ = [
    "AttackOdds",
    "AttackTable",
    "Balance",
    "BattleReport",
    "Captain",
    "CinematicMovement",
    "Comparison",
    "DesignKey",
    "Die",
    "Exported",
    "FireconError",
    "Fitting",
    "FleetReport",
    "HouseRule",
    "Input",
    "InputError",
    "Mark",
    "MissileList",
    "MissileOdds",
    "MissileReport",
    "Movement",
    "NavalOdds",
    "NavalRule",
    "Odds",
    "OddsQuestion",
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

# Each is imported when one of its names is first used, so that `firecon --help` imports none.
_NAMES_BY_MODULE = {
    "api.balancing": ("Balance", "balance"),
    "api.battles": ("BattleReport", "battle", "load_battle"),
    "api.catalogue": ("built_ins", "copy", "house_rules"),
    "api.comparisons": ("Comparison", "compare"),
    "api.designs": ("FleetReport", "fleet", "ship"),
    "api.exchange": ("Exported", "export", "share_code"),
    "api.playtests": ("Playtest", "playtest"),
    "api.prices": ("Price", "price"),
    "api.schemas": ("schemas",),
    "api.sheets.writing": ("write_sheet",),
    "api.tables": ("tables",),
    "api.tournaments": ("Tournament", "tournament"),
    "core.own_captain": ("Captain",),
    "core.odds": ("Odds",),
    "core.questions": ("Input",),
    "core.scoring": ("Die",),
    "core.sheets": ("Mark", "Table"),
    "core.validation.errors": ("FireconError", "InputError"),
    "games.fullthrust.battle.damage": ("settle_damage",),
    "games.fullthrust.design.blueprint": ("DesignKey", "Offer"),
    "games.fullthrust.design.fitting": ("Fitting",),
    "games.fullthrust.shipyard.report": ("ShipReport",),
    "games.fullthrust.houserule": ("HouseRule",),
    "games.fullthrust.houserules.modular_missiles.odds": ("MissileOdds",),
    "games.fullthrust.houserules.modular_missiles.price_question": ("best_missiles", "missile"),
    "games.fullthrust.houserules.modular_missiles.pricing": ("MissileList", "MissileReport"),
    "games.fullthrust.houserules.modular_missiles.questions": ("missile_odds",),
    "games.fullthrust.houserules.revised_salvos.questions": ("volley_odds",),
    "games.fullthrust.movement.cinematic": ("CinematicMovement",),
    "games.fullthrust.movement.interface": ("Movement",),
    "games.fullthrust.movement.orders": ("Order",),
    "games.fullthrust.odds.questions.attack": ("attack_odds",),
    "games.fullthrust.odds.questions.beam": ("beam_odds",),
    "games.fullthrust.odds.questions.salvo": ("salvo_odds",),
    "games.fullthrust.odds.ship_attacks": ("AttackOdds", "AttackTable"),
    "games.interface.odds": ("OddsQuestion",),
    "games.ogre.shipyard.report": ("UnitReport",),
    "games.ogre.houserule": ("NavalRule",),
    "games.ogre.odds.attacks": ("NavalOdds",),
    "games.ogre.odds.questions": ("naval_odds",),
    "reports.writing": ("write_csv", "write_report"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                return getattr(importlib.import_module(f"firecon.{module}"), name)
        raise AttributeError(f"module 'firecon' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
