// A rule's text, with our readings of it.

import { h } from "../lib/dom.js";

/** The server sends Markdown as a tree of elements. */
const prose = (nodes) =>
  nodes.map((node) => {
    if (typeof node === "string") return node;
    return h(node.tag, { href: node.href, tabindex: node.tag === "pre" ? 0 : null }, prose(node.children));
  });

function clause({ id, text, readings }) {
  const ours = [h("h3", "How firecon reads it"), h("ul", readings.map((reading) => h("li", prose(reading))))];
  return h(
    "section",
    { class: "clause" },
    h("h2", id),
    h("div", { class: "stack close" }, prose(text), readings.length > 0 && h("div", { class: "readings" }, ours)),
  );
}

export function reading({ author, source }, { text, clauses, usage }) {
  const credit = [author && `By ${author}.`, source && `From ${source}.`].filter(Boolean).join(" ");
  return h(
    "article",
    { class: "card stack reading" },
    h("div", { class: "stack close" }, prose(text), credit && h("p", { class: "muted" }, credit)),
    clauses.map(clause),
    usage.length > 0 && h("section", { class: "stack close" }, h("h2", "In a design's file"), prose(usage)),
  );
}
