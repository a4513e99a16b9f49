// Items against targets: a card for each target, with a button for each item that shows its odds.

import { fill, h } from "../../lib/dom.js";
import { capital, counted } from "../../lib/words.js";
import { Allotment } from "./allotment.js";

export default function form(question, context) {
  const { items, targets, piece: subject } = question;
  const allotment = new Allotment(question);
  const painters = []; // each brings one control up to date
  const isHelper = ([item]) => items[item].helper;
  const plain = (attributes, ...label) => h("button", { type: "button", ...attributes }, label);
  const firstChosen = () => targets.findIndex((_, target) => allotment.on(target).length);
  const showRanges = (target) => subject && context.focus(subject, targets[target]?.piece);

  function change(target, act) {
    act();
    showRanges(allotment.on(target).length || firstChosen() < 0 ? target : firstChosen());
    show();
    context.changed();
  }

  const titleOf = (alike) => (alike.length > 1 ? items[alike[0]].group : items[alike[0]].name);

  /** What may not go to a target, in one line for each rule that says so. It opens to give the reasons. */
  function bans(cells, sets) {
    const rules = new Set(sets.map(([item]) => cells[item].rule));
    return [...rules].map((rule) => {
      const barred = sets.filter(([item]) => cells[item].rule === rule);
      const names = barred.map((alike) => `${titleOf(alike)}${alike.length > 1 ? ` ×${alike.length}` : ""}`);
      return h("details", { class: "ask-ban" },
        h("summary", `Not ${names.join(", ")}`, rule && [" ", h("b", rule)]),
        barred.map(([item]) => h("p", cells[item].refusal)));
    });
  }

  function chip(target, alike) {
    const cell = targets[target].cells[alike[0]];
    const title = capital(titleOf(alike));
    const words = cell.odds ? `${cell.odds.words}${alike.length > 1 ? " each" : ""}` : cell.note;
    const count = h("b");
    const more = plain({ onclick: () => change(target, () => allotment.more(target, alike)) },
      h("span", title, count), h("small", words));
    const onclick = () => change(target, () => allotment.fewer(target, alike));
    const fewer = alike.length > 1 && plain({ "aria-label": `One fewer: ${title}`, onclick }, "−");
    painters.push(() => {
      const given = allotment.on(target, alike).length;
      more.setAttribute("aria-pressed", given > 0);
      if (fewer) (fill(count, ` ${given}/${alike.length}`), fewer.setAttribute("aria-disabled", !given));
    });
    return h("span", { class: "ask-chip" }, more, fewer);
  }

  function card({ name, note, takes, cells }, target) {
    const isBarred = ([item]) => Boolean(cells[item].refusal);
    const shown = (sets) => [
      sets.filter((alike) => !isBarred(alike)).map((alike) => chip(target, alike)),
      bans(cells, sets.filter(isBarred)),
    ];
    const onclick = () => change(target, () => allotment.aim(target) || allotment.clear(target));
    const head = plain({ class: "ask-aim", disabled: !takes.length, onclick },
      h("strong", capital(name)), h("small", note));
    const element = h("div", { class: "ask-target", role: "group", "aria-label": name }, head,
      h("div", { class: "ask-chips" }, shown(allotment.alike.filter((alike) => !isHelper(alike)))),
      h("div", { class: "ask-chips ask-helpers" }, shown(allotment.alike.filter(isHelper))));
    painters.push(() => head.setAttribute("aria-pressed", allotment.on(target).length > 0));
    return element;
  }

  function show() {
    for (const paint of painters) paint();
    const used = (target) => allotment.on(target).filter((item) => !items[item].helper);
    const links = targets.flatMap(({ piece }, target) => {
      const sources = subject ? [subject] : used(target).map((item) => items[item].piece);
      const label = subject && used(target).length > 1 ? `×${used(target).length}` : undefined;
      return piece && used(target).length ? sources.map((from) => ({ from, to: piece, label })) : [];
    });
    context.draw({ links });
  }

  context.listen({
    click(at, piece) {
      const mine = targets.flatMap((each, target) => (piece && each.piece === piece && each.takes.length ? target : []));
      const target = mine.find((each) => allotment.on(each).length) ?? mine[0];
      if (target === undefined) return false;
      change(target, () => allotment.aim(target));
      cards[target].scrollIntoView({ block: "nearest" });
      return true;
    },
  });

  const cards = targets.map(card);
  const inReach = (wanted) => cards.filter((_, target) => targets[target].takes.length > 0 === wanted);
  const byHand = h("input", { type: "checkbox", onchange: () => element.classList.toggle("is-by-hand", byHand.checked) });
  const element = h("div", { class: `ask-allot ${allotment.alike.length === 1 ? "is-simple" : ""}` },
    h("p", { class: "muted small" }, `Click a target to give it ${question.one_by_one ? "one more" : "all it can take"}.`),
    inReach(true),
    inReach(false).length > 0 &&
      h("details",
        h("summary", { class: "small" }, `${counted(inReach(false).length, "other")} out of reach`),
        inReach(false)),
    items.some(({ helper }) => helper) && h("label", { class: "tick small" }, byHand, question.by_hand));
  show();
  showRanges(firstChosen());
  return {
    element,
    answer: () => allotment.answer,
    fill(answer) {
      allotment.fill(answer);
      show();
      showRanges(firstChosen());
      cards[firstChosen()]?.scrollIntoView({ block: "nearest" });
    },
  };
}
