// Telling the user things.

import { h } from "./dom.js";
import { renew } from "./stale-input.js";
import { capital } from "./words.js";

const TOAST_SECONDS = 7;
const MOST_IN_VIEW = 2;

/** `kind` is "problem" or "notice". */
export function message(kind, text, ...actions) {
  return h("p", { class: `message ${kind}` }, h("strong", `${capital(kind)}: `), text, actions);
}

export const problems = (texts) => several("problem", texts);
export const notices = (texts) => several("notice", texts);

function several(kind, texts) {
  const all = texts.map((text) => message(kind, text));
  if (all.length <= MOST_IN_VIEW + 1) return all;
  const rest = all.splice(MOST_IN_VIEW);
  return [...all, h("details", h("summary", `${rest.length} more ${kind}s`), h("div", { class: "stack close" }, rest))];
}

/** It stays for as long as the pointer or the keyboard is on it. The next replaces it, unless it has an `action`. */
export function toast(text, action) {
  const element = h("div", { class: "toast" }, h("span", text), action);
  const leave = () => (element.matches(":hover, :focus-within") ? wait() : element.remove());
  const wait = () => setTimeout(leave, TOAST_SECONDS * 1000);
  action?.addEventListener("click", () => element.remove());
  const toasts = document.getElementById("toasts");
  for (const other of toasts.querySelectorAll(".toast:not(:has(button))")) other.remove();
  toasts.append(element);
  toasts.scrollTop = toasts.scrollHeight;
  wait();
}

/** Open a dialog, and return it. */
export function dialog(title, ...contents) {
  const close = h("button", { type: "button", class: "quiet", onclick: () => box.close() }, "Close");
  const box = h(
    "dialog",
    { "aria-label": title, onclose: () => box.remove() },
    h("div", { class: "stack" }, h("div", { class: "heading" }, h("h2", title), close), contents),
  );
  document.body.append(box);
  box.showModal();
  renew(box);
  return box;
}
