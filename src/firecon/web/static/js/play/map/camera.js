// Which part of the table is in view. A `spot` is [x, y] on the table, and a `point` is in pixels from the top left.

const MARGIN = 0.055; // of the view, at each edge, which keeps pieces from under the tools
const CLOSEST = 240; // pixels to a unit of length

export class Camera {
  size = [0, 0];
  scale = 1;
  framed = null; // the spots to keep in view, until the player moves the map
  following = {}; // while the frame keeps up with the pieces: { turn }, in which it was last set

  constructor({ width, height }) {
    this.table = [width, height];
    this.centre = [width / 2, height / 2];
    this.fit();
  }

  /** Pixels from the table's origin. They do not change in a pan, which so needs no redrawing. */
  project = ([x, y]) => [x * this.scale, -y * this.scale];

  get origin() {
    const [x, y] = this.project(this.centre);
    return [this.size[0] / 2 - x, this.size[1] / 2 - y];
  }

  pointOf(spot) {
    const [[x, y], [left, top]] = [this.project(spot), this.origin];
    return [left + x, top + y];
  }

  spotAt([x, y]) {
    const [left, top] = this.origin;
    return [(x - left) / this.scale, (top - y) / this.scale];
  }

  sees(spot) {
    return this.pointOf(spot).every((pixel, axis) => pixel >= 0 && pixel <= this.size[axis]);
  }

  resize(size) {
    this.size = size;
    if (this.framed) this.fit(this.framed);
  }

  fit(spots = [[0, 0], this.table]) {
    const spans = [0, 1]
      .map((axis) => spots.map((spot) => spot[axis]))
      .map((all) => [Math.min(...all), Math.max(...all)]);
    this.scale = Math.min(CLOSEST, this.#scaleFor(spans.map(([least, most]) => most - least)));
    this.centre = spans.map(([least, most]) => (least + most) / 2);
    this.framed = spots;
  }

  centreOn(spot) {
    this.centre = spot.map((along, axis) => clamp(along, -this.table[axis] / 2, 1.5 * this.table[axis]));
    this.framed = this.following = null;
  }

  pan([right, down]) {
    this.centreOn([this.centre[0] - right / this.scale, this.centre[1] + down / this.scale]);
  }

  /** What is under `point` stays there. */
  zoom(factor, point = this.size.map((length) => length / 2)) {
    const spot = this.spotAt(point);
    this.scale = clamp(this.scale * factor, this.#scaleFor(this.table) / 2, CLOSEST);
    const moved = this.pointOf(spot);
    this.pan([point[0] - moved[0], point[1] - moved[1]]);
  }

  #scaleFor(lengths) {
    return Math.min(...lengths.map((length, axis) => (Math.max(this.size[axis], 1) * (1 - 2 * MARGIN)) / length));
  }
}

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
