// One side of a scenario: its name, its captain and its ships.

import { inOrder } from "../lib/choices.js";
import { button, field, numberBox, select, textBox } from "../lib/controls.js";
import { h, refill } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { berthsOf } from "./model.js";
import { contents, inWords, nameOrCopy } from "./shelf.js";

const nameOf = ({ name, design }) => name || (typeof design === "string" ? inWords(design) : design?.name) || "Unnamed";

/** `captains` are a select's options. `placed` says that ships can be given places on a map. The element has `showPoints(points)`. */
export function sideEditor(side, number, { captains, choices, placed, changed, remove }) {
  const points = h("span", { class: "badge", hidden: true });
  const ships = h("ul", { class: "side-ships" });
  const named = (name) => changed((side.name = name));
  let chosen;

  async function add(item) {
    const lines = item.kind === "fleet" ? berthsOf(await contents(item)) : [{ design: await nameOrCopy(item) }];
    for (const line of lines) {
      const plain = ({ count, ...rest }) => JSON.stringify(rest);
      const twin = side.ships.find((other) => plain(other) === plain(line));
      if (twin) twin.count = (twin.count ?? 1) + (line.count ?? 1);
      else side.ships.push(line);
    }
    changed(draw());
  }

  function addChosen() {
    const item = chosen;
    return item ? inOrder(() => add(item)) : adding.focus();
  }

  function take(berth) {
    side.ships = berth ? side.ships.filter((other) => other !== berth) : [];
    changed(draw());
    adding.focus();
  }

  function line(berth) {
    const name = nameOf(berth);
    const count = numberBox(berth.count ?? 1, (n) => changed((berth.count = n)), {
      min: 1,
      placeholder: 1,
      "aria-label": `How many of ${name}`,
    });
    const drop = button("Remove", () => take(berth), { class: "quiet", "aria-label": `Remove ${name}` });
    return h("li", count, h("span", { class: "side-ship" }, name), placed && place(berth, name, changed), drop);
  }

  function draw() {
    refill(ships, side.ships.map(line));
    clear.hidden = side.ships.length < 2;
  }

  const adding = select([{ label: "Choose…" }, ...choices], undefined, (item) => (chosen = item));
  const clear = button("Clear", () => take(), { class: "quiet", "aria-label": "Clear its ships" });
  const element = h(
    "fieldset",
    { class: "scenario-side stack close", "aria-label": `Side ${number}` },
    h(
      "div",
      { class: "heading" },
      h("div", { class: "row" }, h("h3", `Side ${number}`), points),
      h("div", clear, remove),
    ),
    h(
      "div",
      { class: "two-fields" },
      field("Name", textBox(side.name, named, { "data-focus": `side ${number}` })),
      field(
        "Captain",
        select(captains, side.captain, (name) => changed((side.captain = name))),
      ),
    ),
    ships,
    h("div", { class: "with-button" }, field("Add a fleet or ship", adding), button("Add", addChosen)),
  );
  element.showPoints = (total) => {
    points.hidden = total === undefined;
    points.textContent = counted(total ?? 0, "point");
  };
  draw();
  return element;
}

/** With both boxes empty, a unit starts in its side's line. With one, the server refuses the position. */
function place(berth, name, changed) {
  const at = [...(berth.at ?? [null, null])];
  const box = (way, axis) =>
    numberBox(at[axis], (inches) => set(axis, inches), { step: "any", placeholder: way, "aria-label": `Start of ${name}, ${way}` });
  const boxes = ["across", "up"].map(box);
  const mark = () => boxes.forEach((each, axis) => (each.ariaInvalid = berth.at && at[axis] === null ? "true" : null));
  function set(axis, inches) {
    at[axis] = inches ?? null;
    berth.at = at.every((each) => each === null) ? undefined : [...at];
    changed(mark());
  }
  mark();
  return h("span", { class: "side-place" }, h("span", { class: "small muted" }, "at"), boxes);
}
