"""What an editor says of the keys that every game's files have.

Each game has notes of its own, and a house rule's options and design keys describe themselves.
"""

from collections.abc import Mapping

from firecon.core.engine.written_orders import WrittenOrders
from firecon.core.validation.forms import Form
from firecon.core.validation.origins import Sourced
from firecon.formats.fleets import FleetEntry, FleetFile
from firecon.formats.rulesets import RuleSet
from firecon.formats.sides import ScenarioForm, SideForm

KeyNotes = Mapping[type[Form], Mapping[str, str]]  # a form also has those of its base classes

VERSION_NOTE = "The file's format. A file from a newer firecon is refused, not misread."
GAME_NOTE = "The game that this is for."

SHARED_NOTES: KeyNotes = {
    Sourced: {
        "name": "The design's name. It is the file's unless given.",
    },
    FleetFile: {
        "name": "The fleet's name. It is the file's unless given.",
        "notes": "Free text.",
        "ships": "Its ships.",
    },
    FleetEntry: {
        "design": "A file, a built-in's name, or the design's keys written in place.",
        "count": "How many of this design.",
        "name": "A name in place of the design's.",
    },
    RuleSet: {
        "rules": "The house rules that are on, and any rule sets, whose names end in .toml.",
        "options": "Each house rule's options.",
        "tables": "Changes to prices and tables. `firecon tables` lists the keys.",
        "weapons": "New weapons, by name.",
    },
    ScenarioForm: {
        "name": "The scenario's name. It is the file's unless given.",
        "notes": "Free text.",
        "turns": "How many turns it lasts.",
        "table": "The table's width and depth.",
        "captains": "The computer captain of each side, by the side's name. The lab finds the "
        "best doctrine for a side that has none, or has `best`.",
        "sides": "The sides. Each has ships or a fleet.",
        "victory": "How the winner is decided.",
    },
    WrittenOrders: {
        "keep_station": "The friend to keep station on, at the offset that it starts with.",
        "hold_formation": "Whether to keep the formation that the ships start in.",
        "preferred_range": "The range to fight at.",
        "target_priority": "Enemies by name, class or side, with the most wanted first.",
        "withdraw_at": "The percentage lost at which to withdraw: of a ship's hull, or of a "
        "side's points.",
    },
    SideForm: {
        "ship_orders": "Standing orders for some of its ships, by their names.",
        "name": "The side's name.",
        "fleet": "A fleet's file, or a built-in's name.",
        "ships": "Its ships, in place of a fleet.",
        "at": "The middle of the line of its units.",
    },
}
