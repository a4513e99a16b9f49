// The runs that are kept, followed for as long as any is live.

import { inTurn } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { message } from "../lib/messages.js";
import { isLive, runCard } from "./run.js";

const POLL_MS = 500;
const RETRY_MS = 3000;

/** `fetchJobs` gives those to show. `on` may replace what happens when one is `started` or `deleted`. */
export async function runList(fetchJobs, signal, on = {}) {
  const cards = new Map();
  const list = h("div", { class: "stack" });
  const none = h("p", { class: "empty" }, "No runs yet. Set up a question, and press Run.");
  const trouble = h("div", { hidden: true });
  const spoken = h("p", { class: "unseen", role: "status" });
  const element = h("div", { class: "stack", tabindex: -1 }, trouble, none, list, spoken);
  let live = [];
  let timer;

  function show(jobs) {
    for (const [id, card] of cards) {
      if (!jobs.some((job) => job.id === id)) cards.delete(id, card.remove());
    }
    for (const job of jobs.toReversed()) {
      if (!cards.has(job.id)) list.prepend(cards.set(job.id, runCard(handlers)).get(job.id));
      cards.get(job.id).show(job);
      if (live.includes(job.id) && !isLive(job)) spoken.textContent = `A run has ended. ${job.title}`;
    }
    live = jobs.filter(isLive).map((job) => job.id);
    none.hidden = jobs.length > 0;
    trouble.hidden = true;
    if (live.length) timer = setTimeout(refresh, POLL_MS);
  }

  const refresh = inTurn(async () => {
    clearTimeout(timer);
    if (signal.aborted) return;
    await fetchJobs().then(show, (error) => {
      trouble.replaceChildren(message("problem", error.message));
      trouble.hidden = false;
      timer = setTimeout(refresh, RETRY_MS);
    });
  });

  const handlers = {
    changed: refresh,
    started: async ({ id }) => (await refresh(), cards.get(id)?.focus()),
    deleted: async () => (await refresh(), element.focus({ preventScroll: true })),
    ...on,
  };
  element.started = handlers.started;
  show(await fetchJobs());
  return element;
}
