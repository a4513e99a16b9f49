// Work that the library does not hold yet. Each edit is written to this browser at once, so leaving loses nothing.

import { forget, namesAfter, remember, remembered } from "./memory.js";

const unwritten = new Set(); // the drafts that the browser had no room for

const freshKey = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** All that are kept of one sort, the latest first. */
export function keptDrafts(sort) {
  const all = namesAfter(`draft ${sort} `).map((key) => new KeptDraft(sort, key));
  return all.filter(({ value }) => value).sort((one, other) => other.value.changed - one.value.changed);
}

/** Two tabs that edit one draft never overwrite each other: the second gets a new `key`. */
export class KeptDraft {
  constructor(sort, key = freshKey()) {
    Object.assign(this, { sort, key });
    this.value = remembered(this.#name);
  }

  /** It adds `changed`, the time. */
  keep(value) {
    if (this.#changedElsewhere()) this.key = freshKey();
    const kept = JSON.parse(JSON.stringify({ ...value, changed: Date.now() }));
    try {
      remember(this.#name, kept);
      this.value = kept;
      unwritten.delete(this);
    } catch (error) {
      if (error.name !== "QuotaExceededError") throw error;
      unwritten.add(this);
    }
  }

  drop() {
    if (!this.#changedElsewhere()) forget(this.#name);
    this.value = null;
    unwritten.delete(this);
  }

  get #name() {
    return `draft ${this.sort} ${this.key}`;
  }

  #changedElsewhere() {
    const stored = remembered(this.#name);
    return stored !== null && JSON.stringify(stored) !== JSON.stringify(this.value);
  }
}

addEventListener("beforeunload", (event) => {
  if (unwritten.size) event.preventDefault();
});
