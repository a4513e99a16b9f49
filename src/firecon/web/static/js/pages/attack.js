// Resolving one attack, beside a real table.

import { aimingForm } from "../attack/aiming.js";
import { Engagement, ROLES } from "../attack/engagement.js";
import { rollingCard } from "../attack/rolling.js";
import { sheetCard } from "../attack/sheets.js";
import { Refusal, inTurn, post } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { message, notices } from "../lib/messages.js";
import { capital } from "../lib/words.js";
import { gameInForce, gameSwitcher } from "../parts/in-force.js";
import { shipOptions } from "../parts/library.js";
import { inForcePicker } from "../parts/rules-picker.js";

export default async function page({ signal }) {
  const body = h("div");
  const show = async (game) => {
    const contents = await screenFor(game, signal);
    if (game === gameInForce()) fill(body, contents);
  };
  await show(gameInForce());
  return h("div", { class: "stack attack" }, h("div", { class: "heading" }, h("h1", "Resolve an attack"), gameSwitcher(show)), body);
}

async function screenFor(game, signal) {
  const options = await shipOptions(game);
  const engagement = new Engagement(game, options);
  const outlook = h("div", { class: "stack close", role: "status" });
  const form = aimingForm(engagement, options, outlook, changed);
  const result = rollingCard(progress, changed);
  const sheets = Object.fromEntries(ROLES.map((role) => [role, sheetCard(role, (marks) => mark(role, marks))]));

  const weigh = inTurn(async () => {
    undo.disabled = !engagement.canUndo;
    try {
      if (!(engagement.range > 0)) throw new Refusal(422, { message: "Give a range above 0." });
      const prospect = await post("attack/prospect", await engagement.body());
      form.show(prospect);
      showSheets(prospect);
      const odds = ({ title, words }) => h("p", h("strong", `${capital(title)}: `), words);
      fill(outlook, prospect.odds.map(odds), notices(prospect.notices));
      for (const each of fire) each.disabled = !prospect.weapons.some(({ fires }) => fires);
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault;
      refuse(fault);
    }
  });

  /** Marks stop fitting a ship if its design or the rules change. */
  function refuse({ message: words, place: [role, key] }) {
    fill(outlook, message("problem", words, key === "marks" && button("Reset its damage", () => mark(role, {}))));
    for (const each of fire) each.disabled = true;
  }

  function showSheets(answer) {
    for (const role of ROLES) sheets[role].show(answer[role]);
  }

  function changed() {
    result.clear();
    return weigh();
  }

  function mark(role, marks) {
    engagement.mark({ [role]: marks });
    if (result.asks) result.clear();
    return weigh();
  }

  function progress(resolution) {
    showSheets(resolution);
    if (resolution.wanted) return;
    engagement.mark({ attacker: resolution.attacker.marks, target: resolution.target.marks });
    weigh();
  }

  const start = (roll) => async () => result.start(await engagement.body(), roll);
  const fire = [button("Roll", start(true), { class: "primary" }), button("Enter my dice", start(false))];
  const undo = button("Undo", () => (engagement.undo(), changed()), { title: "Take back the last attack or mark" });
  const rules = await inForcePicker(game, signal, changed);
  form.append(h("div", { class: "attack-buttons" }, fire, undo));
  await weigh();
  const mendAll = button("Reset every ship", () => (engagement.mendAll(), changed()), { class: "quiet" });
  return h(
    "div",
    { class: "split" },
    h("div", { class: "stack" }, rules, form),
    h("div", { class: "stack" }, result, sheets.target, sheets.attacker, h("div", mendAll)),
  );
}
