// A question's inputs as they are kept in the address, so that it can be bookmarked.

import { fieldsOf } from "./questions.js";

const PAUSE_MS = 150;

let waiting;

export const plain = (text) => (/^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text);

export function fromAddress(question, query) {
  function value({ key, type, start, is_list }) {
    const text = query.get(key);
    if (text === null) return start;
    if (is_list) return text.split(",").filter(Boolean).map(plain);
    return type === "flag" ? text === "true" : text === "" ? undefined : type === "text" ? text : plain(text);
  }
  return Object.fromEntries(fieldsOf(question).map((field) => [field.key, value(field)]));
}

/** Those that no longer hold what they started with. */
const changedFields = (question, values) =>
  fieldsOf(question).filter(({ key, start }) => String(values[key]) !== String(start));

/** After one change it pauses, because Safari refuses to change the address as fast as a slider moves. */
export function toAddress(kind, question, values, signal) {
  const query = String(new URLSearchParams(changedFields(question, values).map(({ key }) => [key, values[key] ?? ""])));
  const write = () => signal.aborted || history.replaceState(null, "", `#/odds/${kind}${query && "?"}${query}`);
  const isPausing = waiting !== undefined;
  clearTimeout(waiting);
  if (!isPausing) write();
  waiting = setTimeout(() => {
    waiting = undefined;
    if (isPausing) write();
  }, PAUSE_MS);
}
