// Real dice: a handful, and then the rerolls that it earned. The last die sends the roll.
// Dice that are entered while it is on its way are the start of the next.

import { fill, h } from "../../lib/dom.js";
import { toast } from "../../lib/messages.js";
import { capital, counted } from "../../lib/words.js";

const FACES = [1, 2, 3, 4, 5, 6];

export default function form({ dice, hint }, context) {
  let [faces, ahead] = [[], []];
  let [suggested, sending] = [false, false];
  const prompt = h("p", { class: "dice-prompt", role: "status" });
  const thrown = h("ol", { class: "dice-thrown", "aria-label": "Dice so far" });

  /** A place for every die that is known to be wanted. */
  function places() {
    const all = [...dice];
    faces.forEach((face, n) => face === all[n].again_on && all.push({ ...all[n], reroll: true }));
    return all;
  }

  const isWhole = () => faces.length === places().length;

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
    fill(thrown, all.map(place), ahead.map((face) => h("li", { class: "ahead", title: "For the next roll" }, face)));
    back.disabled = (sending ? ahead : faces).length === 0;
  }

  async function enter(face) {
    if (suggested) [faces, suggested] = [[], false]; // real dice take the place of firecon's
    (isWhole() ? ahead : faces).push(face);
    const sends = isWhole() && !sending;
    if (!sending) context.changed();
    sending ||= sends;
    draw();
    if (!sends) return;
    try {
      await context.submit();
    } finally {
      sending = false;
      draw();
    }
  }

  function takeBack() {
    if (back.disabled) return;
    (ahead.length ? ahead : faces).pop();
    suggested = false;
    draw();
    context.changed();
  }

  /** A draft may be of a roll that has since lost some dice. */
  function put(rolled) {
    if (sending) return;
    [faces, ahead] = [[], []];
    for (const face of rolled) if (!isWhole()) faces.push(face);
    suggested = isWhole();
    draw();
  }

  function handOn(next) {
    if (next?.enter) ahead.forEach(next.enter);
    else if (ahead.length) toast(`That roll needed no more dice, so ${ahead.join(", ")} went unused.`);
  }

  /** It acts as it goes down, for the next roll's keys may have replaced it by the time that it is let go. */
  function key(face) {
    const onmousedown = ({ detail, button }) => detail > 0 && button === 0 && enter(face);
    const onclick = ({ detail }) => detail === 0 && enter(face); // by the keyboard
    return h("button", { type: "button", onmousedown, onclick, "aria-keyshortcuts": face, "data-repeats": `die ${face}` }, String(face));
  }

  const back = h("button", { type: "button", class: "quiet", onclick: takeBack, "aria-keyshortcuts": "Backspace" }, "Take back");
  const element = h(
    "div",
    { class: "dice-form stack close" },
    h("div", { class: "dice-keys", role: "group", "aria-label": "The die shows" }, FACES.map(key)),
    hint && h("p", { class: "small muted" }, capital(hint)),
    prompt,
    h("div", { class: "dice-line" }, thrown, back),
  );
  takeKeys(element, enter, takeBack);
  draw();
  return { element, answer: () => [...faces], fill: put, enter, handOn };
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
