// Controls for keys that hold several values, with buttons to add and remove them.

import { button, field, numberBox, select, textBox } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { choicesWith } from "../parts/inputs.js";

/** One number, which becomes a list when another is added. */
export function numbers(setting, { value, usual, set }, focus) {
  const list = [value ?? usual].flat();
  const keep = (kept, redraw) => set(kept.length > 1 ? kept.map((each) => each ?? 0) : kept[0], redraw);
  const boxes = list.map((number, n) => {
    const named = { min: setting.least, max: setting.most, "data-focus": n ? `${focus} ${n}` : focus };
    const box = numberBox(number, (typed) => keep(Object.assign(list, { [n]: typed })), named);
    return field(capital(n ? `${setting.listed_as} ${n + 1}` : setting.title), box);
  });
  const more = button(`+ ${capital(setting.listed_as)}`, () => keep([...list, 1], `${focus} ${list.length}`), { class: "quiet" });
  const fewer = list.length > 1 && remover(`${setting.listed_as} ${list.length}`, () => keep(list.slice(0, -1), focus));
  return [...boxes, h("div", { class: "inline" }, fewer, more)];
}

export function names(setting, { value, set }, focus) {
  const list = [value ?? setting.choices[0]?.value ?? ""].flat();
  const rows = list.map((name, n) => {
    const named = { "aria-label": `${capital(setting.title)} ${n + 1}`, "data-focus": `${focus} ${n}` };
    const change = (chosen) => set(Object.assign(list, { [n]: chosen }));
    return h(
      "div",
      { class: "inline" },
      setting.choices.length ? select(choicesWith(setting, name), name, change, named) : textBox(name, change, named),
      list.length > 1 && remover(`${setting.title} ${n + 1}`, () => set(list.toSpliced(n, 1), `${focus} 0`)),
    );
  });
  const more = () => set([...list, list.at(-1)], `${focus} ${list.length}`);
  return group(setting, rows, button(`+ Another ${setting.title}`, more, { class: "quiet" }));
}

/** A name that `usual` holds cannot be taken out, but its count can be 0. */
export function counts(setting, { value, usual, set }, focus) {
  const table = { ...value };
  const shown = { ...usual, ...table };
  const labelOf = (name) => capital(setting.choices.find((choice) => choice.value === name)?.label ?? name);
  function put(name, count, redraw) {
    table[name] = count;
    if (count === undefined) delete table[name];
    set(Object.keys(table).length ? table : undefined, redraw);
  }
  const rows = Object.entries(shown).map(([name, count]) => {
    const named = { min: setting.least, max: setting.most, "data-focus": `${focus} ${name}` };
    const box = numberBox(count, (number) => put(name, number ?? 0), named);
    const removable = !Object.hasOwn(usual ?? {}, name);
    return h(
      "div",
      { class: "inline" },
      h("label", { class: "counted" }, box, labelOf(name)),
      removable && remover(labelOf(name), () => put(name, undefined, focus)),
    );
  });
  const add = (name) => put(name, (Object.hasOwn(shown, name) ? (table[name] ?? shown[name]) : 0) + 1, `${focus} ${name}`);
  const left = setting.choices.filter((choice) => !Object.hasOwn(shown, choice.value));
  // The list starts blank, or its first choice would look as if it were fitted.
  const options = setting.others || !left.length ? left : [{ label: "Choose…" }, ...left];
  return group(setting, rows, adder(`Add to ${setting.title}`, options, add, focus, setting.others));
}

/** A list and its button. A list alone would add at each arrow key. */
export function adder(label, options, add, focus, typed = false) {
  const named = { "aria-label": label, "data-focus": focus };
  let chosen = typed ? "" : options[0]?.value;
  const choose = (value) => (chosen = value);
  const list = `${focus} choices`.replaceAll(" ", "-");
  const picker = typed
    ? textBox("", (text) => choose(text.trim()), { list, placeholder: "Choose or type", ...named })
    : select(options.map((option) => ({ ...option, label: capital(option.label) })), chosen, choose, named);
  const suggestions = typed && h("datalist", { id: list }, options.map(({ value }) => h("option", { value })));
  const go = button("Add", () => (chosen ? add(chosen) : picker.focus()), { "aria-label": label });
  return (typed || options.length > 0) && h("div", { class: "inline" }, picker, suggestions, go);
}

export const remover = (what, work) => button("✕", work, { class: "quiet", "aria-label": `Remove ${what}`, title: "Remove" });

export function group(setting, rows, last) {
  const legend = h("legend", capital(setting.title));
  return h("fieldset", { class: "field list" }, legend, h("div", { class: "stack close" }, rows, last));
}
