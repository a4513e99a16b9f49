// A naval unit's move: which unit, by what points, and what it does at the end.

import { freshId, select, tickBox } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { remember, remembered } from "../../lib/memory.js";
import { capital, figure } from "../../lib/words.js";
import { distance } from "../map/geometry.js";
import { waypoints } from "./waypoints.js";

const AT_ONCE = "move at once";
const STOP = { then: "stop", name: "stop", target: null, odds: [] };
const THERE = 0.01; // inches
const CROWDED = 1; // inches

const inches = (length) => `${figure(length)}"`;

export default function form({ movers, most_points }, context) {
  let [mover, action, steer] = [movers[0], STOP, true];
  let fallsShort = false; // of the last point, so that the next click is a change of mind
  let suggested = false; // and not touched since, so that a click starts afresh
  const points = waypoints(changed);
  const choices = movers.map((value) => ({ value, label: `${value.name}: ${inches(value.left)}` }));
  const units = select(choices, mover, (chosen) => choose(chosen), { "aria-label": "Unit" });
  const [about, actions, barred] = [h("p", { class: "small" }), h("div", { class: "naval-group" }), h("div")];

  const answer = () => ({ unit: mover.piece, path: points.get(), then: action.then, target: action.target, steer });
  const open = () => mover.actions.filter(({ refusal }) => !refusal);

  async function changed() {
    fallsShort = suggested = false;
    draw();
    context.changed();
    const asked = answer();
    if (!asked.path.length || action !== STOP) return;
    const { paths } = await context.ask("preview", { answer: asked }).catch(() => ({})); // the page tells of a failure
    if (!paths || JSON.stringify(asked) !== JSON.stringify(answer())) return;
    fallsShort = distance(paths[0]?.at(-1) ?? mover.at, asked.path.at(-1)) > THERE;
  }

  function draw() {
    const path = points.get();
    const label = (number) => (path.length > 1 ? String(number + 1) : undefined);
    context.draw({
      zones: path.length || !mover.left ? [] : [{ at: mover.at, radius: mover.left, label: inches(mover.left) }],
      spots: path.map((at, number) => ({ at, label: label(number), chosen: number === path.length - 1 })),
    });
  }

  function show(chosen, path = [], { then, target } = STOP) {
    mover = chosen;
    action = open().find((each) => each.then === then && each.target === target) ?? STOP;
    fallsShort = suggested = false;
    points.set(path);
    units.value = movers.indexOf(mover);
    fill(about, h("strong", `It has ${inches(mover.left)}.`), " ", mover.notes.join(" "));
    fill(actions, open().length > 0 && endings([STOP, ...open()], action, (picked) => ((action = picked), changed())));
    fill(barred, refusals(mover.actions));
    context.focus(mover.piece);
    draw();
  }

  function choose(...orders) {
    show(...orders);
    changed();
  }

  /** The map asks which piece is meant in a crowd, unless the click is used up as a place. */
  function inCrowd(at) {
    const near = context.scene.pieces.filter((piece) => distance(piece.at, at) <= CROWDED);
    return near.length > 1 && movers.some((each) => each !== mover && distance(each.at, at) <= CROWDED);
  }

  function click(at, piece) {
    const other = movers.find((each) => each.piece === piece);
    const attack = open().find(({ target }) => target && target === piece);
    if (!piece && inCrowd(at)) return false;
    if (suggested) show(mover);
    if (other) choose(other);
    else if (attack) choose(mover, points.get(), attack);
    else {
      points.set([...points.get().slice(0, fallsShort ? -1 : most_points - 1), at]);
      if (remembered(AT_ONCE)) (draw(), context.submit());
      else changed();
    }
    return true;
  }

  context.listen({ click });
  show(mover);
  const element = h("div", { class: "stack close naval-form" },
    movers.length > 1 && units,
    about,
    actions,
    h("p", { class: "muted small" }, movers.length > 1 && "Click a unit to choose it. ", "Click the map for each point."),
    points.element,
    h("div", { class: "small" },
      tickBox("Move at the first click", remembered(AT_ONCE, false), (on) => remember(AT_ONCE, on)),
      tickBox("Find the way, as far as the move goes", steer, (on) => ((steer = on), changed()))),
    barred);
  return {
    element,
    answer,
    fill(given) {
      show(movers.find(({ piece }) => piece === given.unit), given.path, given);
      suggested = true;
    },
    passes: movers.length > 1 ? [null, "All stay"] : ["Stay", null],
  };
}

function endings(actions, chosen, pick) {
  const name = freshId();
  const radio = (action) =>
    h("label", { class: "naval-ending" },
      h("input", { type: "radio", name, checked: action === chosen, onchange: () => pick(action) }),
      h("span", action.target ? capital(action.name) : `Then ${action.name}`,
        action.odds.slice(0, 1).map(({ title, words }) => h("small", `${title}, ${words}`))));
  return h("div", { class: "naval-endings", role: "radiogroup", "aria-label": "At the end of the path" }, actions.map(radio));
}

function refusals(actions) {
  const barred = actions.filter(({ refusal }) => refusal);
  const kinds = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(new Set(barred.map(({ then }) => then)));
  return barred.length > 0 && h("details", { class: "naval-barred" },
    h("summary", `Why it cannot ${kinds}`),
    h("ul", barred.map(({ name, refusal }) => h("li", h("strong", `${capital(name)}: `), refusal))));
}
