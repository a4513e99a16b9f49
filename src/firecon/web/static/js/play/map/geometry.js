// Lengths and outlines. Bearings are in degrees clockwise from up.

export const distance = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);
export const bearing = ([x, y], [toX, toY]) => (Math.atan2(toX - x, toY - y) * 180) / Math.PI;
export const between = ([x, y], [toX, toY], share = 0.5) => [x + (toX - x) * share, y + (toY - y) * share];
export const least = (things, measure) => things.reduce((best, each) => (measure(each) < measure(best) ? each : best));

/** For a field, in which more places would only be in the way. */
export const rounded = (length) => Number(length.toFixed(2));

export function ahead([x, y], degrees, length) {
  const angle = (degrees * Math.PI) / 180;
  return [x + length * Math.sin(angle), y + length * Math.cos(angle)];
}

/** In degrees, and 0 for a whole circle. */
export const sweepOf = ({ bearings }) => (bearings ? (((bearings[1] - bearings[0]) % 360) + 360) % 360 : 0);
export const spans = (zone, degrees) =>
  !sweepOf(zone) || sweepOf({ bearings: [zone.bearings[0], degrees] }) <= sweepOf(zone);

export const pair = (point) => point.map((pixel) => pixel.toFixed(1)).join(" ");
export const line = (points) => `M${points.map(pair).join("L")}`;
export const placed = (point, degrees = 0) => `translate(${pair(point)}) rotate(${degrees})`;

/** The first of 1, 2, 5, 10, 20 … times a tenth that is at least `shortest`. */
export function roundLength(shortest) {
  const power = 10 ** Math.floor(Math.log10(Math.max(shortest, 0.1)));
  return [1, 2, 5, 10].map((step) => step * power).find((length) => length >= shortest);
}

export const lengthIn = (unit, length) => `${Number(length.toFixed(1))}${unit.length > 1 ? " " : ""}${unit.trim()}`;
