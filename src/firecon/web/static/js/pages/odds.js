// Exact odds, under the rules in force: #/odds/KIND?inputs.

import { Refusal, inTurn, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { changedFields, fromAddress, toAddress } from "../odds/address.js";
import { answerView } from "../odds/answer.js";
import { questionForm } from "../odds/form.js";
import { QUESTIONS, fieldsOf } from "../odds/questions.js";
import { gameInForce, putInForce, rulesInForce } from "../parts/in-force.js";
import { shipFor, shipOptions } from "../parts/library.js";
import { reachOf } from "../parts/range-chart.js";
import { inBrief, rulesPicker } from "../parts/rules-picker.js";

export default async function oddsPage({ parts, query, signal }) {
  const kind = parts[0] || Object.keys(QUESTIONS).find((key) => QUESTIONS[key].game === gameInForce());
  if (!Object.hasOwn(QUESTIONS, kind)) throw new Refusal(404, { message: "There are no such odds." });
  const question = QUESTIONS[kind];
  const { game } = question;
  const values = fromAddress(question, query);
  const shipFields = fieldsOf(question).filter(({ type }) => type === "ship");
  const ships = shipFields.length ? await shipOptions(game) : [];
  const answer = answerView(game);
  const form = questionForm(question, values, () => ask());

  const ask = inTurn(async () => {
    if (signal.aborted) return;
    const [rules, inputs] = [rulesInForce(game), { ...values }];
    try {
      const body = { ...inputs, rules };
      for (const { key } of shipFields) body[key] = await shipFor(inputs[key]);
      const reply = await post(`odds/${kind}`, body);
      answer.show({ ...reply, range: inputs.range_mu, asked: inWords(question, inputs, ships, rules) });
      if (reply.by_range.length) form.reach(reachOf(reply.by_range));
      form.blame([]);
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault;
      answer.refuse(fault);
      form.blame(fault.place);
    }
    if (!signal.aborted) toAddress(kind, question, inputs, signal);
  });

  const offer = inTurn(async () => {
    const choicesUnder = (rules) => post("odds/choices", { game, rules });
    // The answer explains a faulty rule set, and the form must still be there.
    form.offer({ ...(await choicesUnder(rulesInForce(game)).catch(() => choicesUnder({}))), ships });
    await ask();
  });

  function takeRules(ruleSet) {
    putInForce(game, ruleSet);
    offer();
  }

  const [picker] = await Promise.all([rulesPicker("Rules", game, rulesInForce(game), takeRules), offer()]);
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "heading" }, h("h1", `Odds: ${question.title}`), kinds(kind)),
    h("p", { class: "muted" }, question.about),
    h("div", { class: "split odds" }, h("div", { class: "stack" }, answer.brief, picker, form), answer),
  );
}

function kinds(current) {
  const link = ([kind, { title }]) =>
    h("a", { href: `#/odds/${kind}`, "aria-current": kind === current ? "page" : null }, title);
  return h("nav", { class: "odds-kinds", "aria-label": "Kinds of attack" }, Object.entries(QUESTIONS).map(link));
}

/** Enough to tell a pinned question by: its first field, its ships and range, and whatever was changed. */
function inWords(question, values, ships, rules) {
  const changed = changedFields(question, values);
  const telling = (spec, place) => !place || ["ship", "range"].includes(spec.type) || changed.includes(spec);
  const words = ({ key, label, type }) => {
    const ship = type === "ship" && ships.find(({ value }) => value === values[key]);
    return type === "flag" ? label : `${label}: ${ship?.label ?? values[key]}`;
  };
  const inputs = fieldsOf(question).filter(telling).filter(({ key }) => values[key] !== undefined);
  return [question.title, ...inputs.map(words), inBrief(rules)].join(" · ");
}
