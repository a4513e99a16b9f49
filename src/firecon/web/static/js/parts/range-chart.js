// Mean damage against range, as steps. Bands are the server's { from_mu, to_mu, mean }.

import { h, svg } from "../lib/dom.js";
import { figure } from "../lib/words.js";
import { chartFigure, figuresTable, ticks } from "./chart.js";

const TITLE = "Mean damage by range";
const BEYOND = 1.15; // so that the last band, which has no end, can be seen

export const reachOf = (bands) => Math.ceil(BEYOND * bands.at(-1).from_mu);

/** The element has `show(series, range)`, where the series are one or two of { name, by_range }. */
export function rangeChart() {
  const chart = chartFigure();
  const element = h("section", { class: "stack close" }, h("h2", TITLE), chart);

  element.show = (series, range) => {
    const all = series.flatMap(({ by_range: bands }) => bands);
    const end = Math.max(...series.map(({ by_range: bands }) => reachOf(bands)));
    const starts = [...new Set(all.map(({ from_mu }) => from_mu))].sort((near, far) => near - far);
    const row = (start, place) => [
      place + 1 < starts.length ? `${figure(start)}–${figure(starts[place + 1])}` : `over ${figure(start)}`,
      ...series.map(({ by_range: bands }) => bands.findLast(({ from_mu }) => from_mu <= start).mean.toFixed(2)),
    ];
    const headings = ["Range, MU", ...series.map(({ name }, place) => (place ? name : "Mean damage"))];
    chart.show({
      about: `${TITLE}: a step chart. The table after it has the figures.`,
      series: series.map(({ name }) => name),
      x: { title: "Range, MU", end },
      y: { largest: Math.max(...all.map(({ mean }) => mean)), words: figure },
      marks: (plot) => [
        ticks(end, plot.labels).filter((mu) => mu <= end).map((mu) => plot.label(mu, figure(mu))),
        series.map(({ by_range: bands }, place) => steps(plot, bands, end, place)),
        range <= end && marker(plot, range),
      ],
      table: figuresTable(headings, starts.map(row)),
    });
  };
  return element;
}

function steps(plot, bands, end, place) {
  const moves = bands.map(({ to_mu, mean }) => `V${plot.y(mean)}H${plot.x(to_mu ?? end)}`);
  return svg("path", { class: `steps series-${place}`, d: `M${plot.x(0)} ${plot.y(bands[0].mean)}${moves.join("")}` });
}

function marker(plot, range) {
  const x = plot.x(range);
  return [
    svg("line", { class: "marker", x1: x, x2: x, y1: plot.top - 4, y2: plot.bottom }),
    svg("text", { class: "title", x, y: plot.top - 8 }, figure(range)),
  ];
}
