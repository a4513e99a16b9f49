// Putting a copy of a ship in a fleet.

import { button, field, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { dialog } from "../lib/messages.js";
import { itemOf, saved } from "../parts/library.js";
import { saverOf } from "../parts/saving.js";
import { addressOf } from "./draft.js";
import { showing } from "./print-and-export.js";

export const newFleet = (game) => ({ game, name: "New fleet", ships: [] });

/** A ship within a fleet has no version of its own. */
export function entryFor({ version, ...design }) {
  return { design: structuredClone(design) };
}

export async function addToFleetDialog(game, design) {
  const fleets = await saved("fleet", game);
  const options = [...fleets.map(({ id, name }) => ({ value: id, label: name })), { label: "A new fleet" }];
  let chosen = options[0].value;
  const outcome = h("div", { role: "status" });
  async function add() {
    const fleet = chosen ? await itemOf(chosen) : { kind: "fleet", game, data: newFleet(game) };
    if (!box.open) return;
    const saver = saverOf(fleet);
    fleet.data.ships = [...(fleet.data.ships ?? []), entryFor(design)];
    saver.save();
    box.close();
    location.hash = addressOf(saver);
  }
  const box = dialog(
    "Add to a fleet",
    field("Fleet", select(options, chosen, (id) => (chosen = id), { autofocus: true })),
    h("p", { class: "small muted" }, "The fleet gets its own copy, which later changes to this design leave alone."),
    h("div", button("Add", showing(outcome, add), { class: "primary" })),
    outcome,
  );
}
