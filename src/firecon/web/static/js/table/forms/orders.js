// Every ship's movement order: picked on the map, nudged with buttons, or typed.

import { button, textBox } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { renew } from "../../lib/stale-input.js";
import { distance, least } from "../map/geometry.js";

const DEGREES_A_POINT = 30;
const NEAR_ENOUGH = 3; // to a ship's end point, for a click to mean it
const NUDGES = [
  { sign: "↶", name: "port", turn: -1, change: 0 },
  { sign: "↷", name: "starboard", turn: 1, change: 0 },
  { sign: "−", name: "slower", turn: 0, change: -1 },
  { sign: "+", name: "faster", turn: 0, change: 1 },
];

const bare = (text) => text.toUpperCase().replace(/[\s,]/g, "");
const endOf = (order) => order.path.at(-1);

export default function form({ ships }, desk) {
  let current = ships[0];
  const rows = new Map(ships.map((ship) => [ship, row(ship)]));

  const legal = (ship, turn, change) => ship.orders.find((order) => order.turn === turn && order.change === change);
  const textOf = (ship) => rows.get(ship).box.value;
  /** Undefined if it is typed in some way that only the server can read. */
  const orderOf = (ship) =>
    bare(textOf(ship)) ? ship.orders.find(({ text }) => bare(text) === bare(textOf(ship))) : legal(ship, 0, 0);

  function nudged(ship, { turn, change }) {
    const from = orderOf(ship) ?? legal(ship, 0, 0);
    return legal(ship, from.turn + turn, from.change + change);
  }

  function row(ship) {
    const named = (words) => ({ "aria-label": `${ship.name}: ${words}`, title: words });
    const typing = { placeholder: "+0", maxlength: 16, autocapitalize: "characters" };
    const box = textBox("", changed, { ...named("order"), ...typing });
    // Whatever these do can be typed, so Tab goes straight from ship to ship.
    const key = (sign, words, text) => button(sign, () => give(ship, text()), { ...named(words), tabindex: -1 });
    const nudges = NUDGES.map((nudge) => key(nudge.sign, nudge.name, () => nudged(ship, nudge)?.text));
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
    desk.changed();
  }

  function show() {
    for (const [ship, { element, nudges, result }] of rows) {
      const order = orderOf(ship);
      const [course, velocity] = [order?.course ?? ship.course, order?.velocity ?? ship.velocity];
      const from = (was, now) => (was === now ? was : `${was}→${now}`);
      element.setAttribute("aria-current", ship === current);
      const motion = `course ${from(ship.course, course)}, velocity ${from(ship.velocity, velocity)}`;
      fill(result, `${motion}, thrust ${ship.thrust}`);
      NUDGES.forEach((nudge, n) => nudges[n].setAttribute("aria-disabled", !nudged(ship, nudge)));
    }
    draw();
  }

  function draw(hovered) {
    const ghost = (order, faint) => ({ points: order.path, heading: order.course * DEGREES_A_POINT, faint });
    const label = (order) => `${current.name}: ${order.text}${order.leaves ? ", off the table" : ""}`;
    desk.draw({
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

  desk.listen({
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
      h("span", { class: "muted" }, "Click a dot on the map, use the buttons, or type as P2+4."),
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
