// Scenarios that have been edited and not saved. This browser keeps each until it is saved or discarded.
// A scenario here is { data, saved, draft }: the keys of its file, its { id, revision } in the library if it has
// them, and the key of its kept draft, which is null while it has no edits.

import { KeptDraft, keptDrafts } from "../lib/drafts.js";
import { same } from "../rules/values.js";

const SORT = "scenario";

/** As listings, each with its whole `scenario`. */
export const unsavedScenarios = () =>
  keptDrafts(SORT).map(({ key, value: { data, saved, changed } }) => ({
    kind: "scenario",
    game: data.game,
    name: data.name,
    changed,
    scenario: { data, saved, draft: key },
  }));

export function keepEdits(kept, scenario) {
  kept.keep({ data: scenario.data, saved: scenario.saved });
  scenario.draft = kept.key;
}

/** Where a scenario's edits are kept. If it has some that no draft holds, they are kept now. */
export function keptEdits(scenario) {
  if (scenario.draft === null) return new KeptDraft(SORT);
  const found = keptDrafts(SORT).find(({ key, value }) => key === scenario.draft && same(value.data, scenario.data));
  const kept = found ?? new KeptDraft(SORT);
  if (!found) keepEdits(kept, scenario);
  return kept;
}
