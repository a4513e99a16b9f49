// Choosing a scenario to edit, and keeping it: in the library, or as a file.

import { post } from "../lib/api.js";
import { inOrder, loadingSelect } from "../lib/choices.js";
import { button, field } from "../lib/controls.js";
import { fill, focusOn, h, refill } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { toast } from "../lib/messages.js";
import { offerUndo } from "../lib/undoing.js";
import { GAMES } from "../lib/games.js";
import { importDialog } from "../parts/importing.js";
import { rulesInForce } from "../parts/in-force.js";
import { deleteItem, saveNamed } from "../parts/library.js";
import { same } from "../rules/values.js";
import { scenarioEditor } from "./editor.js";
import { newScenario } from "./model.js";
import { keyOf, scenarioIn, shelf } from "./shelf.js";
import { keepEdits, keptEdits } from "./unsaved.js";

const nameOf = (data) => data.name || "Unnamed";
const placeOf = ({ id, revision }) => ({ id, revision });

/**
 * `held` is a scenario as `scenarioIn` gives it, and is kept up to date.
 * `changed()` is told of an edit, and `replaced()` of another scenario. The element has its `editor`.
 */
export async function scenarioChooser(held, { changed, replaced }) {
  const [choosing, editing, actions] = [h("div"), h("div"), h("div", { class: "row" })];
  const element = h("div", { class: "stack" }, choosing, editing, actions);
  let kept;

  async function edit(scenario) {
    const change = (data) => editor === element.editor && edited(data);
    const editor = await scenarioEditor(scenario.data, change, { inLab: true });
    kept = keptEdits(scenario);
    Object.assign(held, { saved: undefined }, scenario, { data: editor.data(), draft: kept.value && kept.key });
    fill(editing, (element.editor = editor));
    drawActions();
  }

  function edited(data) {
    const was = held.draft;
    keepEdits(kept, Object.assign(held, { data }));
    changed();
    if (held.draft !== was) redraw();
  }

  async function open(item) {
    if (!item) return;
    editing.inert = true;
    try {
      await edit(item.kind ? await scenarioIn(item) : { data: newScenario(item.game, rulesInForce(item.game)), draft: null });
    } finally {
      editing.inert = false;
    }
    await replaced();
  }

  async function drawChoices() {
    const fresh = Object.entries(GAMES).map(([game, title]) => ({
      value: { game },
      label: `New ${title} scenario`,
      group: "Your own",
    }));
    const options = [...fresh, ...(await shelf(["scenario"]))];
    const key = held.draft ?? held.saved?.id;
    const chosen = key && options.find(({ value }) => keyOf(value) === key)?.value;
    const choice = loadingSelect(chosen ? options : [{ label: "Choose…" }, ...options], chosen ?? undefined, open, { "data-focus": "scenario" });
    refill(choosing, field("Start from", choice));
  }

  function redraw() {
    drawActions();
    return inOrder(drawChoices);
  }

  /** What is in the form is unsaved again. */
  function restored(back, gone) {
    if (!same(held.saved, placeOf(gone))) return;
    held.saved = placeOf(back);
    edited(held.data);
  }

  async function save(mayReplace) {
    await inOrder(async () => {
      const { data } = held;
      const item = await saveNamed({ kind: "scenario", game: data.game, name: nameOf(data), data }, mayReplace ? held.saved : null, restored);
      const isAsSaved = same(held.data, data);
      held.saved = placeOf(item);
      if (item.name !== nameOf(data)) element.editor.rename(item.name);
      if (isAsSaved) (kept.drop(), (held.draft = null));
      else keepEdits(kept, held);
      changed();
    });
    await redraw();
  }

  /** It stays in the form. */
  async function unsave() {
    const { id } = held.saved;
    await inOrder(async () => {
      let left;
      await deleteItem(id, (back) => {
        if (held.data === left) changed((held.saved = placeOf(back)));
        return redraw();
      });
      if (held.saved?.id === id) changed((held.saved = undefined), (left = held.data));
    });
    await redraw();
    focusOn(actions, "save");
  }

  /** What it was last saved as takes its place, or else a new one. */
  async function discard() {
    await inOrder(async () => {
      const [dropped, scenario] = [kept, { ...held }];
      const stored = (await shelf(["scenario"])).find(({ value }) => value.id && value.id === held.saved?.id);
      await open(stored?.value ?? { game: held.data.game });
      dropped.drop();
      const restore = () => inOrder(() => edit(scenario).then(replaced)).then(redraw);
      offerUndo(`Discarded the changes to ${nameOf(scenario.data)}.`, () => (keepEdits(dropped, scenario), restore()));
    });
    await redraw();
    focusOn(actions, "save");
  }

  async function exportFile() {
    const data = await inOrder(() => held.data);
    const { text, notices } = await post("export", { kind: "scenario", data, form: "toml" });
    download(nameOf(data), "toml", text);
    if (notices.length) toast(notices.join(" "));
  }

  async function imported(items) {
    const scenario = items.find((item) => item.kind === "scenario");
    await inOrder(() => (scenario ? open(scenario) : edit({ ...held }))); // which lists any new fleets
    await redraw();
  }

  function drawActions() {
    refill(
      actions,
      button("Save scenario", () => save(true), { "data-focus": "save" }),
      held.saved && button("Save a copy", () => save(false), { "data-focus": "copy" }),
      button("Export", exportFile),
      button("Import", () => importDialog(imported), { "data-focus": "import" }),
      held.draft && button("Discard changes", discard, { class: "quiet" }),
      held.saved && button("Delete scenario", unsave, { class: "quiet" }),
    );
  }

  await edit({ ...held });
  await drawChoices();
  return element;
}
