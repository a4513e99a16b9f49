// The lab: #/lab asks questions and lists the runs, and #/lab/<id> shows one run.

import { draftFor } from "../lab/draft.js";
import { questionForm } from "../lab/form.js";
import { runList } from "../lab/runs.js";
import { get } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";

export default async function lab({ parts: [id], query, signal }) {
  if (id) return oneRun(id, signal);
  const [draft, runs] = await Promise.all([draftFor(query), runList(() => get("jobs"), signal)]);
  const form = await questionForm(draft, runs.started);
  // The draft now holds what the address asked for, and a reload must not undo later edits.
  if (!signal.aborted) history.replaceState(null, "", "#/lab");
  return h(
    "div",
    { class: "stack lab" },
    h(
      "div",
      { class: "heading" },
      h("h1", "Lab"),
      button("Go to the runs", () => runs.focus(), { class: "quiet lab-jump" }),
    ),
    h(
      "div",
      { class: "split" },
      form,
      h("section", { class: "stack close lab-runs", "aria-label": "Runs" }, h("h2", "Runs"), runs),
    ),
  );
}

async function oneRun(id, signal) {
  const go = (address) => signal.aborted || (location.hash = address);
  const on = { started: (job) => go(`#/lab/${job.id}`), deleted: () => go("#/lab") };
  const run = await runList(async () => [await get(`jobs/${encodeURIComponent(id)}`)], signal, on);
  return h(
    "div",
    { class: "stack lab lab-one" },
    h("div", { class: "heading" }, h("h1", `Run ${id}`), h("a", { href: "#/lab" }, "All runs")),
    run,
  );
}
