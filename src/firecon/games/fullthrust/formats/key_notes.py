"""What an editor says of each key in Full Thrust's files."""

from firecon.formats.key_notes import KeyNotes
from firecon.games.fullthrust.design.blueprint import Blueprint, Entry
from firecon.games.fullthrust.formats.scenarios import FullThrustScenarioForm
from firecon.games.fullthrust.plan import Position, Victory
from firecon.games.fullthrust.ruleset.weapons import NewWeapon

ORIGINAL_NOTE = (
    "The ship as ftShipBuilder had it, which gives an export its ids and layout back. "
    "It may be deleted."
)

SYSTEM_KEY_NOTES = {
    "arcs": (
        "The arcs that it fires through, clockwise from F. For all six, write 6 or leave this out."
    ),
    "class": "The weapon's class.",
    "level": "The number of screen generators. Those past two are spares.",
    "mass": "The mass that it takes up.",
    "fighters": "How many fighters the bay holds, if not a full group.",
    "pilots": "Who flies its group: standard, ace or turkey.",
    "empty": "Whether the bay has no fighter group.",
    "name": (
        "A missile's name on the sheet, or what launchers call a magazine if there are several."
    ),
    "magazine": "The name of the magazine that feeds it, if there are several.",
    "salvos": "How many standard salvos it holds. Give this or loads.",
    "loads": "How many salvos of each load it holds, as in { SM1 = 1, FB-ER = 1 }.",
    "load": "The salvo that it holds, such as SM1 or FB-ER.",
    "warhead": "The missile's warhead: normal, emp or needle.",
}

NOTES: KeyNotes = {
    Blueprint: {
        "class": "Its type, such as Light cruiser. Free text.",
        "notes": "Free text.",
        "mass": "The whole hull's mass, which may be left partly unused.",
        "hull": "Hull boxes, or a grade such as average.",
        "armour": "Boxes of armour, or a list of the boxes in each layer, innermost first.",
        "thrust": "The main drive's rating.",
        "advanced_drive": "Whether the drive may spend all of its thrust on turning.",
        "ftl": "Whether it has an FTL drive.",
        "civilian": "Whether it has a civilian's smaller crew.",
        "sensors": "0 is none, 3 standard, 4 enhanced and 5 superior.",
        "systems": "Its weapons and other systems.",
    },
    Entry: {
        "type": "The type of system.",
        "count": "How many are fitted.",
    },
    NewWeapon: {
        "title": "What bills and logs call it.",
        "class": "Its class, for rules that ask.",
        "arcs": "How many adjacent arcs it covers, or a list of the choices.",
        "mass": "Its mass, or one for each entry of arcs.",
        "points": "Its points, or one for each entry of arcs.",
        "band_mu": "The length of a range band.",
        "dice": "The dice of damage in each band.",
        "to_hit": "The roll that must first be made in each band.",
        "damage": 'What one die scores: "beam", "d6", a fixed number, or six scores.',
        "mode": (
            "What armour takes of a hit: normal, half, piercing, penetrators or ignores armour."
        ),
        "screens": "Whether screens count.",
        "rerolls": "Whether a 6 earns another die.",
        "one_shot": "Whether it fires once a battle.",
        "needs_fire_control": "Whether it needs a fire control.",
    },
    FullThrustScenarioForm: {
        "sensors": "Whether ships start as bogeys. Any decoy turns this on.",
        "fighter_morale": "Whether fighter groups with losses roll before they attack.",
        "positions": "By the side's name: one position for a line abreast, or one for each ship.",
    },
    Position: {
        "at": "Where it starts, from the table's bottom left corner.",
        "course": "Its course, on the clock face.",
        "velocity": "Its velocity, in MU a turn.",
        "arrives": "The turn on which it jumps in, if it does not start on the table.",
    },
    Victory: {
        "by": (
            "With share, the side that keeps the larger share of its points wins. With points, "
            "the side that loses fewest."
        ),
        "points": "Which price of a ship counts.",
        "damaged": "The percentage of its points that a damaged ship costs its side.",
        "crippled": "The percentage for a crippled ship.",
        "lost": "The percentage for a lost ship.",
        "jumped": (
            "The percentage for a ship that leaves by FTL. It is the same as lost unless given."
        ),
    },
}
