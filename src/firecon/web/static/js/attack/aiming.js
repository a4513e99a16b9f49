// The controls that say who fires what at whom.

import { button, field, numberBox, select, switcher, tickBox } from "../lib/controls.js";
import { h, refill } from "../lib/dom.js";
import { capital } from "../lib/words.js";

const SISTERS = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((value) => ({ value, label: `#${value}` }));

/** `outlook` goes above the weapons. The element has `show(prospect)`. */
export function aimingForm(engagement, options, outlook, changed) {
  const [ships, extras] = [h("div", { class: "attack-ships" }), h("div", { class: "attack-extras" })];
  const weapons = h("ul", { class: "attack-weapons", "aria-label": "Weapons" });
  const set = (key) => (value) => ((engagement[key] = value), changed());

  function picker(role) {
    const { design, copy } = engagement[role];
    const choose = (key) => (value) => (engagement.choose(role, { [key]: value }), drawShips(), changed());
    const sister = { "aria-label": `Which ${role} of that design`, "data-focus": `${role} copy` };
    return [
      field(capital(role), select(options, design, choose("design"), { "data-focus": role })),
      select(SISTERS, copy, choose("copy"), sister),
    ];
  }

  function drawShips() {
    const swap = button("⇅ Swap", () => (engagement.swap(), drawShips(), changed()), { "data-focus": "swap" });
    refill(ships, picker("attacker"), swap, picker("target"));
  }

  function weapon({ number, label, bears, fires, words }) {
    const tick = (on) => set("firing")({ ...engagement.firing, [number]: on });
    const text = h("span", h("strong", capital(label)), " ", h("span", { class: "small muted" }, words));
    return h("li", tickBox(text, fires, tick, { disabled: !bears, "data-focus": `weapon ${number}` }));
  }

  const range = numberBox(engagement.range, set("range"), { min: 0, step: "any", inputmode: "decimal" });
  const element = h(
    "section",
    { class: "card stack", "aria-label": "The attack" },
    ships,
    h("div", { class: "attack-aim" }, field(`Range (${engagement.unit})`, range), extras),
    outlook,
    weapons,
  );
  element.show = ({ arcs, arc: chosen, parts, part, may_submerge, weapons: all }) => {
    const names = Object.fromEntries(arcs.map((arc) => [arc, arc]));
    const aims = parts.map(({ number, label }) => ({ value: number, label: capital(label) }));
    refill(
      extras,
      arcs.length > 0 && h("div", { class: "field" }, h("span", "Target is in arc"), switcher("Arc", names, chosen, set("arc"))),
      aims.length > 0 && field("Aim at", select(aims, part, set("part"), { "data-focus": "part" })),
      may_submerge && tickBox("Target submerged", engagement.submerged, set("submerged"), { "data-focus": "submerged" }),
    );
    const bearingFirst = all.toSorted((one, other) => other.bears - one.bears);
    refill(weapons, all.length ? bearingFirst.map(weapon) : h("li", { class: "muted" }, "It has no weapon to fire here."));
  };
  drawShips();
  return element;
}
