// The form for pricing a ship, or a change to one.

import { Refusal, inTurn, post } from "../lib/api.js";
import { loadingSelect } from "../lib/choices.js";
import { button, field, numberBox, select } from "../lib/controls.js";
import { fill, focusOn, h, refill } from "../lib/dom.js";
import { message } from "../lib/messages.js";
import { capital, listed } from "../lib/words.js";
import { rulesInForce } from "../parts/in-force.js";
import { inWords, shelf, nameOrCopy } from "../scenario/shelf.js";
import { card, hint } from "./card.js";
import { rulesChooser } from "./rules.js";
import { writeValue } from "./values.js";
import { keyRows } from "./varying.js";

const CHANGE = { key: "What to change", text: "New value", more: "Change something" };
const MOST_LINES = 10;

export const newPricing = (game, ship) => ({ game, ship, rules: rulesInForce(game), add: [], change: [], against: [] });

const nameOf = (design) => (typeof design === "string" ? inWords(design) : design.name || "Unnamed");

/** It keeps `draft.price` up to date. */
export async function priceForm(draft, changed) {
  const details = h("div", { class: "stack" });
  const ships = await shelf(["ship"]);

  /** The rest of the question stays, unless it is about the other game. */
  async function choose(item) {
    if (!item) return;
    const [ship] = await designsOf(item);
    const price = { ...(item.game === draft.price.game ? draft.price : newPricing(item.game)), ship };
    details.inert = true;
    const about = await aboutShip(price, changed).finally(() => (details.inert = false));
    changed((draft.price = price), fill(details, about));
  }

  const { game, ship } = draft.price;
  fill(details, ship && (await aboutShip(draft.price, changed)));
  const choice = loadingSelect([ship ? chosenBefore([ship], game) : { label: "Choose…" }, ...ships], undefined, choose);
  return h("div", { class: "stack" }, card("Ship", field("Ship to price", choice)), details);
}

/** What was chosen before is a copy, so it heads its list. */
const chosenBefore = (copies, game) => ({ value: { copies, game }, label: listed(copies.map(nameOf)), group: "Chosen before" });
const designsOf = async (item) => item.copies ?? [await nameOrCopy(item)];

async function aboutShip(price, changed) {
  const fault = h("div", { role: "status" });
  const additions = additionRows(price.add, changed);
  const changes = keyRows(price.change, { labels: CHANGE, least: 0, most: MOST_LINES, suggest: writeValue, changed });
  const offer = inTurn(async () => {
    try {
      const offered = await post("lab/changes", { ship: price.ship, rules: price.rules });
      additions.offer(offered.add);
      changes.offer(offered.change);
      fill(fault);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(fault, message("problem", error.message));
    }
  });
  const setRules = (chosen) => changed((price.rules = chosen), offer());
  const rules = await rulesChooser("Rules", price.game, price.rules, setRules, { aside: (price.aside ??= {}) });
  const before = price.against.length ? [chosenBefore(price.against)] : [];
  const fleets = [...before, { value: { copies: [] }, label: "The usual fleets" }, ...(await shelf(["fleet"], price.game))];
  const oppose = async (item) => changed((price.against = await designsOf(item)));
  await offer();
  return [
    card("House rules", rules, fault),
    card(
      "Change to price",
      hint("With no change, the whole ship is priced. With one, the ship grows until it fits."),
      additions,
      changes,
    ),
    card(
      "Opposition",
      h(
        "div",
        { class: "two-fields" },
        field("Drawn from", loadingSelect(fleets, undefined, oppose)),
        field(
          "Ships to field",
          numberBox(price.ships, (n) => changed((price.ships = n)), { min: 1, placeholder: "As usual" }),
        ),
      ),
    ),
  ];
}

/** `entries` are systems as a ship's file lists them, and are kept up to date. */
function additionRows(entries, changed) {
  const element = h("div", { class: "stack close" });
  let offered = [];

  function resized(focus) {
    changed(draw());
    focusOn(element, focus);
  }

  function line({ count, ...entry }, number) {
    const options = offered.map(({ label, entry: value }) => ({ value, label: capital(label) }));
    const chosen = options.find(({ value }) => JSON.stringify(value) === JSON.stringify(entry));
    const choose = (value) => changed((entries[number] = { ...value, count: entries[number].count }));
    const choice = select(chosen ? options : [{ value: entry, label: entry.type }, ...options], chosen?.value, choose, {
      "data-focus": `system ${number}`,
    });
    return h(
      "div",
      { class: "lab-key" },
      field("System to add", choice),
      field(
        "How many",
        numberBox(count ?? 1, (n) => changed((entries[number].count = n)), { min: 1, placeholder: 1 }),
      ),
      button("Remove", () => (entries.splice(number, 1), resized("more")), {
        class: "quiet",
        "aria-label": "Remove this system",
      }),
    );
  }

  function draw() {
    const more = () => resized(`system ${entries.push({ ...offered[0].entry }) - 1}`);
    const room = offered.length > 0 && entries.length < MOST_LINES;
    refill(element, entries.map(line), room && h("div", button("Add a system", more, { "data-focus": "more" })));
  }

  element.offer = (additions) => draw((offered = additions));
  return element;
}
