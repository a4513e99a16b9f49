// Real dice: a handful, and then the rerolls that it earned. The last die sends the roll.

import { fill, h } from "../../lib/dom.js";
import { capital, counted } from "../../lib/words.js";

const FACES = [1, 2, 3, 4, 5, 6];

export default function form({ dice, hint }, desk) {
  let [faces, suggested] = [[], false];
  const prompt = h("p", { class: "dice-prompt", role: "status" });
  const thrown = h("ol", { class: "dice-thrown", "aria-label": "Dice so far" });

  /** A place for every die that is known to be wanted. */
  function places() {
    const all = [...dice];
    faces.forEach((face, n) => face === all[n].again_on && all.push({ ...all[n], reroll: true }));
    return all;
  }

  function draw() {
    const all = places();
    const rerolls = all.length - dice.length;
    const next = all[faces.length];
    const name = (die, n) => (die.reroll ? `reroll ${n - dice.length + 1} of ${rerolls}` : die.label);
    const asking = next?.reroll ? `Roll each ${next.again_on} again: ` : "Next: ";
    fill(prompt, next ? [asking, h("strong", name(next, faces.length))] : `${counted(faces.length, "die", "dice")} in all.`);
    const place = (die, n) =>
      h(
        "li",
        { class: die.reroll && "reroll", title: name(die, n), "aria-current": n === faces.length ? "step" : null },
        die.reroll && "+",
        faces[n] ?? "?",
      );
    fill(thrown, all.map(place));
    back.disabled = faces.length === 0;
  }

  function enter(face) {
    if (suggested) [faces, suggested] = [[], false]; // real dice take the place of firecon's
    if (faces.length === places().length) return;
    faces.push(face);
    draw();
    if (faces.length === places().length) desk.submit();
  }

  function takeBack() {
    faces.pop();
    suggested = false;
    draw();
    desk.changed();
  }

  const back = h("button", { type: "button", class: "quiet", onclick: takeBack, "aria-keyshortcuts": "Backspace" }, "Take back");
  const key = (face) =>
    h("button", { type: "button", onclick: () => enter(face), "aria-keyshortcuts": face, "data-repeats": `die ${face}` }, String(face));
  const element = h(
    "div",
    { class: "dice-form stack close" },
    hint && h("p", { class: "small muted" }, capital(hint)),
    prompt,
    h("div", { class: "dice-keys", role: "group", "aria-label": "The die shows" }, FACES.map(key)),
    h("div", { class: "dice-line" }, thrown, back),
  );
  takeKeys(element, enter, takeBack);
  draw();
  return { element, answer: () => faces, fill: (rolled) => (([faces, suggested] = [[...rolled], true]), draw()) };
}

let leaving; // only the latest form takes keys

/** They work wherever the keyboard is, but in a field. A space between two faces presses no button. */
function takeKeys(element, enter, takeBack) {
  let typing = false;
  function onkeydown(event) {
    const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
    const elsewhere = target.closest?.("input:not([type=checkbox], [type=radio]), select, textarea, dialog");
    if (elsewhere || ctrlKey || metaKey || altKey || repeat || !element.offsetParent) return;
    if (FACES.includes(Number(key))) enter(Number(key));
    else if (key === "Backspace") takeBack();
    else if (!(typing && key === " ")) return void (typing = false);
    typing = true;
    event.preventDefault();
  }
  leaving?.abort();
  leaving = new AbortController();
  addEventListener("keydown", onkeydown, { signal: leaving.signal });
}
