// Bringing a file, or pasted text, into the library.

import { post } from "../lib/api.js";
import { button, field } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { dialog, message, notices, toast } from "../lib/messages.js";
import { counted } from "../lib/words.js";

/** `done` gets the new items, once the user has read any notices and faults. */
export function importDialog(done) {
  const outcome = h("div", { class: "stack close", role: "status" });
  const text = h("textarea", { rows: 3, spellcheck: "false" });
  const files = h("input", { type: "file", multiple: true, onchange: () => bringIn([...files.files]) });
  const items = [];

  async function bringIn(blobs) {
    const said = [];
    for (const blob of blobs) {
      try {
        const answer = await post(`import?name=${encodeURIComponent(blob.name ?? "")}`, blob);
        items.push(...answer.items);
        said.push(...notices(answer.notices));
      } catch (refusal) {
        said.push(message("problem", refusal.message));
      }
    }
    files.value = "";
    const brought = `Imported ${items.length === 1 ? items[0].name : counted(items.length, "item")}.`;
    fill(outcome, said, items.length > 0 && h("div", { class: "row" }, brought, button("Go on", () => box.close(), { class: "primary" })));
    if (said.length || !items.length) return;
    toast(brought);
    box.close();
  }

  const box = dialog(
    "Import",
    field("Files: firecon TOML, or ftShipBuilder ships and fleets", files),
    field("Or paste a share code, a link, or a file's text", text),
    h("div", button("Import the text", () => bringIn([new Blob([text.value])]))),
    outcome,
  );
  box.addEventListener("close", () => items.length && done(items));
}
