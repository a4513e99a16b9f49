// Handing a rule set to someone else, and taking one from them.

import { post } from "../lib/api.js";
import { button, copyBox, field } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { dialog, message } from "../lib/messages.js";
import { GAMES } from "../lib/games.js";
import { contents } from "./contents.js";
import { verdictOn } from "./draft.js";
import { inShape, isTable } from "./values.js";

// A code is JSON in base64url. It is not compressed, so it cannot hold more than it seems to.
const LONGEST_CODE = 8000;
const UNREADABLE = "That is not the whole of a rule set's link or code. Ask for it again, or for the file.";

function encode(shared) {
  const bytes = new TextEncoder().encode(JSON.stringify(shared));
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function decode(code) {
  if (code.length > LONGEST_CODE) return null;
  try {
    const text = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const { name, game, set } = JSON.parse(new TextDecoder().decode(Uint8Array.from(text, (c) => c.charCodeAt(0))));
    return typeof name === "string" && Object.hasOwn(GAMES, game) && isTable(set) ? { name, game, set } : null;
  } catch {
    return null;
  }
}

export function shareDialog({ game, set }, name) {
  const code = encode({ name, game, set });
  async function asFile() {
    const { text } = await post("export", { kind: "rule set", data: { game, ...set }, form: "toml" });
    download(name || "rules", "toml", text);
  }
  dialog(
    "Share this set",
    h("div", { class: "row" }, button("Download the file", asFile), h("span", "for Import, or ", h("code", "--rules"))),
    code.length > LONGEST_CODE
      ? message("notice", "This set is too big for a link. Send the file.")
      : [
          copyBox("Link", `${location.origin}${location.pathname}#/rules?set=${code}`),
          h("p", { class: "small muted" }, "If their firecon has another address, they paste it into “Open a link”."),
        ],
  );
}

export function pasteDialog() {
  const box = h("textarea", { rows: 4, autofocus: true });
  const fault = h("div", { role: "alert" });
  function open() {
    const code = box.value.replace(/\s/g, "").split("set=").at(-1);
    if (!decode(code)) return fill(fault, message("problem", UNREADABLE));
    opened.close();
    location.hash = `#/rules?set=${code}`;
  }
  const show = button("Show what it holds", open, { class: "primary" });
  const opened = dialog("Open a shared set", field("Link or code", box), fault, h("div", show));
}

/** What a code holds. `take` is called with its { name, game, set } only if the user wants it. */
export async function offer(code, take) {
  const shared = decode(code);
  const keep = h("a", { class: "button", href: "#/rules" }, "Keep mine");
  const page = (...parts) => h("div", { class: "stack reading" }, h("h1", "A shared rule set"), parts);
  if (!shared) return page(message("problem", UNREADABLE), h("div", keep));

  const { rules, fault } = await verdictOn(shared.game, shared.set);
  const set = inShape(rules ?? shared.set);
  const use = button("Use these rules", () => take({ ...shared, set }), { class: "primary" });
  return page(
    h("section", { class: "card stack close" }, h("h2", shared.name.slice(0, 200) || "Unnamed"), contents(set)),
    fault && message("problem", `${fault.message} You can take the set and mend it.`),
    h("p", `It would replace the rules that you have in force for ${GAMES[shared.game]}. Your saved sets stay.`),
    h("div", { class: "row" }, use, keep),
  );
}
