// What charts share. They are drawn at the width that they get, so their text is as big on a phone.

import { fill, h, svg } from "../lib/dom.js";

const HEIGHT = 230;
const MARGIN = { left: 44, right: 14, top: 20, bottom: 40 };
const LABEL_WIDTH = 48;

/** Round numbers from 0 that reach `largest`, in about `steps` steps. */
export function ticks(largest, steps) {
  const rough = (largest || 1) / steps;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((times) => times * power >= rough);
  return Array.from({ length: Math.ceil((largest || 1) / step - 1e-9) + 1 }, (_, n) => n * step);
}

/**
 * A figure, with `show(chart)`. A chart has an `about` for those who cannot see it, its `series`' names, a `table`
 * of the same figures, `x` { title, end }, `y` { largest, words }, and `marks(plot)`, which gives SVG elements.
 */
export function chartFigure() {
  const [canvas, key, table] = [h("div", { class: "canvas" }), h("ul", { class: "key" }), h("div", { class: "scrolls" })];
  const element = h("figure", { class: "chart" }, canvas, key, h("details", h("summary", "As a table"), table));
  let shown = null;
  const draw = () => shown && canvas.clientWidth > 0 && fill(canvas, drawn(shown, canvas.clientWidth));
  new ResizeObserver(draw).observe(canvas);

  element.show = (chart) => {
    shown = chart;
    const entry = (name, place) => h("li", h("span", { class: `swatch series-${place}` }), name);
    fill(key, chart.series.length > 1 && chart.series.map(entry));
    fill(table, chart.table);
    draw();
  };
  return element;
}

function drawn({ about, x, y, marks }, width) {
  const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, HEIGHT - MARGIN.bottom];
  const levels = ticks(y.largest, 5);
  const plot = {
    top,
    bottom,
    labels: Math.max(2, Math.floor((right - left) / LABEL_WIDTH)),
    x: (value) => left + ((right - left) * value) / x.end,
    y: (value) => bottom - ((bottom - top) * value) / levels.at(-1),
    label: (value, words) => svg("text", { x: plot.x(value), y: bottom + 16 }, words),
  };
  const level = (value) => [
    svg("line", { class: value ? "grid" : "axis", x1: left, x2: right, y1: plot.y(value), y2: plot.y(value) }),
    svg("text", { class: "level", x: left - 6, y: plot.y(value) + 4 }, y.words(value)),
  ];
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${HEIGHT}`, height: HEIGHT, role: "img", "aria-label": about },
    levels.map(level),
    marks(plot),
    svg("text", { class: "title", x: (left + right) / 2, y: HEIGHT - 4 }, x.title),
  );
}

/** The first cell of each row names it, and the others are figures. */
export function figuresTable(headings, rows) {
  const cells = (tag, words) => words.map((each) => h(tag, { class: "number" }, each));
  const row = ([name, ...rest]) => h("tr", h("th", { scope: "row" }, name), cells("td", rest));
  const head = h("tr", h("th", headings[0]), cells("th", headings.slice(1)));
  return h("table", h("thead", head), h("tbody", rows.map(row)));
}
