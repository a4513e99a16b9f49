"""What an editor says of each key in the naval game's files."""

from firecon.formats.key_notes import KeyNotes
from firecon.games.ogre.design.blueprint import Figures, NavalBlueprint
from firecon.games.ogre.formats.scenarios import NavalScenarioForm
from firecon.games.ogre.maps.map import Bridge, Ice, Map, Stream
from firecon.games.ogre.plan import NavalPosition, NavalVictory
from firecon.games.ogre.tables import WeaponFigures

NOTES: KeyNotes = {
    NavalBlueprint: {
        "class": "Its type, such as Light cruiser. Free text.",
        "notes": "Free text.",
        "stock": "The land unit of the tables that it starts from.",
    },
    Figures: {
        "mode": "What kind of unit it is, and so how it moves.",
        "size": "Its size. A vessel of 10 or more is a ship.",
        "draft": "How deep the water must be.",
        "move": "Inches a turn.",
        "second_move": "A GEV's inches after it fires.",
        "hull": "Hull boxes, or a land unit's treads or structure points.",
        "defence": "The defence of a unit that has no hull boxes.",
        "squads": "Squads of infantry or marines.",
        "attack": "The attack of a small unit's own gun.",
        "range": "The range of its own gun, in inches.",
        "at_submerged": "The share of its own gun's attack that reaches under water.",
        "weapons": "How many it has of each weapon or launcher.",
        "magazine": "The rounds that its launchers share, by type.",
        "points": "Its price, in place of the formula's.",
    },
    WeaponFigures: {
        "kind": "What kind of weapon it is.",
        "attack": "Its attack strength.",
        "range": "Its range, in inches.",
        "defence": "Its defence, when it is the target.",
        "at_submerged": "The share of its attack that counts against a submerged unit.",
        "at_gev": "The share of its attack that counts against a GEV.",
        "intercepts_on": "What it needs on two dice against a cruise missile.",
        "space": "The space that each one takes.",
        "points": "The price of each, in place of the formula's.",
        "ogre_only": "Whether it is illegal on anything but an Ogre.",
    },
    NavalScenarioForm: {
        "first": "The side that moves first. With none, they swap from one battle to the next.",
        "jitter": "How far the seed may shift each mobile unit's start, in inches.",
        "map": "Whatever is not open water.",
    },
    NavalPosition: {
        "at": "Where it starts, from the table's bottom left corner.",
        "submerged": "Whether it starts under water.",
    },
    NavalVictory: {
        "by": (
            "With share, the side that keeps the larger share of its points wins. With points, "
            "the side that loses fewest."
        ),
        "side": "The side that has the objective. With none, losses decide.",
        "destroy": "The names of the enemy units that it must destroy.",
        "deliver": "The names of its own units that it must deliver.",
        "to": "Where it must deliver them.",
        "within": "How near they must come, in inches.",
        "count": "How many will do. All of them, unless given.",
    },
    Map: {
        "land": "Polygons of land.",
        "swamp": "Polygons of swamp, which lies over land.",
        "water": "Polygons of water, which lies over both.",
        "streams": "Streams, which count only on land or swamp.",
        "ice": "Sheets of ice, which count only on water.",
        "bridges": "Bridges.",
        "piers": "Polygons of water in which draft does not matter.",
        "beaches": "Polygons of shore that a GEV crosses without stopping.",
    },
    Stream: {
        "line": "The points that it runs through.",
        "width": "Its width, in inches.",
    },
    Ice: {
        "area": "Its corners, in order.",
        "strength": "How strong it is.",
    },
    Bridge: {
        "line": "The points that it runs through.",
        "width": "Its width, in inches.",
        "name": "What the log and an objective call it.",
        "clears": "The biggest vessel that passes under.",
        "held_by": "The side that loses it. With none, it cannot be attacked.",
        "points": "What it costs that side if it falls.",
    },
}
