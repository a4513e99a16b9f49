// Building a modular missile, to fit to ships: #/missile/12 or #/missile/new.

import { Refusal } from "../lib/api.js";
import { field, textBox } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { counted, figure } from "../lib/words.js";
import { bill } from "../shipyard/bill.js";
import { itemAt } from "../shipyard/draft.js";
import { Editor } from "../shipyard/editor.js";
import { controls } from "../shipyard/form.js";

export default async function show({ parts, signal }) {
  const item = await itemAt("missile", parts, () => ({ type: "missile" }));
  if (item.kind !== "missile") throw new Refusal(404, { message: "There is no such missile." });
  const editor = new MissileEditor(item, signal);
  const page = await editor.open();
  const off = editor.settings.find(({ rule }) => rule && !editor.isOn(rule));
  if (off) editor.switchOn(off.rule);
  return page;
}

class MissileEditor extends Editor {
  route = "missile";

  get design() {
    return this.item.data;
  }

  get title() {
    return this.item.name || "Unnamed";
  }

  get settings() {
    return this.parts.systems.find(({ type }) => type === "missile").settings.filter(({ key }) => key !== "count" && key !== "name");
  }

  form() {
    const rename = (name) => {
      this.item.name = name;
      this.changed(false);
    };
    return h(
      "section",
      { class: "card stack" },
      field("Name", textBox(this.item.name, rename, { "data-focus": "name" })),
      h("div", { class: "fields" }, controls(this.settings, this.design, [], this)),
      h("p", { class: "small muted" }, "Once it is saved, every ship lists it under Add a system."),
    );
  }

  figures({ report }) {
    return [["Points", report?.points], ["Mass", report?.mass], ["Reach", report && `${figure(report.range_mu)} MU`]];
  }

  results({ report }) {
    const flight = `It flies ${figure(report.speed_mu)} MU a turn for ${counted(report.turns, "turn")}`;
    return [
      h("p", { class: "card" }, `${flight}, and does ${figure(report.damage, 1)} damage on average if it gets through.`),
      bill(report.parts, "mass", [report.mass, report.points]),
    ];
  }
}
