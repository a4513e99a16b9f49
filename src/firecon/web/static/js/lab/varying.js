// Choosing keys that the server offers, each with a value or some values.

import { Refusal } from "../lib/api.js";
import { button, field, select, textBox } from "../lib/controls.js";
import { focusOn, h, refill } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { writeValue } from "./values.js";

/**
 * `rows` are { key, text }, and are kept up to date. `suggest` gives the text to start from, for a present value.
 * The element has `offer(variables)`.
 */
export function keyRows(rows, { labels, least, most, suggest, changed }) {
  const element = h("div", { class: "stack close" });
  let variables = [];

  function resized(focus) {
    changed(draw());
    focusOn(element, focus);
  }

  function line(row, number) {
    const chosen = variables.find(({ key }) => key === row.key);
    const options = variables.map(({ key, label, group }) => ({ value: key, label: capital(label), group }));
    const choose = (key) => {
      const variable = variables.find((other) => other.key === key);
      changed(Object.assign(row, { key, text: variable ? suggest(variable.now) : "" }));
      draw();
    };
    const choice = select(
      chosen ? options : [{ value: row.key, label: row.key ?? "Choose…" }, ...options],
      row.key,
      choose,
      {
        "data-focus": `key ${number}`,
      },
    );
    const values = textBox(row.text, (text) => changed((row.text = text)), { "data-focus": `text ${number}` });
    const remove = () => (rows.splice(number, 1), resized("more"));
    return [
      h(
        "div",
        { class: "lab-key" },
        field(labels.key, choice),
        field(labels.text, values),
        rows.length > least &&
          button("Remove", remove, { class: "quiet", "aria-label": `Remove ${chosen?.label ?? "this"}` }),
      ),
      chosen &&
        h("p", { class: "small muted" }, `${chosen.group} · now ${writeValue(chosen.now)}. ${chosen.description}`),
    ];
  }

  function draw() {
    const more = () => resized(`key ${rows.push({ text: "" }) - 1}`);
    refill(
      element,
      rows.map(line),
      rows.length < most && h("div", button(labels.more, more, { "data-focus": "more" })),
    );
  }

  element.offer = (offered) => {
    // Drawing again would close a list that the user has open.
    if (JSON.stringify(offered) !== JSON.stringify(variables)) draw((variables = offered));
  };
  draw();
  return element;
}

/** Only a row that is wholly blank is left out. */
export function asTable(rows, read) {
  const given = rows.filter(({ key, text }) => key || text.trim());
  given.forEach(({ key, text }, number) => {
    const refuse = (message) => {
      throw new Refusal(422, { message });
    };
    if (!key) refuse(`Choose what “${text.trim()}” is for, or remove that line.`);
    if (!text.trim()) refuse(`Give a value for ${key}, or remove that line.`);
    if (given.findIndex((other) => other.key === key) < number) refuse(`You have chosen ${key} twice. Choose something else, or remove one line.`);
  });
  return Object.fromEntries(given.map(({ key, text }) => [key, read(text)]));
}

export const asRows = (table, write) => Object.entries(table).map(([key, value]) => ({ key, text: write(value) }));
