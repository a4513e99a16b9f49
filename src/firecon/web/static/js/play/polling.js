// Keeping a seat up to date. A game can wait days, so the longer nothing happens the less often it asks.

const SECONDS = { awaiting: 1, otherwise: 3, hidden: 10, slowest: 60 };
const SLOWING = 30; // it waits this many times less than it has been idle
const NO_SUCH_SEAT = 401;

export function keepFresh(seat, signal) {
  let stirred = Date.now();
  let timer;

  function wait() {
    clearTimeout(timer);
    const { view, briefing, fault } = seat;
    if (signal.aborted || fault?.status === NO_SUCH_SEAT || (view.over && !fault)) return;
    const awaiting = fault || (briefing.mode === "remote" && (!view.question || view.undo));
    const least = document.hidden ? SECONDS.hidden : awaiting ? SECONDS.awaiting : SECONDS.otherwise;
    const idle = (Date.now() - stirred) / 1000;
    timer = setTimeout(poll, 1000 * Math.min(Math.max(least, idle / SLOWING), SECONDS.slowest));
  }

  const poll = () => seat.refresh().finally(wait);

  function stir() {
    stirred = Date.now();
    wait();
  }

  function comeBack() {
    stirred = Date.now();
    if (!document.hidden) poll();
  }

  for (const name of ["view", "contact"]) seat.addEventListener(name, stir, { signal });
  for (const name of ["visibilitychange", "focus", "online"]) addEventListener(name, comeBack, { signal });
  addEventListener("pointerdown", () => (stirred = Date.now()), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  wait();
}
