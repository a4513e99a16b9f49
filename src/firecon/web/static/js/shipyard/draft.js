// A design that is being edited. Every change is saved at once, and can be undone.

import { Refusal, get, getOnce } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h, refill } from "../lib/dom.js";
import { toast } from "../lib/messages.js";
import { gameInForce } from "../parts/in-force.js";
import { builtIn, itemOf } from "../parts/library.js";
import { catchUp, idGivenTo, saverOf, unsavedItems } from "../parts/saving.js";

const ONE_EDIT_MS = 700; // keystrokes this close together are undone together

/** The item at an address: its number, built-in/NAME, draft/KEY or new. `fresh` makes a new one's data. */
export async function itemAt(kind, [first, name], fresh) {
  if (/^\d+$/.test(first)) return fromLibrary(first);
  if (first === "draft") return unsaved(name);
  const game = first === "built-in" ? (await builtIn(kind)).find((each) => each.name === name)?.game : await gameFor(kind);
  if (!game) throw new Refusal(404, { message: `There is no such ${kind}.` });
  const data = first === "built-in" ? await get(`built-ins/${name}`) : await fresh(game);
  return { kind, game, name: data.name ?? `New ${kind}`, data };
}

/** The tab's game, unless only another has designs of this kind. */
async function gameFor(kind) {
  const games = await getOnce("shipyard/games");
  return [gameInForce(), ...Object.keys(games)].find((game) => games[game]?.kinds.includes(kind));
}

async function fromLibrary(id) {
  const item = await itemOf(id);
  if (unsavedItems().some((saver) => saver.item.id === item.id)) {
    toast(`Changes to ${item.name} could not be saved. They are listed in the shipyard.`);
  }
  return item;
}

async function unsaved(key) {
  await catchUp();
  const saver = unsavedItems().find((each) => each.key === key);
  if (saver) return saver.item;
  if (idGivenTo(key)) return itemOf(idGivenTo(key));
  throw new Refusal(404, { message: "This browser no longer has that draft. If it was saved, it is in the shipyard." });
}

export const addressOf = ({ item, key }) => `#/${item.kind}/draft/${key}`;

/** Start to save a copy of an item as a new one, and give its saver. */
export function saveAsNew({ id, revision, ...item }) {
  const saver = saverOf(structuredClone(item));
  saver.save();
  return saver;
}

export class Draft {
  tools = h("div", { class: "row" });
  #past = [];
  #future = [];
  #editedAt = 0;
  #hasFailed = false;
  #now;
  #saver;

  /** `redraw` is called when an undo has replaced the item's data. */
  constructor(item, signal, redraw) {
    Object.assign(this, { item, signal, redraw });
    this.#now = this.#snapshot();
    this.#saver = saverOf(item);
    this.#saver.addEventListener("change", () => this.#follow(), { signal });
    this.#hasFailed = Boolean(this.#saver.refusal);
    if (!signal.aborted) this.#follow();
  }

  /** Whether it is the user's own, and not a built-in or a new one that is as it came. */
  get isBegun() {
    return Boolean(this.item.id) || this.#saver.isUnderWay;
  }

  edited() {
    if (this.#snapshot() === this.#now) return;
    if (Date.now() - this.#editedAt > ONE_EDIT_MS) this.#past.push(this.#now);
    [this.#now, this.#future, this.#editedAt] = [this.#snapshot(), [], Date.now()];
    this.#saver.save();
  }

  /** Go to a page that reads the item from the library, once it is there. `address` is given its id. */
  async leaveFor(address) {
    if (!(await this.#saver.save())) toast(`Not saved. ${this.#saver.refusal.message}`);
    else if (!this.signal.aborted) location.hash = address(this.item.id);
  }

  #snapshot() {
    const { name, data, points_limit = null } = this.item;
    return JSON.stringify({ name, data, points_limit });
  }

  #travel(from, to) {
    to.push(this.#now);
    [this.#now, this.#editedAt] = [from.pop(), 0];
    Object.assign(this.item, JSON.parse(this.#now));
    this.redraw();
    this.#saver.save();
  }

  #saveCopy() {
    location.hash = addressOf(saveAsNew(this.item));
    this.#saver.discard();
  }

  #follow() {
    const { refusal } = this.#saver;
    if (refusal && !this.#hasFailed) toast(`Not saved. ${refusal.message}`);
    this.#hasFailed = Boolean(refusal);
    this.#keepAddress();
    this.#drawTools();
  }

  /** A reload must come back to this design, even before it has a number. */
  #keepAddress() {
    if (!this.isBegun || !new RegExp(`^#/${this.item.kind}/(new|built-in|draft)`).test(location.hash)) return;
    const address = this.item.id && !this.#hasFailed ? `#/${this.item.kind}/${this.item.id}` : addressOf(this.#saver);
    if (address !== location.hash) history.replaceState(null, "", address);
  }

  #drawTools() {
    const step = (label, from, to) =>
      button(label, () => from.length && this.#travel(from, to), { "aria-disabled": !from.length, "data-focus": label, "data-repeats": label });
    const save = button(this.#hasFailed ? "Try again" : "Save", () => this.#saver.save(), { "data-focus": "save" });
    const badge = (kind, words) => h("span", { class: `badge saving ${kind}`, tabindex: -1, "data-focus": "save" }, words);
    let status = this.item.id ? badge("good", "✓ Saved") : save;
    if (this.#saver.isUnderWay) status = badge("good", "Saving");
    if (this.#hasFailed) status = [badge("bad", "Not saved"), save, button("Save a copy", () => this.#saveCopy())];
    refill(this.tools, status, step("Undo", this.#past, this.#future), step("Redo", this.#future, this.#past));
  }
}
