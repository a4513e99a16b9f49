// Showing the page that the address names: #/section/part/part?query.

import { Refusal, getOnce } from "./lib/api.js";
import { fill, h } from "./lib/dom.js";
import { keyIsInAddress, takeKeyFromAddress } from "./lib/key.js";
import { message, toast } from "./lib/messages.js";

const SECTIONS = { shipyard: "Shipyard", rules: "Rules", odds: "Odds", lab: "Lab", games: "Play" };
// Each page is a module in pages/, and belongs to a section.
const PAGES = {
  shipyard: "shipyard",
  ship: "shipyard",
  fleet: "shipyard",
  missile: "shipyard",
  rules: "rules",
  odds: "odds",
  lab: "lab",
  games: "games",
  play: "games",
  attack: "games",
};

const main = document.getElementById("page");
let leaving = null;

async function show() {
  const first = leaving === null;
  if (keyIsInAddress() && (await takeKeyFromAddress().catch(() => false)) && !first) return location.reload();
  leaving?.abort();
  const { signal } = (leaving = new AbortController());
  document.querySelector("dialog")?.close();

  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [name, ...parts] = (path || "shipyard").split("/");
  const contents = await page(name, { parts, query: new URLSearchParams(query), signal }).catch(failure);
  if (signal.aborted) return;
  fill(main, contents);
  document.title = `${main.querySelector("h1")?.textContent} · firecon`;
  if (!first) {
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  }
}

/** A page's module gives its contents. `signal` aborts when the user leaves it. */
async function page(name, address) {
  const site = await getOnce("site");
  const link = ([key, words]) => h("a", { href: `#/${key}`, "aria-current": key === PAGES[name] ? "page" : null }, words);
  fill(document.getElementById("sections"), site.host && Object.entries(SECTIONS).map(link));
  if (!Object.hasOwn(PAGES, name)) throw new Refusal(404, { message: "There is no such page." });
  const allowed = site.host || name === "play" ? name : "welcome";
  return (await import(`./pages/${allowed}.js`)).default(address);
}

function failure(error) {
  if (!(error instanceof Refusal)) console.error(error);
  return h("div", { class: "stack" }, h("h1", "This page cannot be shown"), message("problem", error.message));
}

addEventListener("hashchange", ({ newURL }) => {
  history.replaceState(null, "", newURL); // the page that is being left may just have rewritten it
  show();
});
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) event.preventDefault();
  toast(event.reason.message);
});
document.getElementById("skip").addEventListener("click", () => main.focus());
show();
