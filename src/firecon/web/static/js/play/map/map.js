// The map: a scene, with layers of marks, that can be moved about and clicked on.

import { fill, h, svg } from "../../lib/dom.js";
import { sideTag } from "../sides.js";
import { counters, courses, growthAt, names, spotsToFollow } from "./counters.js";
import { distance, lengthIn } from "./geometry.js";
import { followGestures } from "./gestures.js";
import { showKey } from "./key.js";
import { labels } from "./labels.js";
import { legend } from "./legend.js";
import { marks } from "./marks.js";
import { icon, inPlay, radiusOf } from "./symbols.js";
import { gridSquare, patterns, terrain } from "./terrain.js";
import { mapTools } from "./tools.js";

const LAYERS = ["piece", "preview", "form", "referee", "ruler"];
const ZOOM = 1.4;
const SLACK = 7; // pixels by which a click may miss a piece
const CROWDED = 9; // pieces whose distances from a click differ by less cannot be told apart

const boxOf = ({ offsetLeft: x, offsetTop: y, offsetWidth, offsetHeight }) => [x, y, x + offsetWidth, y + offsetHeight];

/** `on` has use(at, piece), which is true if the click is used up, select(piece, asTarget) and hover(at, piece). */
export function tableMap(briefing, camera, on, signal) {
  const { setting } = briefing;
  const [ground, lines, words, pieces] = [svg("g"), svg("g"), svg("g"), svg("g")];
  const groups = Object.fromEntries(LAYERS.map((name) => [name, svg("g", { class: `map-layer-${name}` })]));
  const world = svg(
    "g",
    ground,
    groups.piece,
    lines,
    groups.preview,
    groups.form,
    words,
    pieces,
    groups.referee,
    groups.ruler,
  );
  const label = "Map. Arrows pan, plus and minus zoom, and Space clicks at the middle.";
  const surface = svg(
    "svg",
    { class: "map-surface", tabindex: 0, role: "application", "aria-label": label },
    patterns(),
    world,
  );
  const [scale, notes, tip] = ["map-scale", "map-notes", "map-tip"].map((style) => h("div", { class: style }));
  const choices = h("div", { class: "map-choices", role: "group", "aria-label": "Which piece?" });
  const hint = h("p", { class: "map-hint" }, "Measuring: click two places.");
  const ranges = legend();
  const layers = {};
  let scene = { pieces: [], features: [], notes: [] };
  let turn;
  let rings = new Map();
  let ruler = null; // the ends that are set, while measuring
  let drawnAt = null; // the scale
  let frame = null;

  function paint() {
    cancelAnimationFrame(frame);
    frame = null;
    if (!camera.size[0]) return;
    world.setAttribute("transform", `translate(${camera.origin})`);
    const zones = Object.values(layers).flatMap((layer) => layer.zones ?? []);
    const captioned = { ...layers.piece, zones, unit: setting.unit };
    const covered = [tools, scale, ranges].map(boxOf);
    fill(words, labels(camera, names(camera, scene.pieces, briefing.sides, rings), captioned, covered));
    if (drawnAt === camera.scale) return;
    drawnAt = camera.scale;
    fill(pieces, counters(camera, scene.pieces, setting, rings));
    fill(ground, terrain(camera, setting, scene.features));
    fill(lines, courses(camera, scene.pieces));
    Object.keys(layers).forEach(drawLayer);
    fill(scale, lengthIn(setting.unit, gridSquare(camera)));
    scale.style.width = `${gridSquare(camera) * camera.scale}px`;
  }

  function repaint() {
    frame ??= requestAnimationFrame(paint);
  }

  const drawLayer = (name) => fill(groups[name], marks(camera, scene.pieces, layers[name]));

  function draw(name, drawn = {}) {
    if ([drawn, layers[name]].some((layer) => layer?.zones || layer?.bands)) repaint(); // for their captions
    if (name === "piece") ranges.show(drawn);
    layers[name] = drawn;
    drawLayer(name);
  }

  function moving(move) {
    return (...how) => {
      move(...how);
      fill(choices);
      fill(tip);
      repaint();
    };
  }

  const zoom = moving((factor, point) => camera.zoom(factor, point));
  const fitTable = moving(() => ((camera.following = null), camera.fit()));
  const fitPieces = moving(() => {
    camera.following = { turn };
    camera.fit(spotsToFollow(scene.pieces, setting));
  });

  /** The nearest first. */
  function piecesAt(point) {
    const gap = (piece) => distance(camera.pointOf(piece.at), point);
    const near = scene.pieces.filter((piece) => gap(piece) <= radiusOf(piece, growthAt(camera)) + SLACK);
    near.sort((a, b) => gap(a) - gap(b));
    return near.filter((piece) => gap(piece) < gap(near[0]) + CROWDED);
  }

  function tap(point, { shiftKey } = {}) {
    const [at, near] = [camera.spotAt(point), piecesAt(point)];
    const choose = (piece) => (!shiftKey && on.use(at, piece?.id)) || on.select(piece?.id, shiftKey);
    fill(choices);
    if (ruler) return measure([...(ruler.length === 1 ? ruler : []), near[0]?.at ?? at]);
    if (near.length < 2) return choose(near[0]);
    // A form that wants a place, and not a piece, need not ask which.
    if (!shiftKey && on.use(at, undefined)) return;
    const choice = (piece) =>
      h("button", { type: "button", onclick: () => (close(), choose(piece)) }, icon(piece, setting), piece.name);
    beside(fill(choices, near.map(choice)), point);
    choices.firstChild.focus({ preventScroll: true });
  }

  function close() {
    fill(choices);
    surface.focus({ preventScroll: true });
  }

  function hover(point) {
    const [piece] = point ? piecesAt(point) : [];
    fill(tip, piece && [sideTag(piece.side, piece.name), piece.notes.map((note) => h("div", note))]);
    if (!point) return;
    if (piece) beside(tip, point);
    if (ruler?.length === 1) drawRuler([ruler[0], piece?.at ?? camera.spotAt(point)]);
    else if (!ruler) on.hover(camera.spotAt(point), piece?.id);
  }

  function beside(box, [x, y]) {
    box.style.left = `${Math.max(0, Math.min(x + 14, camera.size[0] - box.offsetWidth))}px`;
    box.style.top = `${Math.max(0, Math.min(y + 14, camera.size[1] - box.offsetHeight))}px`;
  }

  function measure(ends) {
    ruler = ends;
    buttons.measure.setAttribute("aria-pressed", Boolean(ruler));
    drawRuler(ruler ?? []);
    hint.hidden = !ruler;
  }

  function drawRuler([from, to]) {
    const links = to ? [{ from, to, label: lengthIn(setting.unit, distance(from, to)) }] : [];
    draw("ruler", { links, spots: [from, to].filter(Boolean).map((at) => ({ at })) });
  }

  const { tools, buttons, keys } = mapTools({
    zoomIn: () => zoom(ZOOM),
    zoomOut: () => zoom(1 / ZOOM),
    fitTable,
    fitPieces,
    measure: () => measure(ruler ? null : []),
    showKey: () => showKey(briefing, scene),
  });
  keys[" "] = () => tap(camera.pointOf(camera.centre));
  followGestures(surface, { pan: moving((by) => camera.pan(by)), zoom, tap, hover, keys });
  const onkeydown = ({ key }) => key === "Escape" && (close(), measure(null));
  const field = h("div", { class: "map-field", onkeydown }, surface, ranges, hint, scale, tools, tip, choices);
  const element = h("div", { class: `map is-${setting.ground}` }, notes, field);
  const watcher = new ResizeObserver(() => {
    camera.resize([field.clientWidth, field.clientHeight]);
    paint();
  });
  watcher.observe(field);
  ranges.addEventListener("toggle", repaint);
  signal.addEventListener("abort", () => watcher.disconnect());
  measure(null);

  return {
    element,
    draw,
    show(shown, itsTurn) {
      [scene, turn, drawnAt] = [shown, itsTurn, null];
      const strayed = camera.size[0] && scene.pieces.some((piece) => inPlay(piece) && !camera.sees(piece.at));
      if (camera.following && (strayed || camera.following.turn !== turn)) fitPieces();
      fill(choices);
      fill(tip);
      fill(
        notes,
        [...scene.notes, setting.task].map((note) => note && h("span", note, " ")),
      );
      paint();
    },
    ring(selected, target) {
      rings = new Map([
        [target, "target"],
        [selected, "selected"],
      ]);
      drawnAt = null;
      repaint();
    },
    bringIntoView(at) {
      if (camera.size[0] && !camera.sees(at)) moving(() => camera.centreOn(at))();
    },
  };
}
