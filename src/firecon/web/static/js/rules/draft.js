// The rule set in force while it is edited, with what the server makes of it.

import { Refusal, inTurn, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { message } from "../lib/messages.js";
import { putInForce } from "../parts/in-force.js";
import { inShape, valueAt, withValue } from "./values.js";

/** It tells its watchers of each "change", and of the "verdict" that follows. A "load" is a whole new set. */
export class Draft extends EventTarget {
  set = { rules: [] };
  tables = [];
  fault = null;

  constructor(game) {
    super();
    this.game = game;
  }

  watch(events, work) {
    for (const event of events) this.addEventListener(event, work);
  }

  async load(ruleSet) {
    const { rules, tables, fault } = await verdictOn(this.game, ruleSet);
    // A faulty set still needs tables to be mended with.
    this.tables = tables ?? (await verdictOn(this.game, {})).tables ?? [];
    this.fault = fault;
    this.#keep(inShape(rules ?? ruleSet), "load", "verdict");
  }

  change(ruleSet) {
    this.#keep(ruleSet, "change");
    this.#check();
  }

  at = (path) => valueAt(this.set, path);
  put = (path, value) => this.change(withValue(this.set, path, value));

  /** Whether the fault is at this path, or under it. */
  blames = (path) => path.every((key, depth) => this.fault?.place[depth] === key);

  #keep(ruleSet, ...events) {
    this.set = ruleSet;
    putInForce(this.game, ruleSet);
    for (const event of events) this.dispatchEvent(new Event(event));
  }

  #check = inTurn(async () => {
    const asked = this.set;
    const { tables = this.tables, fault } = await verdictOn(this.game, asked);
    if (asked !== this.set) return;
    Object.assign(this, { tables, fault });
    this.dispatchEvent(new Event("verdict"));
  });
}

/** The server's { rules, tables }, or else its { fault }. */
export async function verdictOn(game, rules) {
  try {
    return await post("rules/check", { game, rules });
  } catch (fault) {
    if (fault instanceof Refusal) return { fault };
    throw fault;
  }
}

/** The draft's fault, which stays in view while the page scrolls. */
export function faultBar(draft) {
  const bar = h("div", { class: "fault-bar", role: "alert" });
  draft.watch(["verdict"], () => {
    const fault = draft.fault ? message("problem", draft.fault.message) : "";
    if (bar.textContent !== fault.textContent) bar.replaceChildren(fault);
  });
  return bar;
}
