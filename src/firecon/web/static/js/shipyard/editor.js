// What the ship, fleet and missile pages share: a form, the rules in force, and a live verdict.

import { getOnce, inTurn, post } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, focusOn, h, refill } from "../lib/dom.js";
import { message, notices, problems, toast } from "../lib/messages.js";
import { counted } from "../lib/words.js";
import { rulesInForce, switchInForce } from "../parts/in-force.js";
import { inForcePicker } from "../parts/rules-picker.js";
import { Draft } from "./draft.js";

/**
 * A page extends this with `route`, `design`, `form()`, `figures(answer)` and `results(answer)`,
 * and may replace `title`, `trail`, `actions()` and `asked()`.
 */
export class Editor {
  #heading = h("h1");
  #totals = h("div", { class: "totals" });
  #form = h("div", { class: "stack" });
  #messages = h("div", { class: "stack close", tabindex: -1 });
  #results = h("div", { class: "stack" });
  #answer; // the latest appraisal

  constructor(item, signal) {
    Object.assign(this, { item, signal });
    this.draft = new Draft(item, signal, () => this.#show(true));
  }

  get rules() {
    return rulesInForce(this.item.game);
  }

  get title() {
    return String(this.design.name || "Unnamed");
  }
  trail = [];
  actions = () => [];
  asked = () => ({});

  async open() {
    this.terms = (await getOnce("shipyard/games"))[this.item.game];
    const picker = await inForcePicker(this.item.game, this.signal, () => this.#takeRules());
    await this.#takeRules();
    const trail = [h("a", { href: "#/shipyard" }, "Shipyard"), ...this.trail].map((link) => [link, " / "]);
    return h(
      "div",
      { class: "stack design-editor" },
      h("div", { class: "heading" }, h("div", h("p", { class: "small" }, trail), this.#heading), h("div", { class: "row" }, this.draft.tools, this.actions())),
      this.#totals,
      h("div", { class: "split" }, h("div", { class: "stack" }, picker, this.#form), h("div", { class: "stack appraisal" }, this.#messages, this.#results)),
    );
  }

  /** `redraw` is true if the form's shape has changed, or the name of the control to go to. */
  changed(redraw) {
    this.draft.edited();
    this.#show(redraw);
  }

  /** The lab takes designs from the library. */
  toLab = (key) => this.draft.leaveFor((id) => `#/lab?${key}=${id}`);

  isOn = (rule) => this.rules.rules.includes(rule);

  switchOn(rule) {
    switchInForce(this.item.game, rule, true);
    toast(`${rule} is now on.`);
  }

  /** What the server makes of the design as it now stands. */
  async appraisal() {
    await this.#appraise();
    return this.#answer;
  }

  async #takeRules() {
    await this.#loadParts();
    await this.#show(true);
  }

  /** Rules that cannot be played must not lock the form. The verdict says what is wrong. */
  #loadParts = inTurn(async () => {
    const under = (rules) => post("shipyard/parts", { game: this.item.game, rules });
    this.parts = await under(this.rules).catch(() => under({}));
  });

  #show(redraw) {
    fill(this.#heading, this.title);
    if (redraw) refill(this.#form, this.form());
    if (typeof redraw === "string") focusOn(this.#form, redraw);
    return this.#appraise();
  }

  #appraise = inTurn(async () => {
    const body = { design: this.design, rules: this.rules, ...this.asked() };
    const answer = await post(`shipyard/${this.route}`, body).catch((fault) => ({ fault, rules_wanted: [] }));
    const { report, fault } = (this.#answer = answer);
    fill(
      this.#messages,
      fault && message("problem", fault.message),
      problems(report?.problems ?? []),
      notices(report?.notices ?? []),
      answer.rules_wanted.map((rule) => h("div", button(`Switch on ${rule}`, () => this.switchOn(rule), { class: "primary" }))),
    );
    refill(this.#totals, figures(this.figures(answer)), this.#verdict(answer));
    this.#mark(fault?.place ?? []);
    this.#results.classList.toggle("stale", !report);
    if (report) fill(this.#results, this.results(answer), h("p", { class: "small muted" }, `Rules: ${report.run_with.rules}.`));
    this.appraised?.(answer, this.#form);
  });

  #verdict({ report }) {
    const count = report?.problems.length;
    const [kind, words] = !report ? ["warn", "… Unfinished"] : count ? ["bad", `✕ ${counted(count, "problem")}`] : ["good", "✓ Legal"];
    const more = report?.notices?.length ? `, ${counted(report.notices.length, "notice")}` : "";
    if (!this.#messages.children.length) return h("span", { class: `badge ${kind}` }, words);
    return button(words + more, () => this.#messages.focus(), { class: `badge ${kind}`, "data-focus": "verdict" });
  }

  /** Mark the control that is nearest to the fault. */
  #mark(place) {
    const controls = [...this.#form.querySelectorAll("[data-focus]")];
    const paths = place.map((_, n) => place.slice(0, n + 1).join(" ")).reverse();
    const atFault = paths.map((path) => controls.find(({ dataset }) => dataset.focus === path)).find(Boolean);
    for (const control of controls) control.ariaInvalid = control === atFault ? "true" : null;
  }
}

function figures(pairs) {
  const shown = pairs.filter(Boolean).map(([name, value]) => h("div", h("dt", name), h("dd", value ?? "–")));
  return h("dl", { class: "figures", "aria-live": "polite" }, shown);
}
