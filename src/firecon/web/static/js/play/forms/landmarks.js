// The spots that a question offers to aim at, such as where each enemy will be if it holds course.

import { select } from "../../lib/controls.js";
import { distance } from "../map/geometry.js";

const SNAP = 1; // in the table's units

export const landmarkSpots = (landmarks) => landmarks.map(({ at }) => ({ at }));

/** A line from each piece to its landmark, where they differ. */
export const landmarkPaths = (landmarks, { pieces }) =>
  landmarks
    .map(({ at, piece }) => ({ points: [pieces.find(({ id }) => id === piece)?.at ?? at, at], faint: true }))
    .filter(({ points }) => distance(...points) > 0);

/** The landmark that a click means, if any. */
export const landmarkAt = (landmarks, at, piece) =>
  landmarks.find((each) => piece && each.piece === piece) ?? landmarks.find((each) => distance(each.at, at) <= SNAP);

/** The same by keyboard. */
export function landmarkList(landmarks, go) {
  const options = landmarks.map((landmark) => ({ value: landmark, label: landmark.name }));
  return select([{ value: null, label: "Choose…" }, ...options], null, (landmark) => landmark && go(landmark.at));
}
