// Resolving one attack, beside a real table.

import { aimingForm } from "../attack/aiming.js";
import { Engagement, ROLES } from "../attack/engagement.js";
import { rollingCard } from "../attack/rolling.js";
import { sheetCard } from "../attack/sheets.js";
import { Refusal, getOnce, inTurn, post } from "../lib/api.js";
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
  const [options, defaults] = await Promise.all([shipOptions(game), getOnce("play")]);
  const first = defaults[game]?.first_attack;
  if (!first) return message("notice", "This game cannot resolve an attack on its own.");
  const engagement = new Engagement(game, first, options);
  const outlook = h("div", { class: "stack close", role: "status" });
  const form = aimingForm(engagement, options, outlook, changed);
  const result = rollingCard(progress, changed);
  const marking = {
    mark: (ship, key, value) => remark(ship, { ...engagement.marks(ship), [key]: value }),
    reset: (ship) => remark(ship, {}),
  };
  const sheets = Object.fromEntries(ROLES.map((role) => [role, sheetCard(role, marking)]));

  const weigh = inTurn(async () => {
    const { ships } = engagement;
    try {
      if (!(engagement.range > 0)) throw new Refusal(422, { message: "Give a range above 0." });
      const prospect = await post("attack/prospect", await engagement.body());
      form.show(prospect);
      if (!result.isUnderWay()) showSheets(ships, prospect);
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
    fill(outlook, message("problem", words, key === "marks" && button("Reset its damage", () => marking.reset(engagement[role]))));
    for (const each of fire) each.disabled = true;
  }

  function showSheets(ships, answer) {
    for (const role of ROLES) sheets[role].show(ships[role], answer[role]);
  }

  /** An attack counts whole or not at all, so until its last die the sheets take no marks. */
  function offerControls() {
    for (const role of ROLES) sheets[role].inert = result.isUnderWay();
    undo.disabled = !engagement.canUndo && !result.isUnderWay();
  }

  function refresh() {
    offerControls();
    return weigh();
  }

  function changed() {
    result.clear();
    return refresh();
  }

  function remark(ship, marks) {
    engagement.mark([ship, marks]);
    return refresh();
  }

  function progress(resolution) {
    showSheets(engagement.ships, resolution);
    if (resolution.wanted) return;
    engagement.mark(...ROLES.map((role) => [engagement[role], resolution[role].marks]));
    refresh();
  }

  function takeBack() {
    if (!result.isUnderWay()) engagement.undo();
    return changed();
  }

  const start = (roll) => () => {
    const begun = result.start(engagement.body(), roll);
    offerControls();
    return begun;
  };
  const fire = [button("Roll", start(true), { class: "primary" }), button("Enter my dice", start(false))];
  const undo = button("Undo", takeBack, { title: "Take back the last attack or mark" });
  const rules = await inForcePicker(game, signal, changed);
  form.append(h("div", { class: "attack-buttons" }, fire, undo));
  await refresh();
  const mendAll = button("Reset every ship", () => (engagement.mendAll(), changed()), { class: "quiet" });
  return h(
    "div",
    { class: "split" },
    h("div", { class: "stack" }, rules, form),
    h("div", { class: "stack" }, result, sheets.target, sheets.attacker, h("div", mendAll)),
  );
}
