// Rolling an attack's dice, or taking real ones, and showing what they did.

import { post } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { withDice } from "../parts/dice.js";
import diceForm from "../table/forms/dice.js";

/** `progress(resolution)` is told after each handful. The element has `start(body, roll)`, `clear()` and `asks`. */
export function rollingCard(progress, cancel) {
  const element = h("section", { class: "card stack close attack-result", "aria-label": "Result", tabindex: -1, hidden: true });
  let current = null; // the attack in hand: its request, and what was sent for each handful so far

  async function send(attack, keys) {
    const resolution = await post("attack/resolution", { ...attack.body, ...keys });
    if (attack !== current) return;
    attack.sent.push(keys);
    element.asks = Boolean(resolution.wanted);
    show(attack, resolution);
    progress(resolution);
  }

  function show(attack, { summary, log, wanted, faces }) {
    const line = ({ rule, text }) => h("li", withDice(text), " ", h("span", { class: "muted small" }, rule));
    const lines = log.length > 0 && h("ol", { class: "attack-log", "aria-label": "What happened" }, log.map(line));
    fill(element, wanted ? asking(attack, wanted, faces) : verdict(summary), lines).hidden = false;
    element.focus({ preventScroll: true });
    element.scrollIntoView();
  }

  function asking(attack, wanted, faces) {
    const form = diceForm(wanted, { changed() {}, submit: () => send(attack, { faces, handful: form.answer() }) });
    const back = () => send(attack, attack.sent.splice(-2)[0]);
    return [
      h("h2", wanted.text),
      form.element,
      h(
        "div",
        { class: "row" },
        button("Roll the rest", () => send(attack, { faces, roll: true })),
        button("Back a roll", back, { disabled: attack.sent.length < 2 }),
        button("Cancel", cancel, { class: "quiet" }),
      ),
    ];
  }

  element.start = (body, roll) => send((current = { body, sent: [] }), { roll });
  element.clear = () => {
    current = null;
    fill(element).hidden = true;
  };
  return element;
}

const verdict = (summary) => [h("h2", "Result"), h("p", { class: "message" }, summary.map(capital).join(". ") || "No damage", ".")];
