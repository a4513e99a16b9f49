// What this browser remembers. Its tabs share it, so read a value when it is needed, or `follow` it.

const PREFIX = "firecon ";

const changes = new EventTarget();
const tell = () => changes.dispatchEvent(new Event("change"));

export function remembered(name, otherwise = null) {
  return JSON.parse(localStorage.getItem(PREFIX + name)) ?? otherwise;
}

export function remember(name, value) {
  localStorage.setItem(PREFIX + name, JSON.stringify(value));
  tell();
}

export function forget(name) {
  localStorage.removeItem(PREFIX + name);
  tell();
}

/** The rest of each name that starts with `start`. */
export function namesAfter(start) {
  const whole = PREFIX + start;
  return Object.keys(localStorage).filter((key) => key.startsWith(whole)).map((key) => key.slice(whole.length));
}

/** Call `work` whenever any tab, this one included, changes the value, until `signal` aborts. */
export function follow(name, work, signal) {
  let seen = localStorage.getItem(PREFIX + name);
  function look() {
    const now = localStorage.getItem(PREFIX + name);
    if (now === seen) return;
    seen = now;
    work();
  }
  changes.addEventListener("change", look, { signal });
}

/** For what each tab has one of. A new tab starts from the value that was last given in any. */
export function rememberedInTab(name, otherwise = null) {
  if (sessionStorage.getItem(PREFIX + name) === null) sessionStorage.setItem(PREFIX + name, JSON.stringify(remembered(name, otherwise)));
  return JSON.parse(sessionStorage.getItem(PREFIX + name)) ?? otherwise;
}

export function rememberInTab(name, value) {
  sessionStorage.setItem(PREFIX + name, JSON.stringify(value));
  remember(name, value);
}

addEventListener("storage", tell);
addEventListener("pageshow", tell); // a page that Back revives has heard nothing meanwhile
