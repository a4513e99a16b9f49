// A magazine's loads. It is written either as a number of salvos of its launchers' standard load, or as a list.

import { button, numberBox, select, textBox } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { isTable } from "../rules/values.js";
import { group, remover } from "./lists.js";

const [STANDARD, OTHER] = [Symbol("the standard load"), Symbol("a name that is typed in")];

/** The settings that `loadsList` stands for. There are none if the system is no magazine, or is miswritten. */
export function magazineSettings(entry, settings) {
  const both = settings.filter(({ key }) => key === "salvos" || key === "loads");
  const isSound = both.length === 2 && (!("loads" in entry) || (isTable(entry.loads) && !("salvos" in entry)));
  return isSound ? both : [];
}

/** A line for each load, which always shows what is priced. */
export function loadsList(settings, entry, number, editor) {
  const setting = settings.find(({ key }) => key === "loads");
  const focus = `systems ${number} loads`;
  const lines = entry.loads
    ? Object.entries(entry.loads).map(([name, count]) => ({ name, count }))
    : [{ name: STANDARD, count: entry.salvos }];
  const unused = () => setting.choices.filter(({ value }) => !lines.some(({ name }) => name === value));

  function write(redraw = false) {
    delete entry.salvos;
    delete entry.loads;
    if (lines[0]?.name === STANDARD) entry.salvos = lines[0].count;
    else entry.loads = lines.reduce((loads, { name, count = 0 }) => ({ ...loads, [name]: (loads[name] ?? 0) + count }), {});
    editor.changed(redraw);
  }

  function nameControl(line, n) {
    const named = { "aria-label": `Load ${n + 1}`, "data-focus": `${focus} ${n}` };
    const known = setting.choices.some(({ value }) => value === line.name);
    if (setting.others && !known && line.name !== STANDARD) return textBox(line.name, (name) => ((line.name = name), write()), named);
    const options = [
      lines.length === 1 && { value: STANDARD, label: "Standard" },
      ...setting.choices.filter((choice) => choice.value === line.name || unused().includes(choice)),
      !known && line.name !== STANDARD && { value: line.name, label: line.name },
      setting.others && { value: OTHER, label: "Other…" },
    ];
    const choose = (name) => ((line.name = name === OTHER ? "" : name), write(`${focus} ${n}`));
    return select(options.filter(Boolean), line.name, choose, { ...named, "data-standard-load": lines.length === 1 && String(number) });
  }

  function row(line, n) {
    const limits = { min: setting.least, max: setting.most, "aria-label": `Salvos of load ${n + 1}` };
    const place = line.name === STANDARD ? `systems ${number} salvos` : `${focus} ${line.name}`;
    const count = numberBox(line.count, (salvos) => ((line.count = salvos), write()), { ...limits, "data-focus": place });
    const remove = () => (lines.splice(n, 1), write(`${focus} 0`));
    return h("div", { class: "inline counted" }, count, nameControl(line, n), lines.length > 1 && remover(`load ${n + 1}`, remove));
  }

  /** The standard load must be named first, and only the server knows which it is. */
  async function another() {
    if (lines[0]?.name === STANDARD) {
      const { standard_loads: standard, fault } = await editor.appraisal();
      if (!standard) throw fault;
      if (!more.isConnected) return;
      lines[0].name = standard[number] ?? setting.choices[0].value;
    }
    lines.push({ name: unused()[0]?.value ?? "", count: 1 });
    write(`${focus} ${lines.length - 1}`);
  }

  const more = button("+ Another load", another, { class: "quiet" });
  return group(setting, lines.map(row), (setting.others || lines.length < setting.choices.length) && more);
}

export function showStandardLoads({ standard_loads: standard = {} }, form) {
  for (const list of form.querySelectorAll("[data-standard-load]")) {
    const load = standard[list.dataset.standardLoad];
    list.options[0].textContent = load ? `Standard (${load})` : "Standard";
  }
}
