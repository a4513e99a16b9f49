// A design's list of systems, if its catalogue has any.

import { h } from "../lib/dom.js";
import { capital, counted } from "../lib/words.js";
import { arcPicker } from "./arc-picker.js";
import { controls, unknownKeys } from "./form.js";
import { adder, remover } from "./lists.js";
import { loadsList, magazineSettings } from "./magazines.js";

const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** `missiles` are the library's, as items. */
export function systemsCard(design, parts, missiles, editor) {
  const entries = design.systems ?? [];
  const offered = [
    ...parts.systems.map(({ start, title, group }) => ({ value: start, label: title, group })),
    ...missiles.map(({ data, name }) => ({ value: { ...data, ...(name && { name }) }, label: name || "Unnamed", group: "Your missiles" })),
  ];
  function add(entry) {
    design.systems = [...entries, structuredClone(entry)];
    const ruled = systemOf(entry, parts)?.settings.find(({ key, rule }) => rule && key in entry && !editor.isOn(rule));
    if (ruled) editor.switchOn(ruled.rule);
    editor.changed(`systems ${entries.length} count`);
  }
  const remove = (number) => () => {
    design.systems = entries.toSpliced(number, 1);
    editor.changed("systems");
  };
  return h(
    "section",
    { class: "card stack close" },
    h("h2", "Systems"),
    h("ul", { class: "systems" }, entries.map((entry, n) => row(entry, n, parts, editor, remove(n)))),
    adder("Add a system", offered, add, "systems"),
  );
}

const systemOf = (entry, parts) => parts.systems.find(({ type }) => type === entry?.type);

function row(entry, number, parts, editor, remove) {
  const system = systemOf(entry, parts) ?? { title: String(entry?.type ?? entry), settings: [], mounts: {} };
  const inUse = system.settings.filter(({ key, rule }) => !rule || editor.isOn(rule) || key in entry);
  const mount = () => system.mounts[entry.class ?? 0];
  function after(key) {
    if (key === "class" && mount() && !mount().counts.includes((entry.arcs ?? parts.arcs).length)) {
      entry.arcs = mount().usual;
    }
  }
  const hasArcs = inUse.some(({ type }) => type === "arcs");
  const ofLoads = magazineSettings(entry, inUse);
  const plain = inUse.filter((setting) => setting.type !== "arcs" && !ofLoads.includes(setting));
  const isRare = (setting) =>
    !(setting.key in entry) && !setting.choices.length && (setting.type === "text" || setting.default < setting.least);
  const fields = (rare) => {
    const settings = plain.filter((setting) => isRare(setting) === rare);
    const drawn = controls(settings, entry, ["systems", number], editor, { after });
    return h("div", { class: "fields" }, drawn, !rare && ofLoads.length > 0 && loadsList(ofLoads, entry, number, editor));
  };
  const title = capital(system.title);
  return h(
    "li",
    { role: "group", "aria-label": `${title}, system ${number + 1}`, "data-focus": `systems ${number}` },
    h("h3", title),
    h(
      "div",
      { class: "stack close" },
      fields(false),
      plain.some(isRare) && h("details", h("summary", "More"), fields(true)),
      entry?.constructor === Object && unknownKeys(entry, ["type", ...inUse.map(({ key }) => key)], editor),
    ),
    (hasArcs && arcs(entry, mount(), parts.arcs, editor)) || h("div"),
    remover(`${system.title}, system ${number + 1}`, remove),
  );
}

function arcs(entry, mount, names, editor) {
  const counts = mount?.counts ?? [];
  const chosen = Array.isArray(entry.arcs) ? entry.arcs : names;
  if (counts.length === 1 && counts[0] === names.length && chosen.length === names.length) return null;
  function change(picked) {
    entry.arcs = picked;
    editor.changed(false);
  }
  const hint = counts.length === names.length ? "Any arcs" : EITHER.format([...counts.slice(0, -1).map(String), counted(counts.at(-1) ?? 0, "arc")]);
  return h("div", { class: "arcs" }, arcPicker("Arcs", names, chosen, change), mount && h("span", { class: "small muted" }, hint));
}
