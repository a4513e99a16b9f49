// The selected piece: its record sheet, and its arcs and range bands against a chosen target.

import { Refusal, inTurn } from "../lib/api.js";
import { button, field, select } from "../lib/controls.js";
import { drawing, fill, h, refill } from "../lib/dom.js";
import { dialog } from "../lib/messages.js";
import { bearing, distance, lengthIn } from "./map/geometry.js";
import { inPlay, isMarker } from "./map/symbols.js";
import { shortName, sideTag } from "./sides.js";

/** `extra(piece, sheet)` gives anything that goes under the sheet. */
export function inspector(seat, map, { extra, changed }) {
  const element = h("section", { class: "play-piece stack close", "aria-label": "Selected piece" });
  const { sides, setting } = seat.briefing;
  let [scene, turn, lastMove, chosen, target] = [seat.view.scene];
  let drawn, shownPiece;

  const find = (id) => scene.pieces.find((piece) => piece.id === id);
  const wanted = () => JSON.stringify([chosen, target, turn, scene, lastMove]);

  const load = inTurn(async () => {
    const [key, piece] = [wanted(), find(chosen)];
    if (key === drawn) return;
    const query = new URLSearchParams(Object.entries({ target, turn }).filter(([, value]) => value));
    const detail = piece && (await seat.ask(`pieces/${encodeURIComponent(chosen)}?${query}`).catch(unseen));
    if (key !== wanted()) return;
    drawn = detail && key;
    map.draw("piece", detail ? reachOf(piece, detail) : {});
    if (piece?.id !== shownPiece) element.parentElement?.scrollTo(0, 0);
    shownPiece = piece?.id;
    if (piece) draw(piece, detail ?? { notes: [] });
    else fill(element);
  });

  function reachOf(piece, { arcs, bands }) {
    const quarry = find(target);
    const against = quarry && quarry.side !== piece.side && !isMarker(piece) && !isMarker(quarry) && inPlay(quarry);
    const title = `Ranges of ${piece.name}${against ? `, against ${quarry.name}` : ""}`;
    return { arcs, bands, title, towards: quarry ? bearing(piece.at, quarry.at) : (piece.heading ?? 90) };
  }

  function draw(piece, { sheet, notes }) {
    const picture = sheet && h("div", { class: "play-sheet" }, drawing(sheet));
    const enlarge = () =>
      dialog(piece.name, h("div", { class: "play-sheet" }, drawing(sheet))).classList.add("play-enlarged");
    const enemies = scene.pieces.filter(
      (other) => other.side !== piece.side && inPlay(other) && (!isMarker(other) || other.id === target),
    );
    const range = (other) => lengthIn(setting.unit, distance(piece.at, other.at));
    const options = enemies.map((other) => ({
      value: other.id,
      label: `${other.name}, ${range(other)}`,
      group: sides[other.side],
    }));
    const aim = select([{ label: "No target" }, ...options], target, (id) => focus(chosen, id), {
      "data-focus": "target",
    });
    refill(
      element,
      h(
        "div",
        { class: "heading" },
        h(
          "h2",
          sideTag(piece.side, shortName(piece, sides)),
          " ",
          h("span", { class: "small muted" }, sides[piece.side]),
        ),
        sheet && button("Enlarge", enlarge, { class: "quiet small", "data-focus": "enlarge" }),
      ),
      piece.notes.length > 0 && h("p", { class: "small" }, piece.notes.join(" · ")),
      picture,
      inPlay(piece) && enemies.length > 0 && field("Ranges against", aim),
      notes.filter((note) => !piece.notes.includes(note)).map((note) => h("p", { class: "small muted" }, note)),
      !turn && extra(piece, picture?.firstChild ?? null),
    );
  }

  function focus(piece, against) {
    chosen = find(piece)?.id;
    target = chosen && against !== chosen ? find(against)?.id : undefined;
    map.ring(chosen, target);
    changed(chosen);
    return load();
  }

  return {
    element,
    focus,
    aimAt: (piece) => (chosen ? focus(chosen, piece) : focus(piece)),
    /** A `move` can mark a sheet and leave the scene as it was. */
    show(shown, pastTurn, move) {
      [scene, turn, lastMove] = [shown, pastTurn, move];
      focus(chosen, target);
    },
  };
}

/** A piece can go out of sight, or the server out of reach, while its sheet is on the way. */
function unseen(error) {
  if (!(error instanceof Refusal)) throw error;
}
