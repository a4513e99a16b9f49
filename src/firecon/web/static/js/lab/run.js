// One run: how far it has got, what it found, and what can be done with it.

import { get, post, send } from "../lib/api.js";
import { button, freshId } from "../lib/controls.js";
import { focusOn, h, refill } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { dialog, message } from "../lib/messages.js";
import { GAMES } from "../lib/games.js";
import { capital, figure, when } from "../lib/words.js";
import { KINDS } from "./draft.js";

const STATES = {
  queued: ["Waiting", ""],
  running: ["Running", "warn"],
  finished: ["Finished", "good"],
  stopped: ["Stopped", ""],
  failed: ["Failed", "bad"],
};

export const isLive = ({ state }) => state === "queued" || state === "running";

/** The element has `show(job)`. It tells `on` when the job is `changed` or `deleted`, or another is `started`. */
export function runCard(on) {
  const id = freshId();
  const [bar, count] = [h("progress", { "aria-label": "Progress" }), h("p", { class: "small muted" })];
  const element = h("article", { class: "card stack close run", "aria-labelledby": id, tabindex: -1 });
  let drawn;

  element.show = ({ progress, ...job }) => {
    showProgress(bar, count, progress, job);
    // Progress alone draws nothing again, so that no button moves from under a click.
    if (drawn === (drawn = JSON.stringify(job))) return;
    const focused = element.contains(document.activeElement);
    const [state, tone] = STATES[job.state];
    refill(
      element,
      h(
        "div",
        { class: "heading" },
        h("p", { class: "small muted" }, kindOf(job)),
        h("span", { class: `badge ${tone}` }, state),
      ),
      h("h3", { id }, h("a", { href: `#/lab/${job.id}`, "data-focus": "title" }, capital(job.title))),
      job.state === "running" && [bar, count],
      job.verdict && h("p", { class: "run-verdict" }, job.verdict),
      job.state === "failed" ? message("problem", job.note) : !isLive(job) && job.note && message("notice", job.note),
      cautions(job.cautions),
      job.effort && h("p", { class: "small muted" }, job.effort),
      actions(job, on),
    );
    if (focused && !element.contains(document.activeElement)) focusOn(element, "title");
  };
  return element;
}

const kindOf = (job) => [KINDS[job.kind]?.title ?? capital(job.kind), GAMES[job.game], when(job.asked)].join(" · ");

function showProgress(bar, count, progress, { verdict, note }) {
  const fighting = progress && !verdict && !note;
  if (fighting) Object.assign(bar, { max: progress.expected, value: progress.done });
  else bar.removeAttribute("value");
  const waiting = verdict ? "Writing the report…" : note ? "Stopping…" : "Starting…";
  count.textContent = fighting
    ? `Stage ${progress.stage}: ${figure(progress.done)} of ${figure(progress.expected)} battles`
    : waiting;
}

function cautions(texts) {
  const [first, ...rest] = texts.map((text) =>
    h("p", { class: "message notice small" }, h("strong", "Caution: "), text),
  );
  if (rest.length < 2) return [first, rest];
  return [
    first,
    h(
      "details",
      h("summary", { class: "small" }, `${rest.length} more cautions`),
      h("div", { class: "stack close" }, rest),
    ),
  ];
}

function actions(job, on) {
  const action = (label, work, kind = "") => button(label, work, { class: kind, "data-focus": label });
  const save = (address, ending) => async () =>
    download(job.title, ending, await (await send("GET", `..${address}`)).blob());
  const cancel = async () => on.changed(await post(`jobs/${job.id}/cancel`));
  if (isLive(job)) return !job.verdict && !job.note && h("div", action("Cancel", cancel));

  async function again() {
    const { question } = await get(`jobs/${job.id}`);
    // The same seed would only give the same answer.
    await on.started(await post("jobs", { ...question, seed: question.seed + (job.state === "finished" ? 1 : 0) }));
  }
  return [
    job.csv &&
      h(
        "div",
        { class: "row" },
        job.report &&
          h("a", { class: "button primary", href: job.report, target: "_blank", rel: "noopener" }, "Open report"),
        job.report && action("Save report", save(job.report, "html")),
        action("Save CSV", save(job.csv, "csv")),
      ),
    h(
      "div",
      { class: "row run-more" },
      action(job.state === "finished" ? "Run again with new dice" : "Run again", again, "quiet"),
      h("a", { href: `#/lab?like=${job.id}` }, "Change the question"),
      action("Delete", () => confirmDeletion(job, on), "quiet"),
    ),
  ];
}

function confirmDeletion(job, on) {
  async function remove() {
    await send("DELETE", `jobs/${job.id}`);
    box.close();
    await on.deleted();
  }
  const box = dialog(
    "Delete this run?",
    h("p", `${job.title} will be lost, with its report.`),
    h("div", button("Delete run", remove, { class: "primary" })),
  );
}
