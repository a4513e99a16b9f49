// Building a fleet: #/fleet/12, #/fleet/new or #/fleet/built-in/NAME.

import { Refusal, get } from "../lib/api.js";
import { inOrder } from "../lib/choices.js";
import { button, field, numberBox, textBox } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { figure } from "../lib/words.js";
import { inWords, shipFor, shipOptions } from "../parts/library.js";
import { Bench } from "../shipyard/bench.js";
import { itemAt } from "../shipyard/draft.js";
import { berthFor, newFleet } from "../shipyard/enlisting.js";
import { strayKeys } from "../shipyard/form.js";
import { exportDialog, printDialog } from "../shipyard/handing-on.js";
import { adder, remover } from "../shipyard/settings.js";

export default async function show({ parts, signal }) {
  const item = await itemAt("fleet", parts, newFleet);
  if (item.kind !== "fleet") throw new Refusal(404, { message: "There is no such fleet." });
  const bench = new Fleet(item, signal);
  bench.offered = await shipOptions(item.game);
  return bench.open();
}

class Fleet extends Bench {
  route = "fleet";
  #prices = []; // each line's element

  get design() {
    return this.item.data;
  }

  get #berths() {
    return Array.isArray(this.design.ships) ? this.design.ships : [];
  }

  asked = () => ({ limit: this.item.points_limit });

  form() {
    const set = (target, key) => (value) => {
      target[key] = value === "" ? undefined : value;
      this.changed(false);
    };
    const limit = { min: 0, step: 50, placeholder: "None", "data-focus": "limit" };
    this.#prices = this.#berths.map(() => h("span", { class: "small muted" }));
    return [
      h(
        "section",
        { class: "card fields hull", "aria-label": "Fleet" },
        field("Name", textBox(this.design.name, set(this.design, "name"), { "data-focus": "name" }), "double"),
        field("Points limit", numberBox(this.item.points_limit, set(this.item, "points_limit"), limit)),
        field("Notes", textBox(this.design.notes, set(this.design, "notes"), { maxlength: null }), "whole"),
        strayKeys(this.design, ["name", "notes", "ships"], this),
      ),
      h(
        "section",
        { class: "card stack close" },
        h("h2", "Ships"),
        h("ul", { class: "fleet-lines" }, this.#berths.map((berth, n) => this.#line(berth, n, set))),
        adder("Add a ship", this.offered, (ship) => inOrder(() => this.#add(ship)), "ships"),
      ),
    ];
  }

  #line(berth, number, set) {
    const name = String(berth.design?.name ?? (typeof berth.design === "string" ? inWords(berth.design) : "Unnamed"));
    const focus = (key) => ({ "data-focus": `ships ${number} ${key}` });
    const remove = () => {
      this.design.ships = this.#berths.toSpliced(number, 1);
      this.changed("ships");
    };
    return h(
      "li",
      { role: "group", "aria-label": name, "data-focus": `ships ${number}` },
      h("div", h("h3", name), this.#prices[number]),
      field("Number", numberBox(berth.count ?? 1, set(berth, "count"), { min: 1, placeholder: 1, ...focus("count") })),
      field("Named", textBox(berth.name, set(berth, "name"), { placeholder: name, ...focus("name") })),
      h("div", { class: "inline" }, button("Edit", () => this.#edit(berth), { "aria-label": `Edit ${name}` }), remover(name, remove)),
    );
  }

  async #add(ship) {
    const berth = typeof ship === "string" ? { design: ship } : berthFor(await shipFor(ship));
    this.design.ships = [...this.#berths, berth];
    this.changed(`ships ${this.#berths.length - 1} count`);
  }

  async #edit(berth) {
    if (typeof berth.design === "string") Object.assign(berth, berthFor(await get(`built-ins/${encodeURIComponent(berth.design)}`)));
    this.draft.edited();
    const line = () => this.#berths.indexOf(berth); // which the user may move or remove meanwhile
    await this.draft.leaveFor((id) => (line() < 0 ? `#/fleet/${id}` : `#/ship/fleet/${id}/${line()}`));
  }

  figures(report) {
    const [points, limit] = [report && report.npv + report.fighter_points, this.item.points_limit];
    const left = limit != null && report && [points > limit ? "Over the limit" : "Left to spend", figure(Math.abs(limit - points))];
    return [["Points", report && figure(points)], left, ["Ships", report?.ships.length]];
  }

  appraised({ report }) {
    let first = 0;
    this.#berths.forEach((berth, n) => {
      const ship = report?.ships[first];
      first += berth.count ?? 1;
      const price = ship && `${figure(ship.npv + ship.fighter_points)} points each`;
      fill(this.#prices[n], ship && [ship.ship_class, price, !ship.legal && "illegal"].filter(Boolean).join(", "));
    });
  }

  results({ report }) {
    const size = report.game === "ogre-naval" ? "Size" : "Mass";
    const numbers = (tag, values) => values.map((value) => h(tag, { class: "number" }, value));
    const line = (ship) =>
      h("tr", h("th", { scope: "row" }, ship.name), h("td", ship.ship_class), numbers("td", [ship.mass, figure(ship.npv + ship.fighter_points)]));
    const head = h("tr", h("th", "Ship"), h("th", "Class"), numbers("th", [size, "Points"]));
    return h("section", { class: "card stack close roster" }, h("h2", "Roster"), h("table", h("thead", head), h("tbody", report.ships.map(line))));
  }

  actions = () => [
    button("Export", () => exportDialog(this.title, "fleet", this.item.game, this.design, this.rules)),
    button("Test in the lab", () => this.toLab("fleet")),
    button("Print", () => printDialog(this.title, { design: this.design, rules: this.rules, pack: true, ...this.asked() }), { class: "primary" }),
  ];
}
