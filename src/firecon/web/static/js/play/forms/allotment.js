// Which item goes to which target, and what each click does to that.

const UNUSED = -1;

export class Allotment {
  #advised = false; // the helpers are as a suggestion left them

  constructor({ items, targets, opening, one_by_one }) {
    Object.assign(this, { items, targets, oneByOne: one_by_one, answer: [...opening] });
    const sets = new Map();
    items.forEach(({ group }, item) => {
      const look = ({ rule, refusal, note, odds }) => [rule, Boolean(refusal), note, odds?.words];
      const key = group ? JSON.stringify([group, targets.map(({ cells }) => look(cells[item]))]) : item;
      sets.set(key, [...(sets.get(key) ?? []), item]);
    });
    /** Items that differ in nothing, so that one button serves them all. */
    this.alike = [...sets.values()];
  }

  on = (target, items = this.items.keys()) => [...items].filter((item) => this.answer[item] === target);

  fill(answer) {
    this.answer = [...answer];
    this.#advised = true;
  }

  /** One more of some items that are alike: an idle one, or else one from another target. With all there, none. */
  more(target, alike) {
    const next = this.on(UNUSED, alike)[0] ?? alike.findLast((item) => this.answer[item] !== target);
    if (next === undefined) this.#give(UNUSED, alike);
    else this.#give(target, [next]);
  }

  fewer(target, alike) {
    this.#give(UNUSED, this.on(target, alike).slice(-1));
  }

  /** Give a target what is idle, or failing that what others have. False if it can take no more. */
  aim(target) {
    const { takes, cells } = this.targets[target];
    const there = this.#main(target);
    const open = this.#main(UNUSED).filter((item) => !cells[item].refusal);
    const idle = this.oneByOne ? open.slice(0, 1) : open.filter((item) => takes.includes(item));
    if (there.length >= takes.length || (this.oneByOne && there.length && !idle.length)) return false;
    this.#give(target, idle.length ? idle : takes.slice(this.oneByOne ? -1 : 0));
    return true;
  }

  clear(target) {
    this.#give(UNUSED, this.#main(target));
    this.#give(UNUSED, this.on(target));
  }

  #main(target) {
    return this.on(target).filter((item) => !this.items[item].helper);
  }

  #give(target, items) {
    // Helpers that the captain set for his targets would not follow the player's.
    if (this.#advised && !this.items[items[0]]?.helper) {
      this.items.forEach(({ helper }, item) => helper && (this.answer[item] = UNUSED));
    }
    this.#advised = false;
    for (const item of items) this.answer[item] = target;
  }
}
