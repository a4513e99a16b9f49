// Printing and exporting a ship or a fleet.

import { post, send } from "../lib/api.js";
import { button, copyBox, switcher } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { remember, remembered } from "../lib/memory.js";
import { dialog, message, notices } from "../lib/messages.js";

const PAPERS = { a4: "A4", letter: "Letter" };
const usualPaper = () => (/-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4");

/** `asked` has the design and rules, and for a fleet `pack` and `limit`. */
export function printDialog(name, asked) {
  const outcome = h("div", { class: "stack close", role: "status" });
  const print = (form) => async () => {
    const response = await send("POST", "sheets", { ...asked, form, paper: remembered("paper", usualPaper()) });
    download(name, form, await response.blob());
    return notices(JSON.parse(response.headers.get("Firecon-Notices")));
  };
  dialog(
    asked.pack ? "Print the fleet pack" : "Print the record sheet",
    asked.pack && h("p", "A roster, an order chart, every record sheet, and a quick reference for the rules in force."),
    h("div", switcher("Paper", PAPERS, remembered("paper", usualPaper()), (paper) => remember("paper", paper))),
    h(
      "div",
      { class: "row" },
      button("Download PDF", showing(outcome, print("pdf")), { class: "primary", autofocus: true }),
      button("Download SVG", showing(outcome, print("svg"))),
    ),
    outcome,
  );
}

/** `foreign` is the other program that reads this game's designs, if there is one. */
export function exportDialog(name, kind, { foreign_program: foreign }, data, rules) {
  const outcome = h("div", { class: "stack close", role: "status" });
  const offer = (label, form, about) => {
    async function write() {
      const { text, notices: said } = await post("export", { kind, data, rules, form });
      if (form !== "code") download(name, form, text);
      return [notices(said), form === "code" && copyBox("Share code", text)];
    }
    return h("div", { class: "export-offer" }, button(label, showing(outcome, write)), h("span", { class: "small muted" }, about));
  };
  dialog(
    "Export",
    offer("TOML file", "toml", "firecon's own, which the command line reads too."),
    foreign && offer(`${foreign} file`, "json", "House-rule data rides in extra keys."),
    foreign && kind === "ship" && offer("Share code", "code", `To paste into firecon or ${foreign}.`),
    outcome,
  );
}

/** A refusal goes in the dialog, for a toast would be behind it. */
export const showing = (outcome, work) => async () =>
  fill(outcome, await work().catch((refusal) => message("problem", refusal.message)));
