// Answers that a seat has begun, which outlast a reload or an undo.
// They stay in this tab, under that seat's name, so no other seat's page ever holds them.

const MOST_KEPT = 20;
// An answer to one question fits another that has the same of these, at every depth.
const NAMING = "kind text piece name unit mounts numbers items targets options ships movers batteries parts".split(" ");

/** Orders are by ship, so they still fit if an undo has changed which ships are left. */
export function shapeOf({ turn, step, waiting_for, question }) {
  return JSON.stringify([turn, step, waiting_for, question?.kind === "orders" ? question.kind : question], NAMING);
}

/** A draft has the `shape` of its question, its `answer`, the seat's move that it came `after`, and perhaps `sent`. */
export class Drafts {
  #name;

  constructor(seat) {
    this.#name = `firecon answers ${seat.tag}`;
  }

  /** One that was sent fits only the position that an undo goes back to, for a later question may read the same. */
  find(shape, after) {
    const alike = this.#read().filter((draft) => draft.shape === shape);
    return alike.findLast((draft) => draft.after === after) ?? alike.find(({ sent }) => !sent);
  }

  keep(draft) {
    this.#write([...this.#without(draft), draft]);
  }

  drop(draft) {
    this.#write(this.#without(draft));
  }

  #without({ shape, after }) {
    return this.#read().filter((other) => other.shape !== shape || (other.sent && other.after !== after));
  }

  #write(drafts) {
    sessionStorage.setItem(this.#name, JSON.stringify(drafts.slice(-MOST_KEPT)));
  }

  /** JSON makes null of a figure that is yet to be typed. */
  #read() {
    const unfilled = (_, value) => (Array.isArray(value) ? value.map((each) => each ?? undefined) : value);
    return JSON.parse(sessionStorage.getItem(this.#name), unfilled) ?? [];
  }
}
