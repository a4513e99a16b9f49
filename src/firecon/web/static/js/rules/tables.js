// Finding and changing prices and table values.

import { button, field, textBox } from "../lib/controls.js";
import { fill, h, refill } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { setting } from "./setting.js";
import { leaves } from "./values.js";

const MOST_SHOWN = 30;

const fold = (text) => text.toLowerCase().replace(/[\s_-]/g, "");

export function tablesCard(draft) {
  const search = textBox("", draw, { type: "search", placeholder: "Words from its name, such as points" });
  const [tally, list] = [h("p", { class: "small muted", role: "status" }), h("div", { class: "settings keys" })];
  const toChanges = button("", showChanges, { class: "quiet" });
  const changes = () => leaves(draft.set.tables).map(([path]) => path);

  function showChanges() {
    search.value = "";
    search.focus();
    draw();
  }

  function found() {
    // Class 1 is not class 10.
    const words = search.value.replace(/\s+(?=\d)/g, "").split(/\s+/).map(fold);
    const holds = (key, word) => fold(key).split(word).slice(1).some((rest) => !/^\d/.test(rest));
    const matches = ({ key }) => words.every((word) => !word || holds(key, word));
    return draft.tables.filter(matches).map(({ key }) => key.split("."));
  }

  function row(path) {
    const [key, place] = [path.join("."), ["tables", ...path]];
    const { value, standard } = draft.tables.find((each) => each.key === key) ?? {};
    const isSwitch = typeof (standard ?? draft.at(place)) === "boolean";
    // One change can move other values, as one to all the classes of a beam does.
    const unwritten = draft.at(place) === undefined ? value : standard;
    return setting(draft, place, key, { type: isSwitch && "boolean", default: standard }, unwritten);
  }

  function draw() {
    const paths = search.value.trim() ? found() : changes();
    const shown = search.value.trim() ? paths.slice(0, MOST_SHOWN) : paths;
    refill(list, shown.map(row));
    refresh();
    if (!search.value.trim()) return;
    const rest = shown.length < paths.length && ` These are the first ${MOST_SHOWN}: add a word to narrow them.`;
    fill(tally, `${counted(paths.length, "value")} found.`, rest);
  }

  function refresh() {
    const changed = counted(changes().length, "change");
    const standing = changes().length ? `This set makes ${changed}.` : "This set changes none of them.";
    if (!search.value.trim()) fill(tally, `There are ${counted(draft.tables.length, "value")}. ${standing}`);
    fill(toChanges, `Show this set's ${changed}`).hidden = !search.value.trim() || !changes().length;
    for (const each of list.children) each.refresh();
  }

  draft.watch(["load"], draw);
  draft.watch(["change"], refresh);
  draft.watch(["verdict"], () => (list.contains(document.activeElement) ? refresh() : draw()));
  return h(
    "section",
    { class: "card stack close" },
    h("h2", "Prices and tables"),
    field("Find a value", search),
    h("div", { class: "heading" }, tally, toChanges),
    list,
  );
}
