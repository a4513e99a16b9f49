// Marking a record sheet, by a click on it or in a field. An entry's key follows the sheet's data- attributes.

import { field, numberBox, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { renew } from "../../lib/stale-input.js";
import { capital } from "../../lib/words.js";

const BOXES = "[data-hull], [data-armour], [data-squad], [data-stage], [data-salvo], [data-fighter], [data-round]";
const HOLDERS = "[data-system], [data-mount], [data-magazine], [data-layer]";

/** A click on a box crosses off all up to it, or if it is crossed off restores it and all after. */
export function markOnClick(sheet, entries, mark) {
  sheet.classList.add("markable");
  sheet.addEventListener("click", ({ target }) => {
    const [entry, value] = clicked(target, (key) => entries.find((each) => each.key === key));
    if (!entry) return;
    renew(sheet); // it is out of date until it is drawn again
    mark(entry.key, value);
  });
}

function clicked(target, find) {
  const [box, holder] = [target.closest(BOXES), target.closest(HOLDERS)];
  const owner = holder && Object.entries(holder.dataset)[0].join("-");
  if (box) {
    const [kind, number] = Object.entries(box.dataset)[0];
    const load = `${owner}-load-${box.closest("[data-load]")?.dataset.load ?? 0}`;
    const entry = find(kind === "salvo" || kind === "fighter" ? load : (owner ?? kind));
    return [entry, entry?.value >= Number(number) ? number - 1 : Number(number)];
  }
  if (!holder || "magazine" in holder.dataset || "layer" in holder.dataset || target.closest("[data-endurance]")) return [];
  const [lost, fired] = [find(owner), find(`${owner}-fired`)];
  const entry = fired?.value && !lost?.value ? fired : lost;
  return [entry, entry && (entry.value + 1) % (entry.most + 1)];
}

/** `mark(key, value)` is told when a field is left, or Enter is pressed in it. */
export function entryFields(entries, mark) {
  function control({ key, value, least, most, states }) {
    const focus = { "data-focus": `entry ${key}` };
    if (states.length) return select(states.map((label, n) => ({ label, value: n })), value, (n) => mark(key, n), focus);
    const onchange = ({ target }) => target.reportValidity() && mark(key, target.valueAsNumber);
    return numberBox(value, () => {}, { min: least, max: most, required: true, inputmode: "numeric", onchange, ...focus });
  }
  return h("div", { class: "fields entry-fields" }, entries.map((entry) => field(capital(entry.label), control(entry))));
}
