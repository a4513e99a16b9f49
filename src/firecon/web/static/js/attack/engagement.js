// Who attacks whom, and the damage that each ship has taken. The browser remembers it all, for each game.

import { remember, remembered } from "../lib/memory.js";
import { rulesInForce } from "../parts/in-force.js";
import { shipFor } from "../parts/library.js";

export const ROLES = ["attacker", "target"];

const MOST_UNDOS = 50;

/** A ship is { design, copy }: one of `shipOptions`, and which of several sister ships it is. */
export class Engagement {
  firing = {};
  part = null;
  #earlier = [];

  /** `first` is the game's `first_attack`. */
  constructor(game, first, options) {
    const kept = remembered(`attack ${game}`, {});
    const offered = (ship) => options.some(({ value }) => value === ship?.design);
    Object.assign(this, { range: first.range, arc: null, submerged: false, damage: {}, ...kept, game, unit: first.unit });
    for (const role of ROLES) this[role] = offered(kept[role]) ? kept[role] : { design: first[role], copy: 1 };
    if (this.#isTwin()) this.choose("target", {});
  }

  /** A ship cannot attack itself, so the other one gives way to a sister ship. */
  choose(role, change) {
    this[role] = { ...this[role], ...change };
    if (this.#isTwin()) this[role].copy = this[role].copy === 1 ? 2 : 1;
    this.#aimAfresh(role === "attacker");
  }

  swap() {
    [this.attacker, this.target, this.submerged] = [this.target, this.attacker, false];
    this.#aimAfresh(true);
  }

  get ships() {
    return { attacker: this.attacker, target: this.target };
  }

  marks = (ship) => this.damage[nameOf(ship)] ?? {};

  /** Each change is a ship and all its marks. */
  mark(...changes) {
    const changed = changes.map(([ship, marks]) => [nameOf(ship), marks]);
    this.#keep({ ...this.damage, ...Object.fromEntries(changed) });
  }

  mendAll = () => this.#keep({});

  get canUndo() {
    return this.#earlier.length > 0;
  }

  undo() {
    this.damage = this.#earlier.pop();
  }

  /** What the routes take. */
  async body() {
    const { game, attacker, target, range, arc, submerged, damage, firing, part } = this;
    remember(`attack ${game}`, { attacker, target, range, arc, submerged, damage });
    const body = { game, rules: rulesInForce(game), range, arc, submerged, firing, part };
    const combatant = async (ship) => ({ marks: this.marks(ship), design: await shipFor(ship.design) });
    [body.attacker, body.target] = await Promise.all([attacker, target].map(combatant));
    return body;
  }

  #keep(damage) {
    this.#earlier = [...this.#earlier, this.damage].slice(-MOST_UNDOS);
    this.damage = damage;
  }

  #isTwin() {
    return nameOf(this.attacker) === nameOf(this.target);
  }

  #aimAfresh(newWeapons) {
    this.part = null;
    if (newWeapons) this.firing = {};
  }
}

const nameOf = ({ design, copy }) => `${design} ${copy}`;
