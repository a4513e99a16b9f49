// Asking the lab a question.

import { Refusal, post } from "../lib/api.js";
import { inOrder } from "../lib/choices.js";
import { button, freshId } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { message } from "../lib/messages.js";
import { capital } from "../lib/words.js";
import { card } from "./card.js";
import { KINDS, keep, questionOf } from "./draft.js";
import { runSettingsForm } from "./run-settings.js";
import { priceForm } from "./price-form.js";
import { scenarioForm } from "./scenario-form.js";

/** `started` is told of each new job. */
export async function questionForm(draft, started) {
  const refusal = h("div", { role: "alert" });
  function changed() {
    fill(refusal);
    keep(draft);
  }
  const [scenario, price, runSettings] = await Promise.all([
    scenarioForm(draft, changed),
    priceForm(draft, changed),
    runSettingsForm(draft.effort, changed),
  ]);

  function showKind(kind) {
    draft.kind = kind;
    scenario.hidden = kind === "price";
    price.hidden = kind !== "price";
    scenario.showKind();
    changed();
  }

  async function run() {
    try {
      fill(refusal);
      const question = await inOrder(() => (refuseUnreadable(form), questionOf(draft)));
      await started(await post("jobs", question));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(refusal, message("problem", capital(error.message.replace(`${draft.kind}, `, ""))));
    }
  }

  showKind(draft.kind);
  const go = h("div", { class: "stack close lab-go" }, refusal, button("Run", run, { class: "primary" }));
  const form = h("div", { class: "stack" }, card("Question", kinds(draft.kind, showKind)), scenario, price, runSettings, go);
  return form;
}

/** A browser reports such a box as empty, and the run would use its default. */
function refuseUnreadable(form) {
  const box = [...form.querySelectorAll("input")].find((each) => each.validity.badInput && !each.closest("[hidden]"));
  if (!box) return;
  box.focus();
  throw new Refusal(422, { message: `${box.ariaLabel ?? box.labels[0].textContent} is not a number. Mend it, or empty the box.` });
}

function kinds(chosen, change) {
  const name = freshId();
  const option = ([kind, { title, about }]) =>
    h(
      "label",
      h("input", { type: "radio", name, checked: kind === chosen, onchange: () => change(kind) }),
      h("span", h("strong", title), " ", h("span", { class: "small muted" }, about)),
    );
  return h(
    "div",
    { class: "lab-kinds", role: "radiogroup", "aria-label": "Question" },
    Object.entries(KINDS).map(option),
  );
}
