// Handing the user a file.

import { h } from "./dom.js";

const KEPT_SECONDS = 60;

/** `content` is a Blob or text. */
export function download(name, ending, content) {
  const stem = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 80);
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  h("a", { href, download: `${stem.toLowerCase() || "firecon"}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_SECONDS * 1000);
}
