// One seat at a game, and the latest view that the server has given it.

import { Refusal, get, post, send } from "../lib/api.js";
import { remember, remembered } from "../lib/memory.js";

const MOVED_ON = 409;

export const isUnreached = (error) => error instanceof Refusal && (error.status === 0 || error.status >= 502);

/** It fires "view" when the view changes, and "contact" when `fault` does: why the game cannot be reached. */
export class Seat extends EventTarget {
  fault = null;
  corrected = Promise.resolve(); // when every correction that is on its way has been answered
  #secret;
  #posts = 0; // it goes up as each begins and ends, so that a poll that crossed one can be dropped

  static async open(secret) {
    const seat = new Seat();
    seat.#secret = secret;
    [seat.briefing, seat.view] = await Promise.all([seat.ask("briefing"), get("seat", undefined, secret)]);
    return seat;
  }

  get name() {
    return this.briefing.sides[this.briefing.side] ?? "the referee";
  }

  /** What the browser keeps for this seat goes by this. */
  get tag() {
    return this.#secret.slice(0, 6);
  }

  /** A POST, or with no body a GET. */
  ask = (path, body) => (body === undefined ? get : post)(`seat/${path.replace(/^\//, "")}`, body, this.#secret);

  async file() {
    return (await send("GET", "seat/file", undefined, this.#secret)).blob();
  }

  /** Post, and take the view that comes back. It gives false if the game had moved on, or could not be reached. */
  async send(path, body, accepted) {
    this.#posts++;
    try {
      const view = await this.ask(path, body).finally(() => this.#posts++);
      accepted?.();
      this.#take(view);
      return true;
    } catch (error) {
      if (error.status !== MOVED_ON && !isUnreached(error)) throw error;
      await this.refresh();
      return false;
    }
  }

  /** Answer the question, or hand it over. What is in the log by then is no longer new. */
  move(path, body, accepted) {
    const { turn, log, ticket } = this.view;
    const read = { turn, lines: log.filter((line) => line.turn === turn).length };
    return this.send(path, { ...body, ticket }, () => (remember(this.#bookmark, read), accepted()));
  }

  /** Each correction waits for the one before, whose ticket it needs. */
  correct(body, accepted) {
    const sent = this.corrected.then(() => this.send("corrections", { ...body, ticket: this.view.ticket }, accepted));
    this.corrected = sent.catch(() => {}); // whoever made it is told of a failure
    return sent;
  }

  /** How far the log had got at this seat's last move. */
  get read() {
    return remembered(this.#bookmark, { turn: 0, lines: 0 });
  }

  async refresh() {
    const posts = this.#posts;
    try {
      const view = await get("seat", undefined, this.#secret);
      if (posts === this.#posts) this.#take(view);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#note(error);
    }
  }

  get #bookmark() {
    return `log read ${this.tag}`;
  }

  #take(view) {
    this.#note(null);
    if (JSON.stringify(view) === JSON.stringify(this.view)) return;
    this.view = view;
    this.dispatchEvent(new Event("view"));
  }

  #note(fault) {
    if (fault?.status === this.fault?.status) return;
    this.fault = fault;
    this.dispatchEvent(new Event("contact"));
  }
}
