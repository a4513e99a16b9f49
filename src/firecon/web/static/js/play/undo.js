// Taking a move back, and in a remote game asking for that and agreeing to it.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { listed } from "../lib/words.js";

export function undoing(seat) {
  const { sides, side, mode, people } = seat.briefing;
  const needsConsent = mode === "remote" && people.length > 1;
  const takeBack = () => seat.send("undo", { move: seat.view.last_move });
  const control = button(needsConsent ? "Ask to undo" : "Undo", takeBack, {
    title: "Take back your last move. No die changes.",
  });
  const notice = h("div", { class: "play-notice", role: "status" });
  let drawn;

  function words({ side: asker, move, awaited, refused_by: refuser }) {
    const reply = (label, agree) => button(label, () => seat.send("consent", { move, agree }));
    if (refuser !== null) return asker === side && `${sides[refuser]} would not let you take your move back.`;
    if (awaited.includes(side)) {
      const asking = `${sides[asker]} asks to take back their last move, and all that has happened since.`;
      return [asking, h("span", { class: "row" }, reply("Allow", true), reply("Refuse", false))];
    }
    const whose = asker === side ? "your" : `${sides[asker]}'s`;
    return `Waiting for ${listed(awaited.map((other) => sides[other]))} to let ${whose} move be taken back.`;
  }

  function show() {
    const { last_move: move, undo } = seat.view;
    control.disabled = !move;
    if (drawn === (drawn = JSON.stringify(undo))) return;
    const said = undo && words(undo);
    fill(notice, said && h("div", { class: "message notice stack close" }, said));
  }

  return { control, notice, show };
}
