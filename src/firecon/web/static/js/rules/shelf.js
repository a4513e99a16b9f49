// The set in force, and the saved ones.

import { get, remove } from "../lib/api.js";
import { button, field, textBox } from "../lib/controls.js";
import { fill, focusOn, h, refill } from "../lib/dom.js";
import { remember, remembered } from "../lib/memory.js";
import { toast } from "../lib/messages.js";
import { when } from "../lib/words.js";
import { importDialog } from "../parts/importing.js";
import { saved, shelve } from "../parts/library.js";
import { contents } from "./contents.js";
import { pasteDialog, shareDialog } from "./sharing.js";
import { inShape, leaves, same } from "./values.js";

const KIND = "rule set";

/** What the set in force is called, and the `id` of the saved one that it came from, if any. */
export const labelOf = (game) => remembered(`rules label ${game}`, { name: "" });
export const relabel = (game, label) => remember(`rules label ${game}`, label);

/** The same for two sets that differ only in their order. */
const gist = (set) => leaves({ ...set, rules: set.rules.toSorted() }).map((leaf) => JSON.stringify(leaf)).sort();

export async function shelf(draft) {
  const { game } = draft;
  const name = textBox("", rename);
  const [held, state, list] = [h("div"), h("span"), h("div")];
  const saveCopy = button("Save a copy", () => save(null));
  const belongs = (item) => item.kind === KIND && item.game === game;
  let source = null; // the saved set, as it was read

  function rename(text) {
    relabel(game, { ...labelOf(game), name: text });
    refresh();
  }

  function refresh() {
    const kept = source?.name === name.value.trim() && same(gist(inShape(source.data)), gist(draft.set));
    const badge = h("span", { class: `badge ${kept ? "good" : "warn"}` }, kept ? "saved" : "changed since saved");
    fill(state, source && badge);
    fill(held, contents(draft.set));
    saveCopy.hidden = !source;
  }

  async function relist() {
    const sets = await saved(KIND, game);
    const label = labelOf(game);
    if (!sets.some(({ id }) => id === label.id)) source = null;
    else if (source?.id !== label.id) source = await get(`library/${label.id}`);
    name.value = label.name;
    const none = h("p", { class: "empty" }, "None yet for this game.");
    refill(list, sets.length ? h("ul", { class: "entries" }, sets.map(entry)) : none);
    refresh();
  }

  async function save(over) {
    if (!name.value.trim()) {
      name.focus();
      return toast("Give the set a name first.");
    }
    const item = { kind: KIND, game, name: name.value.trim(), data: { game, ...draft.set } };
    source = await shelve(item, over);
    relabel(game, { id: source.id, name: source.name });
    await relist();
    toast(`Saved ${source.name}.`);
  }

  async function take(set, label) {
    source = null;
    relabel(game, label);
    await draft.load(set);
    await relist();
  }

  async function replace(news, set, label) {
    const before = [draft.set, labelOf(game)];
    await take(set, label);
    toast(news, button("Undo", () => take(...before)));
  }

  async function open(id) {
    const item = await get(`library/${id}`);
    await replace(`Opened ${item.name}.`, item.data, { id, name: item.name });
  }

  function imported(items) {
    const sets = items.filter(belongs);
    return sets.length === 1 ? open(sets[0].id) : relist();
  }

  async function discard(id) {
    const { name: gone, data } = await remove(`library/${id}`);
    async function restore() {
      const back = await shelve({ kind: KIND, game, name: gone, data });
      if (labelOf(game).id === id) relabel(game, { ...labelOf(game), id: back.id });
      await relist();
    }
    await relist();
    focusOn(element, "import");
    toast(`Deleted ${gone}.`, button("Undo", restore));
  }

  function entry({ id, name: called, changed }) {
    const action = (verb, work) =>
      button(verb, () => work(id), { class: "quiet", "aria-label": `${verb} ${called}`, "data-focus": verb + id });
    const about = h("div", h("strong", called || "Unnamed"), h("p", { class: "small muted" }, when(changed)));
    return h("li", about, action("Open", open), action("Delete", discard));
  }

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
        button("Save", () => save(source), { class: "primary" }),
        saveCopy,
        button("Share", () => shareDialog(draft, name.value.trim())),
        button("Clear", () => replace("Cleared the rules in force.", { rules: [] }, { name: "" }), { class: "quiet" }),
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
  await relist();
  return element;
}
