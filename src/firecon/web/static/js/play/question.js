// The question that a seat must answer: its form, the preview, and the buttons that send it.

import { Refusal, inTurn } from "../lib/api.js";
import { button, tickBox } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { remember, remembered } from "../lib/memory.js";
import { message } from "../lib/messages.js";
import { renew } from "../lib/stale-input.js";
import { Drafts, shapeOf } from "./drafts.js";
import { formFor } from "./forms/index.js";
import { previewOf } from "./preview.js";
import { isUnreached } from "./seat.js";

const ALWAYS = "always suggest";
const PASSES = ["Pass", "Pass the rest"];

/** `mapAccess` has focus(piece, target), draw(layer, marks) and listen(handlers), as screen.js gives them. */
export function questionPanel(seat, mapAccess, signal) {
  const title = h("h2", { tabindex: -1 });
  const body = h("div", { class: "play-form" });
  const outlook = h("div", { class: "play-preview", role: "status" });
  let asked = null; // the question in hand: { key, shape, form, edits, unlisten, suggesting, sending }
  let answered = null; // the form that was last sent, until the next is shown
  const drafts = new Drafts(seat);

  const preview = inTurn(async () => {
    const about = asked;
    if (!about?.form || about.sending) return;
    const shown = await seat.ask("preview", { answer: about.form.answer() }).catch(refused);
    if (about === asked) showPreview(shown, about.edits === 0);
  });

  function refused(error) {
    if (!(error instanceof Refusal)) throw error;
    return isUnreached(error) ? {} : { refusal: error.message, rule: error.rule };
  }

  function showPreview(shown, untouched) {
    fill(outlook, previewOf(shown, untouched));
    mapAccess.draw("preview", { paths: shown.paths?.map((points) => ({ points })), zones: shown.zones });
  }

  const draftOf = ({ shape, form }) => ({ shape, answer: form.answer(), after: seat.view.last_move });

  function edited(about) {
    about.edits++;
    if (!about.form) return;
    drafts.keep(draftOf(about));
    preview();
  }

  /** `confirmed` says that it is the form's answer, and sent by Confirm. An undo then brings it back. */
  async function move(path, keys, confirmed = false) {
    const about = asked;
    if (!about?.form || about.sending || element.hidden) return;
    about.sending = true;
    element.setAttribute("aria-busy", "true");
    try {
      await Promise.all([about.suggesting, seat.corrected]);
      if (about !== asked) return;
      const draft = structuredClone(draftOf(about));
      const accepted = () => {
        answered = about.form;
        if (confirmed) drafts.keep({ ...draft, sent: true });
        else drafts.drop(draft);
      };
      // The next question may read just as this one did.
      if ((await seat.move(path, keys(), accepted)) && about === asked) (drop(), show());
    } catch (error) {
      showPreview(refused(error));
    } finally {
      about.sending = false;
      if (about === asked) element.removeAttribute("aria-busy");
    }
  }

  const send = (confirmed) => move("answer", () => ({ answer: asked.form.answer() }), confirmed);
  const submit = () => send(true);

  /** It gives way to anything that the player has entered meanwhile. */
  async function suggest() {
    const about = asked;
    if (!about?.form) return;
    const { edits } = about;
    const take = ({ answer }) => {
      if (about !== asked || about.edits !== edits) return;
      about.form.fill(answer);
      edited(about);
    };
    const filled = seat.ask("suggestion").then(take);
    about.suggesting = filled.catch(() => {}); // whoever asked for it is told of a failure
    await filled;
  }

  function contextFor(about) {
    const whileAsked =
      (act) =>
      (...given) =>
        about === asked ? act(...given) : undefined;
    return {
      briefing: seat.briefing,
      get scene() {
        return seat.view.scene;
      },
      ask: seat.ask,
      changed: whileAsked(() => edited(about)),
      submit: whileAsked(() => send(false)),
      focus: whileAsked(mapAccess.focus),
      draw: whileAsked((marks) => mapAccess.draw("form", marks)),
      listen: whileAsked((handlers) => {
        about.unlisten?.();
        about.unlisten = mapAccess.listen(handlers);
      }),
    };
  }

  function drop() {
    asked?.unlisten?.();
    asked = null;
    mapAccess.draw("form", {});
    showPreview({});
  }

  /** A form is left as it is for as long as its question is. A new one starts from any draft that fits it. */
  async function show() {
    const { question, turn, step, last_move } = seat.view;
    const [key, shape] = [JSON.stringify([turn, step, question]), shapeOf(seat.view)];
    if (key === asked?.key) return void preview();
    drop();
    if (!question) return void (fill(body), handOn(null));
    const about = (asked = { key, shape, edits: 0 });
    element.setAttribute("aria-busy", "true");
    if (question.piece) mapAccess.focus(question.piece);
    const form = await formFor(question, contextFor(about)).catch(unloaded);
    if (about !== asked) return;
    const hadFocus = element.contains(document.activeElement) || document.activeElement.matches("body, main");
    fill(title, question.text);
    fill(body, form.element);
    body.parentElement.scrollTop = 0;
    (form.passes ?? PASSES).forEach((label, n) => (fill(passes[n], label).hidden = !question.may_pass || !label));
    about.form = form;
    const draft = drafts.find(shape, last_move);
    if (draft) (form.fill(draft.answer), edited(about));
    if (hadFocus) (title.focus({ preventScroll: true }), title.scrollIntoView({ block: "nearest" }));
    renew(document.body); // the buttons, Enter and the map now answer this question
    element.removeAttribute("aria-busy");
    handOn(form);
    if (about.edits === 0) await (remembered(ALWAYS) ? suggest() : preview());
  }

  function handOn(form) {
    const last = answered;
    answered = null;
    last?.handOn?.(form);
  }

  /** A browser never tries a module again once it has failed to load. */
  function unloaded(error) {
    fill(title, "Your move");
    fill(
      body,
      message(
        "problem",
        "This question could not be shown.",
        button("Reload", () => location.reload()),
      ),
    );
    throw error;
  }

  const plain = (label, onclick, attributes) => h("button", { type: "button", onclick, ...attributes }, label);
  const handOver = (label, to, hint, style) =>
    plain(label, () => move("handover", () => ({ to })), { title: hint, class: style });
  const confirm = plain("Confirm", submit, { class: "primary", "aria-keyshortcuts": "Enter", title: "Enter" });
  const passes = [
    handOver(PASSES[0], "pass-one", "Do nothing"),
    handOver(PASSES[1], "pass", "Do nothing, for this and every such question in this step"),
  ];
  const always = (on) => (remember(ALWAYS, on), on && suggest());
  const element = h(
    "section",
    { class: "play-question", "aria-label": "Your move" },
    h("div", { class: "play-asking" }, title, body),
    h(
      "div",
      { class: "play-answering" },
      outlook,
      h(
        "div",
        { class: "play-buttons" },
        confirm,
        button("Suggest", () => suggest().then(() => confirm.focus()), { title: "Fill in the captain's choice" }),
        passes,
      ),
      h(
        "div",
        { class: "play-extras small" },
        tickBox("Always suggest", remembered(ALWAYS, false), always),
        handOver(
          "Let the captain finish this step",
          "captain",
          "The computer answers for you until the step ends",
          "quiet",
        ),
      ),
    ),
  );
  confirmOnEnter(element, submit, signal);
  return { element, show };
}

/** Enter belongs to a control that the keyboard has gone to, but not to one that a click left the focus on. */
function confirmOnEnter(panel, submit, signal) {
  let clicked = null;
  const onkeydown = (event) => {
    const { key, target, defaultPrevented } = event;
    if (key === "Tab") clicked = null;
    if (key !== "Enter" || defaultPrevented) return;
    if (!panel.contains(target) && !target.matches("body, main, .map-surface")) return;
    if (target !== clicked && target.matches("button, a, summary, textarea")) return;
    event.preventDefault();
    submit();
  };
  panel.addEventListener("pointerdown", ({ target }) => (clicked = target.closest(".play-form button")));
  addEventListener("keydown", onkeydown, { signal });
}
