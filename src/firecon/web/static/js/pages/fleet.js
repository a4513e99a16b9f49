// Building a fleet: #/fleet/12, #/fleet/new or #/fleet/built-in/NAME.

import { Refusal, get } from "../lib/api.js";
import { inOrder } from "../lib/choices.js";
import { button, field, numberBox, textBox } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { capital, figure } from "../lib/words.js";
import { inWords, shipFor, shipOptions } from "../parts/library.js";
import { entryFor, newFleet } from "../shipyard/add-to-fleet.js";
import { itemAt } from "../shipyard/draft.js";
import { Editor } from "../shipyard/editor.js";
import { unknownKeys } from "../shipyard/form.js";
import { adder, remover } from "../shipyard/lists.js";
import { exportDialog, printDialog } from "../shipyard/print-and-export.js";

export default async function show({ parts, signal }) {
  const item = await itemAt("fleet", parts, newFleet);
  if (item.kind !== "fleet") throw new Refusal(404, { message: "There is no such fleet." });
  const editor = new FleetEditor(item, signal);
  editor.offered = await shipOptions(item.game);
  return editor.open();
}

class FleetEditor extends Editor {
  route = "fleet";
  #prices = []; // each line's element

  get design() {
    return this.item.data;
  }

  get #entries() {
    return Array.isArray(this.design.ships) ? this.design.ships : [];
  }

  asked = () => ({ limit: this.item.points_limit });

  form() {
    const set = (target, key) => (value) => {
      target[key] = value === "" ? undefined : value;
      this.changed(false);
    };
    const limit = { min: 0, step: 50, placeholder: "None", "data-focus": "limit" };
    this.#prices = this.#entries.map(() => h("span", { class: "small muted" }));
    return [
      h(
        "section",
        { class: "card fields hull", "aria-label": "Fleet" },
        field("Name", textBox(this.design.name, set(this.design, "name"), { "data-focus": "name" }), "double"),
        field("Points limit", numberBox(this.item.points_limit, set(this.item, "points_limit"), limit)),
        field("Notes", textBox(this.design.notes, set(this.design, "notes"), { maxlength: null }), "whole"),
        unknownKeys(this.design, ["name", "notes", "ships"], this),
      ),
      h(
        "section",
        { class: "card stack close" },
        h("h2", "Ships"),
        h("ul", { class: "fleet-lines" }, this.#entries.map((entry, n) => this.#line(entry, n, set))),
        adder("Add a ship", this.offered, (ship) => inOrder(() => this.#add(ship)), "ships"),
      ),
    ];
  }

  #line(entry, number, set) {
    const name = String(entry.design?.name ?? (typeof entry.design === "string" ? inWords(entry.design) : "Unnamed"));
    const focus = (key) => ({ "data-focus": `ships ${number} ${key}` });
    const remove = () => {
      this.design.ships = this.#entries.toSpliced(number, 1);
      this.changed("ships");
    };
    return h(
      "li",
      { role: "group", "aria-label": name, "data-focus": `ships ${number}` },
      h("div", h("h3", name), this.#prices[number]),
      field("Number", numberBox(entry.count ?? 1, set(entry, "count"), { min: 1, placeholder: 1, ...focus("count") })),
      field("Named", textBox(entry.name, set(entry, "name"), { placeholder: name, ...focus("name") })),
      h("div", { class: "inline" }, button("Edit", () => this.#edit(entry), { "aria-label": `Edit ${name}` }), remover(name, remove)),
    );
  }

  async #add(ship) {
    const entry = typeof ship === "string" ? { design: ship } : entryFor(await shipFor(ship));
    this.design.ships = [...this.#entries, entry];
    this.changed(`ships ${this.#entries.length - 1} count`);
  }

  async #edit(entry) {
    if (typeof entry.design === "string") Object.assign(entry, entryFor(await get(`built-ins/${encodeURIComponent(entry.design)}`)));
    this.draft.edited();
    const line = () => this.#entries.indexOf(entry); // which the user may move or remove meanwhile
    await this.draft.leaveFor((id) => (line() < 0 ? `#/fleet/${id}` : `#/ship/fleet/${id}/${line()}`));
  }

  figures({ report }) {
    const [points, limit] = [report && report.npv + report.fighter_points, this.item.points_limit];
    const left = limit != null && report && [points > limit ? "Over the limit" : "Left to spend", figure(Math.abs(limit - points))];
    return [["Points", report && figure(points)], left, ["Ships", report?.ships.length]];
  }

  appraised({ report }) {
    let first = 0;
    this.#entries.forEach((entry, n) => {
      const ship = report?.ships[first];
      first += entry.count ?? 1;
      const price = ship && `${figure(ship.npv + ship.fighter_points)} points each`;
      fill(this.#prices[n], ship && [ship.ship_class, price, !ship.legal && "illegal"].filter(Boolean).join(", "));
    });
  }

  results({ report }) {
    const numbers = (tag, values) => values.map((value) => h(tag, { class: "number" }, value));
    const line = (ship) =>
      h("tr", h("th", { scope: "row" }, ship.name), h("td", ship.ship_class), numbers("td", [ship.mass, figure(ship.npv + ship.fighter_points)]));
    const head = h("tr", h("th", "Ship"), h("th", "Class"), numbers("th", [capital(this.terms.size), "Points"]));
    return h("section", { class: "card stack close roster" }, h("h2", "Roster"), h("table", h("thead", head), h("tbody", report.ships.map(line))));
  }

  actions = () => [
    button("Export", () => exportDialog(this.title, "fleet", this.terms, this.design, this.rules)),
    button("Test in the lab", () => this.toLab("fleet")),
    button("Print", () => printDialog(this.title, { design: this.design, rules: this.rules, pack: true, ...this.asked() }), { class: "primary" }),
  ];
}
