// Every ship's movement order: picked on the map, nudged with buttons, or typed.
// The question lists the legal orders and where each leads, for a house rule may replace movement.

import { button, textBox } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { renew } from "../../lib/stale-input.js";
import { distance, least } from "../map/geometry.js";

const NEAR_ENOUGH = 3; // to a ship's end point, for a click to mean it
const NUDGES = Object.entries({ port: "↶", starboard: "↷", slower: "−", faster: "+" });

const bare = (text) => text.toUpperCase().replace(/[\s,]/g, "");
const endOf = (order) => order.path.at(-1);

export default function form({ ships, example }, context) {
  let current = ships[0];
  const rows = new Map(ships.map((ship) => [ship, row(ship)]));

  const textOf = (ship) => rows.get(ship).box.value;
  const written = (ship, wanted) => ship.orders.find(({ text }) => bare(text) === bare(wanted));
  /** Undefined if it is typed in some way that only the server can read. */
  const orderOf = (ship) => written(ship, bare(textOf(ship)) || ship.hold);
  const nudged = (ship, name) => (orderOf(ship) ?? written(ship, ship.hold)).nudges[name];

  function row(ship) {
    const named = (words) => ({ "aria-label": `${ship.name}: ${words}`, title: words });
    const typing = { placeholder: ship.hold, maxlength: 40, autocapitalize: "characters" };
    const box = textBox("", changed, { ...named("order"), ...typing });
    // Whatever these do can be typed, so Tab goes straight from ship to ship.
    const key = (sign, words, text) => button(sign, () => give(ship, text()), { ...named(words), tabindex: -1 });
    const nudges = NUDGES.map(([name, sign]) => key(sign, name, () => nudged(ship, name)));
    const jump = ship.jump && key(ship.jump, "leave by FTL", () => (textOf(ship) === ship.jump ? "" : ship.jump));
    const result = h("span", { class: "muted small" });
    const element = h("div", { class: "ask-helm", onfocusin: () => select(ship), onclick: () => select(ship) },
      h("div", h("strong", ship.name), result),
      h("div", { class: "ask-nudges" }, box, nudges, jump));
    return { element, box, nudges, result };
  }

  function give(ship, text) {
    if (text === undefined) return;
    rows.get(ship).box.value = text;
    changed();
  }

  function select(ship) {
    if (ship === current) return;
    current = ship;
    show();
  }

  function changed() {
    show();
    context.changed();
  }

  function show() {
    for (const [ship, { element, nudges, result }] of rows) {
      const { course, velocity } = orderOf(ship) ?? ship;
      const from = (was, now) => (was === now ? was : `${was}→${now}`);
      element.setAttribute("aria-current", ship === current);
      const motion = `course ${from(ship.course, course)}, velocity ${from(ship.velocity, velocity)}`;
      fill(result, `${motion}, thrust ${ship.thrust}`);
      NUDGES.forEach(([name], n) => nudges[n].setAttribute("aria-disabled", !nudged(ship, name)));
    }
    draw();
  }

  function draw(hovered) {
    const ghost = (order, faint) => ({ points: order.path, heading: order.heading, faint });
    const label = (order) => `${current.name}: ${order.text}${order.leaves ? ", off the table" : ""}`;
    context.draw({
      paths: [...ships.map(orderOf), hovered].filter(Boolean).map((order) => ghost(order, order === hovered)),
      spots: [
        ...current.orders.map((order) => ({ at: endOf(order) })),
        { at: current.orders[0].path[0], chosen: true },
        ...(hovered ? [{ at: endOf(hovered), chosen: true, label: label(hovered) }] : []),
      ],
    });
  }

  /** Of orders that end in one place, the gentlest. A click on another of these ships means that ship. */
  function meant(at, piece) {
    if (!at || ships.some((ship) => ship !== current && ship.piece === piece)) return undefined;
    const order = least(current.orders, (each) => distance(endOf(each), at) + Math.abs(each.turn) / 1000);
    return distance(endOf(order), at) <= NEAR_ENOUGH ? order : undefined;
  }

  context.listen({
    hover: (at, piece) => draw(meant(at, piece)),
    click(at, piece) {
      const [order, clicked] = [meant(at, piece), ships.find((ship) => ship.piece === piece)];
      const next = order ? ships[ships.indexOf(current) + 1] : clicked;
      if (order) give(current, order.text);
      if (next) (select(next), rows.get(next).element.scrollIntoView({ block: "nearest" }));
      if (order && next) renew(document.body); // the dots are now the next ship's
      return Boolean(order);
    },
  });

  /** The button serves the last order given, since a click on the map moves on to the next ship. */
  function formation() {
    const leader = [current, ...ships.slice(0, ships.indexOf(current)).reverse()].find(textOf) ?? current;
    for (const { box } of rows.values()) box.value = textOf(leader);
    changed();
  }

  show();
  const element = h("div", { class: "stack close" },
    h("div", { class: "ask-lead small" },
      h("span", { class: "muted" }, `Click a dot on the map, use the buttons, or type as ${example}.`),
      ships.length > 1 && button("Same for all", formation, { title: "Give every ship the order that you last gave" })),
    h("div", [...rows.values()].map((each) => each.element)));
  return {
    element,
    answer: () => Object.fromEntries(ships.map((ship) => [ship.piece, textOf(ship)])),
    fill(answer) {
      for (const [ship, { box }] of rows) box.value = answer[ship.piece] ?? "";
      show();
    },
  };
}
