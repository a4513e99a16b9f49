// Getting an item into the library, even if its page is left first.

import { get, inTurn, post, put } from "../lib/api.js";
import { KeptDraft, keptDrafts } from "../lib/drafts.js";
import { remember, remembered } from "../lib/memory.js";

const SORT = "item";
const CONFLICT = 409;
const REFUSED_FOR_GOOD = [404, CONFLICT, 413, 422];
const MOST_POINTS = 1e9;
const [IDS, MOST_IDS] = ["ids of drafts", 50];

const underWay = new Set(); // this tab's savers that have something to save
const savers = new WeakMap();

/** Save an item as a new one, or `over` the { id, revision } that it was read as. */
export function writeItem({ kind, game, name, data, points_limit }, over) {
  const item = { kind, game, name, data, points_limit };
  return over?.id ? put(`library/${over.id}?revision=${over.revision}`, item) : post("library", item);
}

/** What the library would hold, as text. A limit that is half typed must not hold up the fleet. */
function contentsOf({ kind, game, name, data, points_limit: limit }) {
  const points_limit = Number.isInteger(limit) && limit >= 0 && limit <= MOST_POINTS ? limit : null;
  const called = kind === "rule set" || kind === "scenario" ? name : data.name || name;
  return JSON.stringify({ kind, game, name: String(called).slice(0, 200), data, points_limit });
}

/** The library adds a version to what it is sent. */
function isSame(item, contents) {
  const bare = ({ data: { version, ...data }, ...rest }) => contentsOf({ ...rest, data });
  return contents !== undefined && bare(item) === bare(JSON.parse(contents));
}

/** The savers of all that this browser holds and the library does not, whichever page left it. */
export function unsavedItems() {
  const ours = [...underWay].map(({ key }) => key);
  for (const kept of keptDrafts(SORT)) if (!ours.includes(kept.key)) underWay.add(new Saver(structuredClone(kept.value.item), kept));
  return [...underWay];
}

/** Every reader of the library waits for this. What cannot be saved stays among `unsavedItems`. */
export const catchUp = () => Promise.all(unsavedItems().map((saver) => saver.isRefused || saver.save()));

/** The id that a new item was saved under, by the `key` that its saver had. */
export const idGivenTo = (key) => new Map(remembered(IDS, [])).get(key);

export const saverOf = (item) => savers.get(item) ?? new Saver(item, new KeptDraft(SORT));

/** It keeps its item's `id` and `revision` up to date, and tells its listeners of each "change" in how things stand. */
class Saver extends EventTarget {
  refusal = null;
  #kept;
  #stored; // the contents that the library is known to hold
  #sent; // the contents of a request that has had no answer, and may have arrived
  #newest; // the library's highest id before a new item was first sent

  constructor(item, kept) {
    super();
    this.item = item;
    this.#kept = kept;
    if (kept.value) ({ sent: this.#sent, newest: this.#newest, refusal: this.refusal } = kept.value);
    else if (item.id) this.#stored = contentsOf(item);
    savers.set(item, this);
  }

  get key() {
    return this.#kept.key;
  }

  get isSaved() {
    return this.#sent === undefined && contentsOf(this.item) === this.#stored;
  }

  get isUnderWay() {
    return underWay.has(this);
  }

  get isRefused() {
    return REFUSED_FOR_GOOD.includes(this.refusal?.status);
  }

  /** It resolves to whether the library now holds the item as it stands. */
  async save() {
    this.#note();
    await this.#send();
    return this.isSaved;
  }

  discard() {
    this.#kept.drop();
    underWay.delete(this);
  }

  #note() {
    if (this.isSaved) {
      this.refusal = null;
      this.discard();
    } else {
      const refusal = this.refusal && { status: this.refusal.status, message: this.refusal.message };
      this.#kept.keep({ item: this.item, sent: this.#sent, newest: this.#newest, refusal });
      underWay.add(this);
    }
    this.dispatchEvent(new Event("change"));
  }

  #send = inTurn(async () => {
    if (this.isSaved) return;
    try {
      const [earlier, isNew] = [this.#sent, !this.item.id];
      if (isNew) await this.#findAmongNew(earlier);
      else if (earlier !== undefined) await this.#takeRevisionOf(earlier);
      const contents = (this.#sent = contentsOf(this.item));
      this.#note();
      const write = () => writeItem(JSON.parse(contents), this.item);
      const { id, revision } = await write().catch(async (refusal) => {
        // The earlier request may have arrived late, or another tab may have caught up for this one.
        if (refusal.status === CONFLICT && (await this.#takeRevisionOf(earlier, contents, contentsOf(this.item)))) return write();
        throw refusal;
      });
      Object.assign(this.item, { id, revision });
      [this.#stored, this.#sent, this.refusal] = [contents, undefined, null];
      if (isNew) remember(IDS, [...remembered(IDS, []), [this.key, id]].slice(-MOST_IDS));
    } catch (refusal) {
      this.refusal = refusal;
      if (this.isRefused) this.#sent = undefined;
    }
    this.#note();
  });

  /** A change that turns out to be our own is no conflict. */
  async #takeRevisionOf(...ours) {
    const held = await get(`library/${this.item.id}`);
    const isOurs = ours.some((contents) => isSame(held, contents));
    if (isOurs) this.item.revision = held.revision;
    return isOurs;
  }

  /** A new item that arrived unanswered must not be added again. */
  async #findAmongNew(sent) {
    const listings = await get("library");
    this.#newest ??= Math.max(0, ...listings.map(({ id }) => id));
    for (const { id } of listings.filter(({ id, kind }) => sent && id > this.#newest && kind === this.item.kind)) {
      const held = await get(`library/${id}`);
      if (isSame(held, sent)) return Object.assign(this.item, { id, revision: held.revision });
    }
  }
}
