// Choosing a scenario to edit, and keeping it: in the library, or as a file.

import { post, remove } from "../lib/api.js";
import { button, field, select } from "../lib/controls.js";
import { fill, focusOn, h, refill } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { toast } from "../lib/messages.js";
import { GAMES } from "../lib/words.js";
import { importDialog } from "../parts/importing.js";
import { rulesInForce } from "../parts/in-force.js";
import { shelve } from "../parts/library.js";
import { scenarioEditor } from "./editor.js";
import { newScenario } from "./model.js";
import { contents, shelf } from "./shelf.js";

/**
 * `held` is { data, saved }, where `saved` is its listing in the library, if it has one. It is kept up to date.
 * `changed()` is told of an edit, and `replaced()` of another scenario. The element has its `editor`.
 */
export async function scenarioChooser(held, { changed, replaced }) {
  const [choosing, editing, actions] = [h("div"), h("div"), h("div", { class: "row" })];
  const element = h("div", { class: "stack" }, choosing, editing, actions);
  const nameOf = (data) => data.name || "Unnamed";

  async function edit(data, saved) {
    element.editor = await scenarioEditor(data, (edited) => changed((held.data = edited)));
    Object.assign(held, { data: element.editor.data(), saved });
    fill(editing, element.editor);
    drawActions();
  }

  async function open(item) {
    const data = item.kind ? await contents(item) : newScenario(item.game, rulesInForce(item.game));
    await edit({ ...data, game: item.game }, item.id ? { id: item.id, revision: item.revision } : undefined);
    await replaced();
  }

  async function drawChoices() {
    const fresh = Object.entries(GAMES).map(([game, title]) => ({
      value: { game },
      label: `New ${title} scenario`,
      group: "Your own",
    }));
    const options = [{ label: "Choose…" }, ...fresh, ...(await shelf(["scenario"]))];
    let chosen;
    const choice = select(options, undefined, (item) => (chosen = item));
    const opener = button("Open", () => (chosen ? open(chosen) : choice.focus()));
    fill(choosing, h("div", { class: "with-button" }, field("Start from", choice), opener));
  }

  async function save(over) {
    const { data } = held;
    const item = { kind: "scenario", game: data.game, name: nameOf(data), data };
    const { id, revision } = await shelve(item, over);
    changed((held.saved = { id, revision }));
    drawActions();
    await drawChoices();
    toast(`${item.name} is saved.`);
  }

  async function unsave() {
    const item = await remove(`library/${held.saved.id}`);
    changed((held.saved = undefined));
    drawActions();
    focusOn(actions, "save");
    await drawChoices();
    toast(`${item.name} is out of the library. It is still here, and can be saved again.`);
  }

  async function exportFile() {
    const { text, notices } = await post("export", { kind: "scenario", data: held.data, form: "toml" });
    download(nameOf(held.data), "toml", text);
    if (notices.length) toast(notices.join(" "));
  }

  async function imported(items) {
    const scenario = items.find((item) => item.kind === "scenario");
    await (scenario ? open(scenario) : edit(held.data, held.saved));
    await drawChoices();
  }

  function drawActions() {
    refill(
      actions,
      button("Save scenario", () => save(held.saved), { "data-focus": "save" }),
      held.saved && button("Save a copy", () => save(), { "data-focus": "copy" }),
      button("Export", exportFile),
      button("Import", () => importDialog(imported), { "data-focus": "import" }),
      held.saved && button("Delete scenario", unsave, { class: "quiet" }),
    );
  }

  await Promise.all([edit(held.data, held.saved), drawChoices()]);
  return element;
}
