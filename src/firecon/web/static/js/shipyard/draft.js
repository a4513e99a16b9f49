// A design that is being edited. Every change is saved at once, and can be undone.

import { Refusal, get, inTurn } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h, refill } from "../lib/dom.js";
import { toast } from "../lib/messages.js";
import { gameInForce } from "../parts/in-force.js";
import { builtIn, shelve } from "../parts/library.js";

const ONE_EDIT_MS = 700; // keystrokes this close together are undone together

/** The item at an address: its number, built-in/NAME, or new. `fresh` makes a new one's data. */
export async function itemAt(kind, [first, name], fresh) {
  if (/^\d+$/.test(first)) return get(`library/${first}`);
  if (first === "built-in" && !(await builtIn(kind)).some((each) => each.name === name)) {
    throw new Refusal(404, { message: `There is no such ${kind}.` });
  }
  const data = first === "built-in" ? await get(`built-ins/${name}`) : await fresh(gameInForce());
  return { kind, game: data.game ?? "full-thrust", name: data.name ?? `New ${kind}`, data };
}

export function store({ id, revision, kind, game, name, data, points_limit }) {
  const body = { kind, game, name: String(data.name || name).slice(0, 200), data, points_limit };
  return shelve(body, { id, revision });
}

export class Draft {
  tools = h("div", { class: "row" });
  #past = [];
  #future = [];
  #editedAt = 0;
  #refusal = null;
  #now;
  #stored;

  /** `redraw` is called when an undo has replaced the item's data. */
  constructor(item, signal, redraw) {
    Object.assign(this, { item, signal, redraw });
    this.#now = this.#stored = this.#snapshot();
    this.#drawTools();
    addEventListener("beforeunload", (event) => this.#now === this.#stored || event.preventDefault(), { signal });
  }

  edited() {
    if (this.#snapshot() === this.#now) return;
    if (Date.now() - this.#editedAt > ONE_EDIT_MS) this.#past.push(this.#now);
    [this.#now, this.#future, this.#editedAt] = [this.#snapshot(), [], Date.now()];
    this.save();
  }

  /** It resolves to whether the library now holds the item as it stands. */
  async saved() {
    await this.save();
    return this.#refusal === null;
  }

  save = inTurn(async () => {
    const sent = this.#now;
    this.#drawTools();
    if (this.item.id && sent === this.#stored) return;
    try {
      const { id, revision } = await store(this.item);
      if (id !== this.item.id && !this.signal.aborted) history.replaceState(null, "", `#/${this.item.kind}/${id}`);
      Object.assign(this.item, { id, revision });
      [this.#stored, this.#refusal] = [sent, null];
    } catch (refusal) {
      if (this.#refusal === null) toast(`Not saved. ${refusal.message}`);
      this.#refusal = refusal;
    }
    this.#drawTools();
  });

  #snapshot() {
    const { name, data, points_limit = null } = this.item;
    return JSON.stringify({ name, data, points_limit });
  }

  #travel(from, to) {
    to.push(this.#now);
    [this.#now, this.#editedAt] = [from.pop(), 0];
    Object.assign(this.item, JSON.parse(this.#now));
    this.redraw();
    return this.save();
  }

  async #saveCopy() {
    const { id } = await store({ ...this.item, id: undefined });
    this.#stored = this.#now;
    location.hash = `#/${this.item.kind}/${id}`;
  }

  #drawTools() {
    const step = (label, from, to) =>
      button(label, () => from.length && this.#travel(from, to), { "aria-disabled": !from.length, "data-focus": label });
    const save = button(this.#refusal ? "Try again" : "Save", this.save, { "data-focus": "save" });
    const badge = (kind, words) => h("span", { class: `badge saving ${kind}`, tabindex: -1, "data-focus": "save" }, words);
    let status = this.item.id ? badge("good", "✓ Saved") : save;
    if (this.#now !== this.#stored) status = badge("good", "Saving");
    if (this.#refusal) status = [badge("bad", "Not saved"), save, button("Save a copy", () => this.#saveCopy())];
    refill(this.tools, status, step("Undo", this.#past, this.#future), step("Redo", this.#future, this.#past));
  }
}
