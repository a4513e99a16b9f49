// The form for a ship or a unit.

import { h } from "../lib/dom.js";
import { controls, unknownKeys } from "./form.js";
import { fromStock, hasOwnFigures, loadMagazine, suitMode, withoutStock } from "./linked-keys.js";
import { systemsCard } from "./systems.js";

export function shipForm(design, parts, missiles, editor) {
  const usual = parts.stock[design.stock] ?? {};
  const mode = design.mode ?? usual.mode;
  const shown = parts.settings.filter(({ key, modes }) => !modes.length || modes.includes(mode) || key in design);
  const hasSystems = parts.systems.length > 0 && Array.isArray(design.systems ?? []);
  function after(key) {
    if (key === "weapons") loadMagazine(design, usual, parts);
    if (key === "mode") suitMode(design, parts.settings, design.mode ?? usual.mode);
  }
  function restock(stock) {
    if (!stock) return editor.replace(withoutStock(design, usual));
    const fresh = fromStock(design, parts.settings, stock);
    const { label } = parts.settings.find(({ key }) => key === "stock").choices.find(({ value }) => value === stock);
    return hasOwnFigures(design, parts) ? editor.startAfresh(fresh, label) : editor.replace(fresh);
  }
  const fields = (wanted, kind = "fields") => {
    const drawn = controls(shown.filter(wanted), design, [], editor, { usual, after, setters: { stock: restock } });
    return drawn.length > 0 && h("div", { class: kind }, drawn);
  };
  const card = (title, ...contents) =>
    contents.flat().some(Boolean) && h("section", { class: "card stack close" }, h("h2", title), contents);
  const isFigure = ({ type }) => !["flag", "counts", "notes"].includes(type);
  return [
    card(
      "Hull",
      fields((setting) => isFigure(setting), "fields hull"),
      fields(({ type }) => type === "flag", "row ticks"),
    ),
    hasSystems && systemsCard(design, parts, missiles, editor),
    card("Armament", fields(({ type }) => type === "counts", "fields lists")),
    card(
      "More",
      fields(({ type }) => type === "notes"),
      unknownKeys(design, [...shown.map(({ key }) => key), hasSystems && "systems"], editor),
    ),
  ];
}
