// The rule set in force while it is edited, with what the server makes of it.

import { Refusal, inTurn, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { message } from "../lib/messages.js";
import { followRules, putInForce, rulesInForce, switchInForce } from "../parts/in-force.js";
import { inShape, sameRules, valueAt, withValue } from "./values.js";

/** It tells its watchers of each "change" made through it, of a "load" made elsewhere, and of the "verdict" that follows. */
export class Draft extends EventTarget {
  set = { rules: [] };
  tables = [];
  fault = null;
  #isChanging = false;
  #respelt; // the set with every name as firecon spells it

  constructor(game, signal) {
    super();
    Object.assign(this, { game, signal });
  }

  watch(events, work) {
    for (const event of events) this.addEventListener(event, work);
  }

  /** Call it once the watchers are in place. */
  async open() {
    followRules(this.game, () => this.#take(this.#isChanging ? "change" : "load"), this.signal);
    await this.#take("load");
    if (this.#respelt && !sameRules(this.#respelt, this.set)) putInForce(this.game, inShape(this.#respelt));
  }

  at = (path) => valueAt(this.set, path);
  put = (path, value) => this.#change(() => putInForce(this.game, withValue(rulesInForce(this.game), path, value)));
  turn = (name, on) => this.#change(() => switchInForce(this.game, name, on));

  /** Whether the fault is at this path, or under it. */
  blames = (path) => path.every((key, depth) => this.fault?.place[depth] === key);

  #change(write) {
    this.#isChanging = true;
    try {
      write();
    } finally {
      this.#isChanging = false;
    }
  }

  #take(event) {
    this.set = rulesInForce(this.game);
    this.dispatchEvent(new Event(event));
    return this.#check();
  }

  #check = inTurn(async () => {
    const asked = this.set;
    const { rules, tables, fault } = await verdictOn(this.game, asked);
    // A faulty set still needs tables to be mended with.
    this.tables = tables ?? (this.tables.length ? this.tables : ((await verdictOn(this.game, {})).tables ?? []));
    if (asked !== this.set) return;
    [this.fault, this.#respelt] = [fault, rules];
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
