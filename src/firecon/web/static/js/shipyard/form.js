// The controls for one table of keys: a ship, a system or a missile.

import { field } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { input } from "../parts/inputs.js";
import { counts, names, numbers, remover } from "./lists.js";

const OF_ANY_FILE = ["version", "game"];

/**
 * `editor` has `changed(redraw)`, `isOn(rule)` and `switchOn(rule)`. `place` is the path of keys to `target`.
 * `usual` are the figures that show through, and `after(key)` may change other keys to suit.
 * `setters` has a function for each key whose new value is not simply written.
 */
export function controls(settings, target, place, editor, { usual = {}, after, setters = {} } = {}) {
  const alternativesTo = (setting) =>
    settings.filter((other) => other.key === setting.instead_of || other.instead_of === setting.key);

  function draw(setting) {
    const alternatives = alternativesTo(setting).filter(({ key }) => key in target);
    const isSynonym = alternativesTo(setting).some(({ type }) => type === setting.type);
    if (isSynonym && !(setting.key in target) && (alternatives.length || setting.instead_of)) return null;

    function set(value, redraw = false) {
      const displaced = value === undefined ? [] : alternatives.filter(({ key }) => key in target);
      for (const { key } of displaced) delete target[key];
      target[setting.key] = value;
      if (value === undefined) delete target[setting.key];
      else if (setting.rule && !editor.isOn(setting.rule)) editor.switchOn(setting.rule);
      after?.(setting.key);
      editor.changed(redraw || displaced.length > 0);
    }
    const state = {
      value: target[setting.key],
      usual: alternatives.length ? undefined : usual[setting.key] ?? setting.default ?? undefined,
      set: setters[setting.key] ?? set,
    };
    return labelled(setting, state, [...place, setting.key].join(" "));
  }
  return settings.map(draw);
}

/** `focus` names the control, so that the keyboard stays on it. */
function labelled(setting, state, focus) {
  const list = setting.listed_as ? numbers : { names, counts }[setting.type];
  if (list) return list(setting, state, focus);
  const [label, control] = [capital(setting.title), input(setting, state, { "data-focus": focus })];
  if (setting.type === "flag") return h("label", { class: "tick" }, control, label);
  return field(label, control, setting.choices.length ? "" : { notes: "whole", text: "text" }[setting.type]);
}

/** Keys that no control shows are never dropped unseen. */
export function unknownKeys(target, shown, editor) {
  const drop = (key) => () => {
    delete target[key];
    editor.changed(true);
  };
  return Object.keys(target)
    .filter((key) => !shown.includes(key) && !OF_ANY_FILE.includes(key) && key !== editor.terms.foreign_key)
    .map((key) => {
      const written = JSON.stringify(target[key]);
      const brief = written.length > 60 ? `${written.slice(0, 60)}…` : written;
      return h("div", { class: "inline unknown-key" }, h("code", `${key} = ${brief}`), remover(key, drop(key)));
    });
}
