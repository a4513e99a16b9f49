// The referee's panel under a piece's sheet, which puts the game right when the real table differs from it.

import { button, field, numberBox } from "../../lib/controls.js";
import { fill, focusOn, h } from "../../lib/dom.js";
import { message, toast } from "../../lib/messages.js";
import { renew } from "../../lib/stale-input.js";
import { capital } from "../../lib/words.js";
import { rounded } from "../map/geometry.js";
import { entryFields, markOnClick } from "./marking.js";

export function corrector({ view, ask, send, listen, draw }) {
  // A panel is made again after every move, so what must outlast one is kept here.
  let [sheetOpen, focused, stopPlacing] = [false, null, null];
  let typed = {}; // figures that are yet to be set: { piece, spot, values }

  function panelFor(piece, sheet) {
    stopPlacing?.();
    if (view().over) return null;
    if (typed.piece !== piece.id) typed = { piece: piece.id, spot: {}, values: {} };
    const panel = h("section", { class: "corrector stack close", "aria-label": `Correct ${piece.name}` });

    async function correct(keys) {
      focused = panel.contains(document.activeElement) ? document.activeElement.dataset.focus : null;
      const accepted = () => "at" in keys && (typed = {});
      const taken = await send({ piece: piece.id, ...keys }, accepted);
      // The panel and the log may both be out of view, and a correction that waits leaves the sheet as it was.
      toast(taken ? view().log.findLast(({ rule }) => rule === "referee").text : "That correction was not made. Try again.");
    }

    function show({ at, entries, held }) {
      const mark = (key, value) => correct({ entries: { [key]: value } });
      const tallies = entries.filter((entry) => entry.tally);
      const ontoggle = ({ target }) => (sheetOpen = target.open);
      if (sheet) markOnClick(sheet, tallies, mark);
      fill(
        panel,
        h("h3", "Correct"),
        sheet && h("p", { class: "small muted" }, "Click a box or a system on the sheet, to cross it off or restore it."),
        held.map((text) => message("notice", text)),
        placeForm(at, entries.filter((entry) => !entry.tally), correct),
        tallies.length > 0 && sheet
          ? h("details", { open: sheetOpen, ontoggle }, h("summary", "Damage and ammunition"), entryFields(tallies, mark))
          : entryFields(tallies, mark),
      );
      if (focused) focusOn(panel, focused);
      focused = null;
    }

    // A marker can leave the table while this is on its way.
    ask(`corrections/${encodeURIComponent(piece.id)}`).then(show, (error) => fill(panel, message("notice", error.message)));
    return panel;
  }

  /** Where a piece is and how it is moving, which are sent together. */
  function placeForm(at, entries, correct) {
    const { spot = {}, values = {} } = typed;
    const place = () => at.map((length, n) => spot[n] ?? rounded(length));
    const axis = (name, n) =>
      field(name, numberBox(place()[n], (value) => (spot[n] = value), { step: "any", required: true, "data-focus": name }));
    const figure = ({ key, label, value, least, most }) => {
      const limits = { min: least, max: most, required: true, "data-focus": key };
      return field(capital(label), numberBox(values[key] ?? value, (given) => (values[key] = given), limits));
    };
    function onsubmit(event) {
      event.preventDefault();
      correct({ at: Object.keys(spot).length ? place() : null, entries: values });
    }
    const onMap = button("Place on the map", () => (stopPlacing ?? startPlacing)(onMap, correct), {
      "aria-pressed": false,
      "data-focus": "place",
    });
    return h(
      "form",
      { class: "stack close", onsubmit },
      h("div", { class: "corrector-figures" }, ["x", "y"].map(axis), entries.map(figure)),
      h("div", { class: "row" }, h("button", { "data-focus": "set" }, "Set"), onMap),
    );
  }

  /** Borrow the map's next click. */
  function startPlacing(control, correct) {
    const label = control.textContent;
    const giveBack = listen({
      hover: (at) => draw({ spots: at ? [{ at, label: at.map((length) => length.toFixed(1)).join(", ") }] : [] }),
      click(at) {
        const wanted = control.isConnected; // or the referee has gone on to something else
        stopPlacing();
        renew(document.body); // the map's clicks go back to the question
        if (wanted) correct({ at: at.map(rounded) });
        return wanted;
      },
    });
    fill(control, "Click the map, or cancel").setAttribute("aria-pressed", true);
    stopPlacing = () => {
      stopPlacing = null;
      giveBack();
      draw({});
      fill(control, label).setAttribute("aria-pressed", false);
    };
  }

  return { panelFor };
}
