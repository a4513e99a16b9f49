// The host's key, which this browser keeps once the server has said that it is right.

import { get } from "./api.js";
import { remember } from "./memory.js";

const IN_LINK = "#key=";

/** `text` is the key, or a link that ends in it. A wrong one leaves the kept key as it was. */
export async function tryKey(text) {
  const key = text.split(IN_LINK).at(-1).trim();
  const right = /^[\w-]+$/.test(key) && (await get("site", undefined, key)).host;
  if (right) remember("key", key);
  return right;
}

export const keyIsInAddress = () => location.hash.startsWith(IN_LINK);

/** The key is put out of sight, and out of the browser's history. */
export function takeKeyFromAddress() {
  const link = location.hash;
  history.replaceState(null, "", "#/");
  return tryKey(link);
}
