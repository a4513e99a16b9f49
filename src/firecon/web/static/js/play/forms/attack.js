// A naval attack: a target, a part of it, and how many shots of each battery.

import { field, select, switcher } from "../../lib/controls.js";
import { h, refill } from "../../lib/dom.js";
import { capital } from "../../lib/words.js";

export default function form({ batteries, targets }, context) {
  const element = h("div", { class: "stack close naval-form" });
  const inReach = targets.filter(({ parts }) => parts.length);
  let [target, part, together] = [];
  let counts = new Map(); // of shots, by battery
  let ceasing = false; // the suggestion is to end the phase

  const aims = () => part.aims.filter(({ odds }) => odds).map((aim) => ({ ...batteries[aim.battery], ...aim }));
  const everyShot = (wanted) => new Map(aims().filter(wanted).map(({ battery, mounts }) => [battery, mounts.length]));

  /** Guns that fire one by one start ticked, for they cost nothing and any that are not needed are kept. */
  function aimAt(chosen, itsPart = chosen.parts[0]) {
    [target, part, together] = [chosen, itsPart, itsPart.together];
    context.focus(target.piece);
    counts = everyShot(({ spends_rounds }) => aims().length === 1 || !(together || spends_rounds));
  }

  function change(act) {
    ceasing = false;
    act();
    show();
    context.changed();
  }

  function answer() {
    const weapons = [...counts].flatMap(([number, count]) => {
      const { unit, mounts } = batteries[number];
      return mounts.slice(0, count).map((mount) => ({ unit, mount }));
    });
    return ceasing ? null : { target: target.piece, part: part.numbers[0], weapons, together };
  }

  function fill(given) {
    ceasing = !given;
    if (given) {
      const chosen = targets.find(({ piece }) => piece === given.target);
      aimAt(chosen, chosen.parts.find(({ numbers }) => numbers.includes(given.part)));
      together = given.together;
    }
    const shotsOf = ({ unit, mounts }) => given?.weapons.filter((each) => each.unit === unit && mounts.includes(each.mount));
    counts = new Map(batteries.map((battery, number) => [number, shotsOf(battery)?.length]).filter(([, count]) => count));
    show();
  }

  function shot({ battery, unit_name, name, figures, mounts, odds }) {
    const count = counts.get(battery) ?? 0;
    const set = (wanted) => change(() => (wanted ? counts.set(battery, wanted) : counts.delete(battery)));
    const onchange = (event) => set(event.target.checked ? mounts.length : 0);
    const numbers = [0, ...mounts].map((_, value) => ({ value, label: `${value} of ${mounts.length}` }));
    const label = `${unit_name}'s ${name}`;
    return h("li", { class: "naval-shot" },
      h("label",
        h("input", { type: "checkbox", checked: count > 0, onchange, "data-focus": `shot ${battery}` }),
        h("span", label, " ", h("small", { class: "muted" }, figures), h("strong", odds, mounts.length > 1 && " each"))),
      mounts.length > 1 &&
        select(numbers, count, set, { "aria-label": `Shots of ${label}`, "data-focus": `count ${battery}` }));
  }

  // These outlast each showing, so that Enter confirms after a click on one.
  const button = (label, act, style) =>
    h("button", { type: "button", class: style, onclick: () => change(act) }, label);
  const targetButtons = inReach.map((each) => button(each.name, () => aimAt(each)));
  const all = button("All", () => (counts = everyShot(() => true)), "quiet");
  const none = button("None", () => counts.clear(), "quiet");

  function show() {
    const parts = target.parts.map((value) => ({ value, label: capital(value.name) }));
    targetButtons.forEach((each, number) => each.setAttribute("aria-pressed", inReach[number] === target));
    const manners = { together: "As one attack", apart: "One by one" };
    const join = (how) => change(() => (together = how === "together"));
    const { activeElement } = document;
    const opened = [...element.querySelectorAll("details")].map(({ open }) => open);
    refill(element,
      h("div", { class: "naval-chips", role: "group", "aria-label": "Target" }, targetButtons),
      parts.length > 1
        ? field("Part", select(parts, part, (chosen) => change(() => aimAt(target, chosen)), { "data-focus": "part" }))
        : h("p", { class: "small muted" }, `Against ${part.name}.`),
      h("div", { class: "naval-lead small" },
        part.may_join
          ? switcher("Fire", manners, together ? "together" : "apart", join)
          : h("span", { class: "muted" }, "Each rolls by itself."),
        h("span", all, none)),
      h("ul", { class: "naval-shots", "aria-label": "Weapons" }, aims().map(shot)),
      reasons("Weapons that cannot fire at it", [...part.aims, ...batteries], opened[0]),
      reasons("Enemies that cannot be attacked", targets, opened[1]));
    if (element.contains(activeElement)) activeElement.focus(); // it lost the focus by being moved
    const firing = new Set([...counts.keys()].map((number) => batteries[number].unit));
    context.draw({ links: [...firing].map((from) => ({ from, to: target.piece })) });
  }

  context.listen({
    click(at, piece) {
      const clicked = inReach.find((each) => each.piece === piece);
      if (clicked) change(() => aimAt(clicked));
      return Boolean(clicked);
    },
  });
  aimAt(inReach[0]);
  show();
  return { element, answer, fill, passes: ["Cease fire", null] };
}

function reasons(title, things, open) {
  const barred = things.filter(({ refusal }) => refusal);
  return h("details", { class: "naval-barred", open, hidden: !barred.length },
    h("summary", `${title} (${barred.length})`),
    h("ul", barred.map(({ name, parts, refusal }) => h("li", parts && h("strong", `${name}: `), refusal))));
}
