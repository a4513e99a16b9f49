// The chance of each result, as bars. Odds are the server's { mean, distribution, tail }.

import { switcher } from "../lib/controls.js";
import { h, svg } from "../lib/dom.js";
import { figure, percent } from "../lib/words.js";
import { chartFigure, figuresTable } from "./chart.js";

const RARE = 0.0005; // results rarer than this, at either end, share a bar
const MOST_BARS = 30;
const WIDEST_BAR = 64;
const WAYS = { exactly: "Exactly", atLeast: "At least" };

/** Neither a long shot nor a near certainty is rounded into a sure thing. */
export function chance(share) {
  if (share > 1e-15 && share < 0.001) return "<0.1%";
  return share > 0.999 && share < 1 - 1e-9 ? ">99.9%" : percent(Math.max(0, share));
}

export const atLeast = ({ distribution, tail }, result) =>
  Object.entries(distribution).reduce((sum, [value, share]) => (Number(value) >= result ? sum + share : sum), tail);

/** The greatest result that is reached or beaten with this chance. */
export function reached({ distribution, tail }, share) {
  let sum = tail;
  const found = Object.entries(distribution).findLast(([, each]) => (sum += each) >= share - 1e-9);
  return Number(found?.[0] ?? 0);
}

/** The element has `show(title, series)`, where the series are one or two of { name, odds }. */
export function distributionChart() {
  const [chart, heading] = [chartFigure(), h("h2")];
  const ways = switcher("Chance", WAYS, "exactly", turn);
  const element = h("section", { class: "stack close" }, h("div", { class: "heading" }, heading, ways), chart);
  let way = "exactly";
  let shown;

  function turn(chosen) {
    way = chosen;
    element.show(...shown);
  }

  element.show = (title, series) => {
    shown = [title, series];
    heading.textContent = title;
    const bars = barsOf(series.map(({ odds }) => odds));
    const columns = Object.entries(WAYS).flatMap(([key, words]) =>
      series.map(({ name }, place) => ({ key, place, words: place ? name : words })),
    );
    chart.show({
      about: `${title}: a bar chart of the chance of each result. The table after it has the figures.`,
      series: series.map(({ name }) => name),
      x: { title: way === "exactly" ? title : `${title}, at least`, end: bars.length },
      y: { largest: Math.max(...bars.flatMap((bar) => bar[way])), words: (share) => `${figure(100 * share)}%` },
      marks: (plot) => marks(plot, bars, way),
      table: figuresTable(
        [title, ...columns.map(({ words }) => words)],
        bars.map((bar) => [bar.label, ...columns.map(({ key, place }) => chance(bar[key][place]))]),
      ),
    });
  };
  return element;
}

function barsOf(all) {
  const first = Math.min(...all.map((odds) => reached(odds, 1 - RARE)));
  const last = Math.max(...all.map((odds) => reached(odds, RARE)));
  const width = Math.floor((last - first) / MOST_BARS) + 1;
  const count = Math.floor((last - first) / width) + 1;
  const lowest = Math.min(...all.map((odds) => Number(Object.keys(odds.distribution)[0])));
  return Array.from({ length: count }, (_, place) => {
    const start = place ? first + place * width : lowest;
    const after = place < count - 1 ? first + (place + 1) * width : Infinity;
    const open = after === Infinity && all.some((odds) => atLeast(odds, start + 1) > 0);
    const span = after !== Infinity && after - start > 1 ? `${start}–${after - 1}` : String(start);
    return {
      start,
      label: open ? `${start}+` : span,
      exactly: all.map((odds) => atLeast(odds, start) - (after === Infinity ? 0 : atLeast(odds, after))),
      atLeast: all.map((odds) => atLeast(odds, start)),
    };
  });
}

function marks(plot, bars, way) {
  const every = Math.ceil(bars.length / (bars.at(-1).start < 10 ? MOST_BARS : plot.labels));
  const room = Math.min(WIDEST_BAR, 0.84 * (plot.x(1) - plot.x(0)));
  return bars.map((bar, place) => {
    const [words, width] = [way === "exactly" ? bar.label : String(bar.start), room / bar[way].length];
    const rect = (share, series) => {
      const [x, y] = [plot.x(place + 0.5) - room / 2 + series * width, plot.y(Math.max(0, share))];
      const box = { class: `bar series-${series}`, x, y, width, height: plot.bottom - y };
      return svg("rect", box, svg("title", `${words}: ${chance(share)}`));
    };
    return [bar[way].map(rect), place % every === 0 && plot.label(place + 0.5, words)];
  });
}
