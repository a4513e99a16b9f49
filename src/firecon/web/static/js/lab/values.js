// Values as they are typed.

/** A number, true, false or a list in brackets, or else the text itself. */
export function readValue(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text.trim();
  }
}

export const writeValue = (value) => (typeof value === "string" ? value : JSON.stringify(value));

/** A range, which the server reads, or a list. */
export function readValues(text) {
  if (text.includes("..") || !text.trim()) return text;
  const whole = readValue(`[${text}]`);
  return Array.isArray(whole) ? whole : text.split(",").map(readValue);
}

export const writeValues = (values) => (typeof values === "string" ? values : values.map(writeValue).join(", "));

/** Some values to start from, around the present one. */
export function valuesAround(now) {
  if (typeof now === "boolean") return "true, false";
  if (Number.isInteger(now)) return `${Math.max(Math.min(now, 1), now - 1)}..${now + 1}`;
  return typeof now === "number" ? writeValues([now / 2, now, now * 1.5]) : now;
}
