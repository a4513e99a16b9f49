// Designing a ship or a unit: #/ship/12, #/ship/new, #/ship/built-in/NAME or #/ship/fleet/12/0.

import { Refusal, post } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { drawing, h } from "../lib/dom.js";
import { toast } from "../lib/messages.js";
import { itemOf, saved } from "../parts/library.js";
import { addToFleetDialog } from "../shipyard/add-to-fleet.js";
import { bill } from "../shipyard/bill.js";
import { addressOf, itemAt, saveAsNew } from "../shipyard/draft.js";
import { Editor } from "../shipyard/editor.js";
import { showStandardLoads } from "../shipyard/magazines.js";
import { exportDialog, printDialog } from "../shipyard/print-and-export.js";
import { shipForm } from "../shipyard/ship-form.js";

export default async function show({ parts, signal }) {
  const fresh = async (game) => (await post("shipyard/parts", { game })).start;
  const inFleet = parts[0] === "fleet";
  const [item, missiles] = await Promise.all([itemAt("ship", parts.slice(inFleet ? 1 : 0), fresh), saved("missile")]);
  const editor = inFleet ? new FleetShipEditor(item, signal, parts[2]) : new ShipEditor(item, signal);
  if (item.kind !== (inFleet ? "fleet" : "ship") || editor.design?.constructor !== Object) {
    throw new Refusal(404, { message: "There is no such ship." });
  }
  editor.missiles = await Promise.all(missiles.map(({ id }) => itemOf(id)));
  return editor.open();
}

class ShipEditor extends Editor {
  route = "ship";

  get design() {
    return this.item.data;
  }

  form() {
    return shipForm(this.design, this.parts, this.missiles, this);
  }

  /** Go on with a design that has nothing of this one's figures, which must not be lost. */
  startAfresh(design, name) {
    if (!this.draft.isBegun) return this.replace(design);
    toast(`This is a new unit. ${this.title} is kept as it was.`);
    this.changed(true);
    location.hash = addressOf(saveAsNew({ ...this.item, data: { ...design, name } }));
  }

  replace(design) {
    for (const key of Object.keys(this.design)) delete this.design[key];
    Object.assign(this.design, design);
    this.changed(true);
  }

  appraised = showStandardLoads;

  figures({ report, totals }) {
    return report ? Object.entries(totals) : this.terms.totals.map((name) => [name]);
  }

  results({ report, sheet }) {
    return [
      sheet && h("div", { class: "card sheet" }, drawing(sheet)),
      bill(report.parts, this.terms.capacity, [report.mass_used, report.npv]),
    ];
  }

  actions = () => [
    button("Export", () => exportDialog(this.title, "ship", this.terms, this.design, this.rules)),
    button("Add to a fleet", () => addToFleetDialog(this.item.game, this.design)),
    this.item.kind === "ship" && button("Fair price", () => this.toLab("price")),
    button("Print", () => printDialog(this.title, { design: this.design, rules: this.rules }), { class: "primary" }),
  ];
}

/** One line of a fleet, edited in place. */
class FleetShipEditor extends ShipEditor {
  constructor(fleet, signal, line) {
    super(fleet, signal);
    this.line = line;
    this.trail = [h("a", { href: `#/fleet/${fleet.id}` }, fleet.name)];
  }

  get design() {
    return this.item.data.ships?.[this.line]?.design;
  }

  startAfresh(design) {
    const { game } = this.item;
    saveAsNew({ kind: "ship", game, name: this.title, data: { game, ...this.design } });
    toast(`${this.title}, as it was, is now among your designs.`);
    this.replace(design);
  }
}
