// One of some options. Its button answers at once; a click on the map only picks, so that sheets can be read first.

import { h } from "../../lib/dom.js";
import { capital } from "../../lib/words.js";
import { between, distance } from "../map/geometry.js";

const ARROW = 8; // its length, in the table's units

export default function form({ options, piece: subject }, context) {
  let chosen = null;
  const buttons = options.map((option, number) => {
    const onclick = () => (pick(number), context.submit());
    const [onpointerenter, onpointerleave] = [() => draw(number), () => draw(chosen)];
    const events = { onclick, onpointerenter, onpointerleave, onfocus: onpointerenter };
    return h("button", { type: "button", "aria-pressed": false, ...events },
      h("strong", capital(option.name)),
      [option.note, option.odds?.words].map((words) => words && h("span", { class: "small" }, words)));
  });

  /** A spot may lie right beside the piece in question, so an arrow shows the side that it is on. */
  function draw(shown) {
    const whereIs = (piece) => context.scene.pieces.find(({ id }) => id === piece)?.at;
    const centre = whereIs(subject);
    const arrow = ({ spot }, number) =>
      spot && centre && distance(centre, spot) > 0 &&
      { points: [between(centre, spot, 1 + ARROW / distance(centre, spot)), spot], faint: number !== shown };
    const at = options[shown]?.spot ?? whereIs(options[shown]?.piece);
    context.draw({ paths: options.map(arrow).filter(Boolean), spots: at ? [{ at, chosen: true }] : [] });
  }

  function pick(number) {
    chosen = number;
    buttons.forEach((button, place) => button.setAttribute("aria-pressed", place === number));
    draw(number);
  }

  context.listen({
    click(at, piece) {
      const number = options.findIndex((option) => piece && option.piece === piece);
      if (number < 0) return false;
      pick(number);
      context.changed();
      return false;
    },
  });
  draw(null);
  const style = options.some(({ odds }) => odds) ? "ask-options is-wordy" : "ask-options";
  const element = h("div", { class: style, role: "group", "aria-label": "Options" }, buttons);
  return { element, answer: () => chosen, fill: pick };
}
