// Choices that must fetch something before they take effect, such as a ship from the library.

import { select } from "./controls.js";

let latest = null;

/** Do some work after all the choices made so far. Whatever acts on a form goes through this too. */
export function inOrder(work) {
  // If a choice fails, the form is not as the user meant it, so what waits behind it is not done.
  const turn = (latest = Promise.resolve(latest).then(work));
  return turn.finally(() => latest === turn && (latest = null));
}

/** A `select` whose `load` is slow and may fail. It never goes on showing a choice that did not take effect. */
export function loadingSelect(options, value, load, attributes) {
  const list = select(options, value, choose, attributes);
  let loaded = list.selectedIndex;
  async function choose(chosen) {
    const asked = list.selectedIndex;
    try {
      await inOrder(async () => {
        if (list.selectedIndex !== asked) return; // the arrow keys only passed through it
        await load(chosen);
        loaded = asked;
      });
    } catch (error) {
      list.selectedIndex = loaded;
      throw error;
    }
  }
  return list;
}
