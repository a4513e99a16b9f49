// The controls for one table of keys: a ship, a system or a missile.

import { h } from "../lib/dom.js";
import { control, remover } from "./settings.js";

const OF_ANY_FILE = ["version", "game", "shipbuilder"]; // the last holds an import as it came

/**
 * `bench` has `changed(redraw)`, `isOn(rule)` and `switchOn(rule)`. `place` is the path of keys to `target`.
 * `usual` are the figures that show through, and `after(key)` may change other keys to suit.
 * `setters` has a function for each key whose new value is not simply written.
 */
export function controls(settings, target, place, bench, { usual = {}, after, setters = {} } = {}) {
  const rivalsOf = (setting) =>
    settings.filter((other) => other.key === setting.instead_of || other.instead_of === setting.key);

  function draw(setting) {
    const rivals = rivalsOf(setting).filter(({ key }) => key in target);
    const isSynonym = rivalsOf(setting).some(({ type }) => type === setting.type);
    if (isSynonym && !(setting.key in target) && (rivals.length || setting.instead_of)) return null;

    function set(value, redraw = false) {
      const displaced = value === undefined ? [] : rivals.filter(({ key }) => key in target);
      for (const { key } of displaced) delete target[key];
      target[setting.key] = value;
      if (value === undefined) delete target[setting.key];
      else if (setting.rule && !bench.isOn(setting.rule)) bench.switchOn(setting.rule);
      after?.(setting.key);
      bench.changed(redraw || displaced.length > 0);
    }
    return control(setting, {
      value: target[setting.key],
      usual: rivals.length ? undefined : usual[setting.key] ?? setting.default ?? undefined,
      set: setters[setting.key] ?? set,
      focus: [...place, setting.key].join(" "),
    });
  }
  return settings.map(draw);
}

/** Keys that no control shows are never dropped unseen. */
export function strayKeys(target, shown, bench) {
  const drop = (key) => () => {
    delete target[key];
    bench.changed(true);
  };
  return Object.keys(target)
    .filter((key) => !shown.includes(key) && !OF_ANY_FILE.includes(key))
    .map((key) => {
      const written = JSON.stringify(target[key]);
      const brief = written.length > 60 ? `${written.slice(0, 60)}…` : written;
      return h("div", { class: "inline stray" }, h("code", `${key} = ${brief}`), remover(key, drop(key)));
    });
}
