// What a browser without the host's key is shown, in place of any of the host's pages.

import { field, textBox } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { tryKey } from "../lib/key.js";
import { message } from "../lib/messages.js";

const WRONG = "That is not this firecon's key. Copy the whole link, to its last letter.";

export default function welcome() {
  const fault = h("div", { role: "alert" });
  const box = textBox("", () => fill(fault), { spellcheck: "false" });

  async function onsubmit(event) {
    event.preventDefault();
    if (await tryKey(box.value)) location.reload();
    else fill(fault, message("problem", WRONG));
  }

  return h(
    "form",
    { class: "card stack games-welcome", onsubmit },
    h("h1", "Welcome to firecon"),
    h("p", "This is somebody's shipyard and table for Full Thrust and Ogre naval."),
    h("h2", "Joining a game?"),
    h("p", "Open the link that your host sent you."),
    h("h2", "Is this your firecon?"),
    h(
      "p",
      "This browser does not have your key yet. Look in the window where ",
      h("code", "firecon serve"),
      " is running, and copy the link after “firecon is at”. Paste it here, and this browser will remember it.",
    ),
    field("Link or key", box),
    fault,
    h("div", h("button", { type: "submit", class: "primary" }, "Let me in")),
    h("p", { class: "small muted" }, "The command ", h("code", "firecon key"), " prints the key too."),
  );
}
