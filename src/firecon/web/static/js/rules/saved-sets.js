// The set in force, and the saved ones.

import { inTurn } from "../lib/api.js";
import { inOrder } from "../lib/choices.js";
import { button, field, textBox } from "../lib/controls.js";
import { fill, focusOn, h, refill } from "../lib/dom.js";
import { toast } from "../lib/messages.js";
import { when } from "../lib/words.js";
import { importDialog } from "../parts/importing.js";
import { followLabel, labelOf, openInForce, relabel, replaceInForce, rulesInForce } from "../parts/in-force.js";
import { deleteItem, itemOf, saveNamed, saved } from "../parts/library.js";
import { writeItem } from "../parts/saving.js";
import { contents } from "./contents.js";
import { verdictOn } from "./draft.js";
import { pasteDialog, shareDialog } from "./sharing.js";
import { same, sameRules } from "./values.js";

const KIND = "rule set";

const labelFor = ({ id, revision, name }) => ({ id, revision, name });

export async function savedSets(draft) {
  const { game, signal } = draft;
  const name = textBox("", (text) => relabel(game, { ...labelOf(game), name: text }));
  const [held, state, list] = [h("div"), h("span"), h("div")];
  const [saveCopy, renaming] = [button("Save a copy", () => save(false)), button("Rename", rename)];
  const belongs = (item) => item.kind === KIND && item.game === game;
  let source = null; // the saved set that the label names, as the library now has it
  let listed;

  function refresh() {
    const label = labelOf(game);
    const from = source?.id === label.id && source;
    const isNamesake = from && from.name === label.name.trim();
    const kept = isNamesake && sameRules(from.data, draft.set);
    if (name.value !== label.name) name.value = label.name;
    fill(state, isNamesake && h("span", { class: `badge ${kept ? "good" : "warn"}` }, kept ? "saved" : "changed since saved"));
    fill(held, contents(draft.set));
    saveCopy.hidden = !isNamesake;
    renaming.hidden = !from || isNamesake || !label.name.trim();
  }

  const relist = inTurn(async () => {
    const sets = await saved(KIND, game);
    const listing = sets.find(({ id }) => id === labelOf(game).id);
    source = listing ? await itemOf(listing.id) : null;
    // What is in force may replace a saved set that it is the same as, whichever revision it came from.
    if (source && source.id === labelOf(game).id && sameRules(source.data, rulesInForce(game))) {
      relabel(game, { ...labelOf(game), revision: source.revision });
    }
    const none = h("p", { class: "empty" }, "None yet for this game.");
    if (!same(sets, listed)) refill(list, sets.length ? h("ul", { class: "entries" }, sets.map(entry)) : none);
    listed = sets;
    refresh();
  });

  function labelled() {
    const { id, revision } = labelOf(game);
    refresh();
    if (id !== source?.id || revision !== source?.revision) relist();
  }

  /** An undo has put `back` in the place of `gone`. */
  function restored(back, gone) {
    const { id, revision, name: called } = labelOf(game);
    if (id === gone.id && revision === gone.revision) relabel(game, { ...labelFor(back), name: called });
    return relist();
  }

  const save = (mayReplace) =>
    inOrder(async () => {
      const label = labelOf(game);
      if (!label.name.trim()) {
        name.focus();
        return toast("Give the set a name first.");
      }
      const item = { kind: KIND, game, name: label.name.trim(), data: { game, ...rulesInForce(game) } };
      const kept = await saveNamed(item, mayReplace ? label : null, restored);
      if (same(labelOf(game), label)) relabel(game, labelFor(kept)); // or another set is in force by now
      await relist();
    });

  async function rename() {
    const [label, was] = [labelOf(game), source];
    const renamed = await writeItem({ ...was, name: label.name.trim() }, was);
    if (same(labelOf(game), label) && label.revision === was.revision) relabel(game, labelFor(renamed));
    await relist();
    toast(`${was.name} is now called ${renamed.name}.`);
  }

  const open = (id) =>
    inOrder(async () => {
      const item = await itemOf(id);
      const { rules = item.data } = await verdictOn(game, item.data);
      openInForce({ ...item, data: rules });
    });

  function imported(items) {
    const sets = items.filter(belongs);
    return sets.length === 1 ? open(sets[0].id) : relist();
  }

  async function discard(id) {
    await deleteItem(id, restored);
    await relist();
    focusOn(element, "import");
  }

  function entry({ id, name: called, changed }) {
    const action = (verb, work) =>
      button(verb, () => work(id), { class: "quiet", "aria-label": `${verb} ${called}`, "data-focus": verb + id });
    const about = h("div", h("strong", called || "Unnamed"), h("p", { class: "small muted" }, when(changed)));
    return h("li", about, action("Open", open), action("Delete", discard));
  }

  const clear = () => inOrder(() => replaceInForce(game, { rules: [] }, { name: "" }, "Cleared the rules in force."));
  const element = h(
    "div",
    { class: "stack" },
    h(
      "section",
      { class: "card stack close", "aria-label": "In force" },
      h("div", { class: "heading" }, h("h2", "In force"), state),
      held,
      field("Name", name),
      h(
        "div",
        { class: "row" },
        button("Save", () => save(true), { class: "primary" }),
        saveCopy,
        renaming,
        button("Share", () => shareDialog(draft, name.value.trim())),
        button("Clear", clear, { class: "quiet" }),
      ),
    ),
    h(
      "section",
      { class: "card stack close", "aria-label": "Saved sets" },
      h("h2", "Saved sets"),
      list,
      h(
        "div",
        { class: "row" },
        button("Import a file", () => importDialog(imported), { "data-focus": "import" }),
        button("Open a link", pasteDialog),
      ),
    ),
  );
  draft.watch(["load", "change"], refresh);
  followLabel(game, labelled, signal);
  await relist();
  return element;
}
