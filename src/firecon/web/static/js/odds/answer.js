// The answer to a question, beside the one that is pinned.

import { button } from "../lib/controls.js";
import { fill, focusOn, h, refill } from "../lib/dom.js";
import { follow, remember, remembered } from "../lib/memory.js";
import { message } from "../lib/messages.js";
import { distributionChart } from "../parts/distribution-chart.js";
import { rangeChart } from "../parts/range-chart.js";
import { figures, guns, headlines, remarks, tailOf, unitOf } from "./figures.js";

/** A pin from before answers named their rules ends with the rules that were ticked, which need not be all. */
const labelOf = ({ asked, odds }) =>
  odds.run_with ? `${asked} · Rules: ${odds.run_with.rules}` : `${asked.replace(/ · [^·]*$/, "")} · Its rules were not recorded`;

/** The element has `show({ odds, by_range, caption, range, asked })` and `refuse(fault)`, and a one-line `brief` to place. */
export function answerView({ game, chances }, signal) {
  const [damage, hull, ranges] = [distributionChart(), distributionChart(), rangeChart()];
  const [top, tail] = [h("div", { class: "card stack" }), h("p", { class: "small muted" })];
  const gunnery = h("div", { class: "card stack close" });
  for (const chart of [damage, hull, ranges]) chart.classList.add("card");
  damage.append(tail);
  const charts = h("div", { class: "stack" }, damage, ranges, hull, gunnery);
  const element = h("section", { class: "stack answer", "aria-label": "The odds" }, top, charts);
  const memory = `pinned odds ${game}`;
  element.brief = h("p", { class: "brief", role: "status" });

  let shown = null;
  follow(memory, () => shown && element.show(shown), signal);

  function pinning(answer, pinned) {
    const pin = (kept) => () => {
      remember(memory, kept);
      focusOn(top, "pin");
    };
    return h(
      "div",
      { class: "row" },
      button(pinned ? "Pin this instead" : "Pin this to compare", pin(answer), { "data-focus": "pin" }),
      pinned && [button("Unpin", pin(null)), h("p", { class: "small pinned" }, h("strong", "Pinned: "), labelOf(pinned))],
    );
  }

  element.show = (answer) => {
    const [{ odds }, pinned] = [(shown = answer), remembered(memory)];
    const both = [{ name: "This question", ...answer }, ...(pinned ? [{ name: "Pinned", ...pinned }] : [])];
    const having = (part) => (part(both[0]) ? both.filter(part) : []);
    const draw = (chart, series, show) => {
      chart.hidden = !series.length;
      if (series.length) show(series);
    };
    const unit = unitOf(odds);
    charts.hidden = false;
    fill(element.brief, Object.entries(headlines(odds, chances))[0].join(" "));
    refill(top, figures(odds, pinned?.odds, chances), remarks(answer), h("p", { class: "small muted" }, `Rules: ${odds.run_with.rules}.`), pinning(answer, pinned));
    fill(tail, tailOf(odds));
    draw(damage, having((each) => unit && unitOf(each.odds)), (series) => damage.show(unit, series));
    draw(hull, having((each) => each.odds.hull), (series) =>
      hull.show("Hull boxes lost", series.map((each) => ({ ...each, odds: each.odds.hull }))),
    );
    draw(ranges, having((each) => each.by_range.length), (series) =>
      ranges.show(series, answer.range),
    );
    gunnery.hidden = !fill(gunnery, guns(odds)).children.length;
  };

  element.refuse = (fault) => {
    shown = null;
    charts.hidden = true;
    fill(top, h("div", { role: "alert" }, message("problem", fault.message)));
    fill(element.brief, "No odds: see the problem below.");
  };
  return element;
}
