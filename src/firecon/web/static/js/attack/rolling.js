// Rolling an attack's dice, or taking real ones, and showing what they did.

import { post } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { withDice } from "../parts/dice.js";
import diceForm from "../play/forms/dice.js";

/**
 * `progress(resolution)` is told after each handful, and `cancel()` if the attack is given up or cannot begin.
 * The element has `start(body, roll)`, which takes a promise of the request, `clear()` and `isUnderWay()`.
 */
export function rollingCard(progress, cancel) {
  const element = h("section", { class: "card stack close attack-result", "aria-label": "Result", tabindex: -1, hidden: true });
  let current = null; // the attack under way: { body, sent: the keys of each request so far, form, sending }

  async function send(attack, sent) {
    if (attack.sending) return;
    attack.sending = true;
    try {
      const resolution = await post("attack/resolution", { ...(await attack.body), ...sent.at(-1) });
      if (attack === current) take(Object.assign(attack, { sent, sending: false }), resolution);
    } catch (fault) {
      attack.sending = false;
      if (attack === current && !attack.form) cancel();
      throw fault;
    }
  }

  function take(attack, resolution) {
    const { summary, log, wanted, faces } = resolution;
    const last = attack.form;
    const goOn = (keys) => send(attack, [...attack.sent, { faces, ...keys }]);
    attack.form = wanted && diceForm(wanted, { changed() {}, submit: () => goOn({ handful: attack.form.answer() }) });
    if (!wanted) current = null;
    const line = ({ rule, text }) => h("li", withDice(text), " ", h("span", { class: "muted small" }, rule));
    const lines = log.length > 0 && h("ol", { class: "attack-log", "aria-label": "What happened" }, log.map(line));
    fill(element, wanted ? asking(attack, wanted, goOn) : verdict(summary), lines).hidden = false;
    element.focus({ preventScroll: true });
    if (!last || !wanted) element.scrollIntoView();
    progress(resolution);
    last?.handOn(attack.form);
  }

  function asking(attack, wanted, goOn) {
    return [
      h("h2", wanted.text),
      attack.form.element,
      h(
        "div",
        { class: "row" },
        button("Roll the rest", () => goOn({ handful: attack.form.answer(), roll: true })),
        button("Back a roll", () => send(attack, attack.sent.slice(0, -1)), { disabled: attack.sent.length < 2 }),
        button("Cancel", cancel, { class: "quiet" }),
      ),
    ];
  }

  element.start = (body, roll) => send((current = { body }), [{ roll }]);
  element.isUnderWay = () => current !== null;
  element.clear = () => {
    current = null;
    fill(element).hidden = true;
  };
  return element;
}

const verdict = (summary) => [h("h2", "Result"), h("p", { class: "message" }, summary.map(capital).join(". ") || "No damage", ".")];
