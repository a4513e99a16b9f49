// The questions that can be asked. A field's `key` is the route's, and `start` is what it holds at first.
// Its `from` names a list among the server's choices, and `place` is what a refusal calls it, if not its key.
// A field that `joins` another is sent in one list with it.

const count = (key, label, more) => ({ key, label, type: "number", start: 0, ...more });
const optional = (key, label, blank) => ({ key, label, type: "number", blank });
const pick = (key, label, from, start, more) => ({ key, label, type: "choice", from, start, ...more });
const level = (key, label) => pick(key, label, "levels", 3);
const range = (start, label = "Range, MU") => ({ key: "range_mu", label, type: "range", start, place: "range" });
const ship = (key, label, start, blank) => ({ key, label, type: "ship", from: "ships", start, blank });
const several = (key, label, from, start, place) => ({ key, label, type: "several", from, start, place });
const alongside = (joins, key, label, from) => ({ ...several(key, label, from, []), joins });

const SCREENS = pick("screens", "Screens", "screens", 0);
const HIDING = [level("stealth", "Stealth level"), level("ecm", "ECM level")];
const DEFENCES = [count("pds", "PDS"), count("scatterguns", "Scatterguns")];

export const QUESTIONS = {
  beam: {
    title: "Beam",
    game: "full-thrust",
    about: "The damage that one beam or several roll, after screens and before armour.",
    groups: {
      "The shot": [
        pick("beam_class", "Beam class", "beam_classes", 3, { place: "class" }),
        level("fcs", "Fire control level"),
        alongside("beam_class", "more_beams", "More beams", "beam_classes"),
        range(18),
      ],
      "The target": [SCREENS, ...HIDING],
    },
  },
  volley: {
    title: "Volley",
    game: "full-thrust",
    about: "The damage of a volley, before armour. It is always under revised-salvos.",
    groups: {
      "The volley": [
        { key: "launcher", label: "Launcher", type: "open", from: "patterns", blank: "standard", clears: "missile" },
        { key: "missile", label: "Missile", type: "open", from: "missiles", blank: "standard" },
        pick("warhead", "Warhead", "volley_warheads", undefined, { blank: "the missile's" }),
        count("salvos", "Salvos", { start: 1 }),
        level("guidance", "Guidance level"),
        optional("evade", "Terminal attack points", "all spare"),
        range(12),
      ],
      "The target": [...DEFENCES, SCREENS, ...HIDING, count("escorts", "Jamming escorts")],
    },
  },
  salvo: {
    title: "Fleet Book salvo",
    game: "full-thrust",
    about: "The damage of a salvo that has found its target, before armour.",
    groups: { "The target": DEFENCES },
  },
  missile: {
    title: "Modular missile",
    game: "full-thrust",
    about: "One missile that has found its target meets one turn of fire. It is always under modular-missiles.",
    groups: {
      "The missile": [
        pick("drive", "Drive", "drives", "normal"),
        count("fuel", "Fuel tanks", { start: 1 }),
        pick("guidance", "Guidance", "guidances", "normal"),
        several("warheads", "Warheads", "missile_warheads", ["normal"], "warhead"),
      ],
      "The target": [
        ...DEFENCES,
        count("light_beams", "Class 1 beams as PDS", { place: "light-beams" }),
        count("fighters", "Escorting fighters"),
        SCREENS,
      ],
      "Beams at a heavy missile": [several("beams", "Beam classes", "beam_classes", [], "beam"), range(6)],
    },
  },
  attack: {
    title: "Ship against ship",
    game: "full-thrust",
    about: "One turn of a ship's direct fire on another. Both start undamaged.",
    groups: {
      "The ships": [
        ship("attacker", "Attacker", "citadel"),
        ship("target", "Target", "hammer"),
        ship("painter", "A friend that paints the target", undefined, "none"),
      ],
      "The shot": [pick("arc", "Attacker's arc", "arcs", "F"), range(18)],
    },
  },
  naval: {
    title: "Ogre naval",
    game: "ogre-naval",
    about: "Weapons attack a fresh target that is in range. They combine as far as the rules allow.",
    groups: {
      "The attack": [
        pick("weapon", "Weapon", "weapons", "heavy-naval-gun", { span: "whole" }),
        alongside("weapon", "more_weapons", "More weapons", "weapons"),
        pick("target", "Target", "targets", "hull", { span: "whole" }),
        optional("defence", "Target's defence", "its own"),
        optional("ring", "Ring of a cruise missile's blast", "0"),
        { key: "submerged", label: "The target is submerged", type: "flag", start: false },
      ],
    },
  },
};

export const fieldsOf = (question) => Object.values(question.groups).flat();
