// Exact odds, under the rules in force: #/odds/KIND?inputs.

import { Refusal, inTurn, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { fromAddress, toAddress } from "../odds/address.js";
import { answerView } from "../odds/answer.js";
import { questionForm } from "../odds/form.js";
import { fieldsOf, questions } from "../odds/questions.js";
import { gameInForce, rulesInForce } from "../parts/in-force.js";
import { shipFor, shipOptions } from "../parts/library.js";
import { reachOf } from "../parts/range-chart.js";
import { inForcePicker } from "../parts/rules-picker.js";

export default async function oddsPage({ parts, query, signal }) {
  const all = await questions();
  const kind = parts[0] || (Object.keys(all).find((key) => all[key].game === gameInForce()) ?? Object.keys(all)[0]);
  if (!Object.hasOwn(all, kind)) throw new Refusal(404, { message: "There are no such odds." });
  const question = all[kind];
  const { game } = question;
  const values = fromAddress(question, query);
  const shipFields = fieldsOf(question).filter(({ type }) => type === "design");
  const range = fieldsOf(question).find(({ type }) => type === "range");
  const ships = shipFields.length ? await shipOptions(game) : [];
  const answer = answerView(question, signal);
  const form = questionForm(question, values, () => (toAddress(kind, question, values, signal), ask()));

  const ask = inTurn(async () => {
    if (signal.aborted) return;
    const [rules, inputs] = [rulesInForce(game), { ...values }];
    try {
      const body = { ...inputs, rules };
      for (const { key } of shipFields) body[key] = await shipFor(inputs[key]);
      for (const { key, joins } of fieldsOf(question).filter((field) => field.joins)) {
        body[joins] = [inputs[joins], ...inputs[key]];
        delete body[key];
      }
      const reply = await post(`odds/${kind}`, body);
      answer.show({ ...reply, range: inputs[range?.key], asked: inWords(question, inputs, ships) });
      if (range && reply.by_range.length) form.reach(reachOf(reply.by_range));
      form.blame([]);
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault;
      answer.refuse(fault);
      form.blame(fault.place);
    }
  });

  const offer = inTurn(async () => {
    const choicesUnder = (rules) => post("odds/choices", { game, rules });
    // The answer explains a faulty rule set, and the form must still be there.
    form.offer(await choicesUnder(rulesInForce(game)).catch(() => choicesUnder({})), ships);
    await ask();
  });

  const picker = await inForcePicker(game, signal, offer);
  await offer();
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "heading" }, h("h1", `Odds: ${question.title}`), kinds(all, kind)),
    h("p", { class: "muted" }, question.about),
    h("div", { class: "split odds" }, h("div", { class: "stack" }, answer.brief, picker, form), answer),
  );
}

function kinds(all, current) {
  const link = ([kind, { title }]) =>
    h("a", { href: `#/odds/${kind}`, "aria-current": kind === current ? "page" : null }, title);
  return h("nav", { class: "odds-kinds", "aria-label": "Kinds of attack" }, Object.entries(all).map(link));
}

/** Every input of a question. The answer names its own rules. */
function inWords(question, values, ships) {
  function words({ key, label, type, blank }) {
    const value = values[key];
    if (type === "flag") return value && label;
    const ship = type === "design" && ships.find((each) => each.value === value);
    const shown = ship?.label ?? (Array.isArray(value) ? value.join(", ") || "none" : (value ?? blank));
    return shown !== undefined && `${label}: ${shown}`;
  }
  return [question.title, ...fieldsOf(question).map(words)].filter(Boolean).join(" · ");
}
