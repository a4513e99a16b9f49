// An input that was meant for one state of the screen never acts on the next. Loading this guards the whole site.
//
// A click is dropped if the control that it was aimed at, or that the first half of its double click was aimed at,
// has left that place or been renewed. Controls with the same `data-repeats` count as one that is never renewed.
// Enter and Space are dropped if they are held down, or if they trail an input that has renewed what has the focus.

const CONTROLS = 'a, button, input, label, select, summary, textarea, [tabindex="0"]';
const FIELDS = "input:not([type=checkbox], [type=radio]), textarea";
const DOUBLE_MS = 500;
const AFTER_TYPING_MS = 1500; // people end what they type with Enter, even when it has already been sent
const [SLIP_PIXELS, FINGER_PIXELS] = [8, 30];

let press = null; // the latest: { control, box, x, y, time, byMouse }
let clicked = null; // the last press that was allowed to act
let lastInput = null; // { until, typed, renewed }

/** The controls in `region` now stand for something else. Call this after moving the focus. */
export function renew(region) {
  for (const each of [press, clicked]) {
    if (each && region.contains(each.control) && !repeats(each.control)) each.control = null;
  }
  if (!lastInput || lastInput.renewed || !region.contains(document.activeElement)) return;
  lastInput.renewed = true;
  if (lastInput.typed) lastInput.until = performance.now() + AFTER_TYPING_MS;
}

const repeats = (control) => control?.dataset.repeats;

function controlAt({ x, y }) {
  const element = document.elementFromPoint(x, y);
  return element?.closest(CONTROLS) ?? element;
}

function isStillThere(aim) {
  const now = controlAt(aim);
  return now === aim.control || Boolean(repeats(now) && repeats(now) === repeats(aim.control));
}

/** The system counts a mouse's clicks, by its user's settings. Not every browser counts taps. */
function isSecondHalf({ detail }) {
  if (!clicked || clicked === press || clicked.byMouse !== press.byMouse) return false;
  if (press.byMouse) return detail > 1;
  const [{ x, y, time }, { box }] = [press, clicked];
  const onTheSameControl = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  const reach = onTheSameControl ? FINGER_PIXELS : SLIP_PIXELS;
  return time - clicked.time < DOUBLE_MS && Math.hypot(x - clicked.x, y - clicked.y) <= reach;
}

function pointerdown({ clientX: x, clientY: y, timeStamp: time, pointerType, target }) {
  const control = controlAt({ x, y }) ?? target;
  press = { control, box: control.getBoundingClientRect(), x, y, time, byMouse: pointerType === "mouse" };
}

/** A click that the keyboard or a program made has no count. */
function click(event) {
  if (!event.detail || !press) return;
  if (!isStillThere(press) || (isSecondHalf(event) && !isStillThere(clicked))) return drop(event);
  clicked = press;
  lastInput = { until: event.timeStamp + DOUBLE_MS, typed: Boolean(repeats(press.control)) };
}

function keydown(event) {
  const { key, target, repeat, timeStamp } = event;
  const activates = key === "Enter" || (key === " " && target.matches(CONTROLS) && !target.matches(FIELDS));
  if (activates && !repeats(target) && !target.matches("textarea")) {
    const trails = lastInput?.renewed && timeStamp < lastInput.until && !target.matches(FIELDS);
    if (repeat || trails) return drop(event);
  }
  if (key === " " && lastInput?.typed) return; // it only parts one figure from the next
  const typed = (key.length === 1 && !activates) || Boolean(repeats(target));
  lastInput = typed || activates ? { until: timeStamp + DOUBLE_MS, typed } : null;
}

/** Whoever goes to a control means to use it. */
function focusin({ target }) {
  if (lastInput && target.matches(CONTROLS)) lastInput.renewed = false;
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

const listeners = { pointerdown, mousedown: click, click, keydown, focusin };
for (const [name, listener] of Object.entries(listeners)) addEventListener(name, listener, { capture: true });
