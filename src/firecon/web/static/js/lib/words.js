// Wording.

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const figure = (number, digits = 2) =>
  number.toLocaleString("en", { maximumFractionDigits: digits });
export const percent = (share, digits = 1) => `${(100 * share).toFixed(digits)}%`;
export const counted = (count, one, many = `${one}s`) => `${figure(count)} ${count === 1 ? one : many}`;
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);
export const when = (time) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
