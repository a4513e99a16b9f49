// What an answer would do, or the rule that forbids it.

import { h } from "../lib/dom.js";

/** A form that is yet to be touched has done nothing wrong, so its refusal is only a hint. */
export function previewOf({ refusal, rule, odds = [], notes = [] }, untouched) {
  const cited = rule && !refusal.includes(rule) && ` (${rule})`;
  return [
    refusal && untouched && h("p", { class: "muted" }, refusal, cited),
    refusal && !untouched && h("p", { class: "message problem" }, h("strong", "Not allowed: "), refusal, cited),
    odds.length > 0 && h("ul", { class: "play-odds", "aria-label": "Odds" }, odds.map(chances)),
    notes.map((note) => h("p", { class: "muted" }, note)),
  ];
}

const chances = ({ title, words }) => h("li", h("strong", title), " ", words);
