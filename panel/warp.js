// Where a place in an output's picture lands on its display, as shaders/master/output.vert has it.
// Places run from 0 to 1, with y up.
import { clamp, spread, weighted } from "./points.js";
import { numbersAt, valueAt } from "./show.js";

/** @typedef {import("./points.js").Point} Point */
/** @typedef {Point[][]} Mesh The bottom row first; empty if there is none */

export const CORNERS = ["bottom_left", "bottom_right", "top_right", "top_left"];
const TURNS = ["none", "clockwise", "half", "anticlockwise"];

/** @param {string} text */
export function parsePoints(text) {
  const numbers = (text.match(/[^\s,[\]]+/g) ?? []).map(Number);
  return numbers.flatMap((x, i) => (i % 2 ? [] : [[x, numbers[i + 1]]]));
}

/** @param {Point[]} points */
export function printPoints(points) {
  return points.map((point) => point.map((part) => Number(part.toFixed(5))).join(" ")).join(", ");
}

/** @param {string} text */
function parseMesh(text) {
  const size = text.match(/(\d+)\s*x\s*\+?(\d+)/i);
  const rows = text.split(";").map(parsePoints);
  return size
    ? resized([], Number(size[1]), Number(size[2]))
    : rows.filter((row) => row.length > 0).reverse();
}

/** @param {Mesh} mesh */
export function printMesh(mesh) {
  return mesh.map(printPoints).reverse().join("; ");
}

/**
 * By Catmull and Rom, with one more point beyond each end, on the parabola through the last three.
 * @param {Point[]} points
 * @param {number} share
 */
function along(points, share) {
  const beyond = (/** @type {Point[]} */ row) =>
    weighted(row.slice(0, 3), row.length > 2 ? [3, -3, 1] : [2, -1]);
  const all = [beyond(points), ...points, beyond([...points].reverse())];
  const cell = Math.floor(clamp(share * (points.length - 1), 0, points.length - 2));
  const t = share * (points.length - 1) - cell;
  return weighted(all.slice(cell, cell + 4), [
    (t * (t * (2 - t) - 1)) / 2,
    (t * t * (3 * t - 5) + 2) / 2,
    (t * (t * (4 - 3 * t) + 1)) / 2,
    (t * t * (t - 1)) / 2,
  ]);
}

/** @type {(mesh: Mesh, even: Point) => Point} */
export function bent(mesh, [x, y]) {
  const column = mesh.map((row) => along(row, x));
  return mesh.length > 0 ? along(column, y) : [x, y];
}

/** Its new points lie on the old one's curves. @type {(mesh: Mesh, columns: number, rows: number) => Mesh} */
export function resized(mesh, columns, rows) {
  return spread(rows).map((y) => spread(columns).map((x) => bent(mesh, [x, y])));
}

/** @type {(from: Point, via: Point, to: Point) => number} */
const turning = (from, via, to) =>
  (via[0] - from[0]) * (to[1] - via[1]) - (via[1] - from[1]) * (to[0] - via[0]);

/**
 * The place that `forward` takes to `goal`, by Newton's method.
 * @param {(place: Point) => Point} forward
 * @param {Point} goal
 * @param {Point} place To start from
 * @param {number} [reach] How far outside 0 to 1 it may lie
 */
export function undone(forward, goal, place, reach = 0) {
  const STEP = 1e-5;
  for (let round = 0; round < 12; round++) {
    const [x, y] = place;
    const [here, right, up] = [place, [x + STEP, y], [x, y + STEP]].map(forward);
    const scale = STEP / turning(here, right, up);
    place = [x + scale * turning(here, goal, up), y + scale * turning(here, right, goal)].map(
      (part) => clamp(part, -reach, 1 + reach),
    );
  }
  return place;
}

/** @param {string} output Its address */
export function warpOf(output) {
  const flip = String(valueAt(`${output}/flip`));
  const turns = TURNS.indexOf(String(valueAt(`${output}/turn`)));
  const mesh = parseMesh(String(valueAt(`${output}/mesh`)));
  /** It undoes itself. @param {Point} place */
  const flipped = ([x, y]) => [
    ["horizontal", "both"].includes(flip) ? 1 - x : x,
    ["vertical", "both"].includes(flip) ? 1 - y : y,
  ];
  const corners = CORNERS.map((name) => flipped(numbersAt(`${output}/${name}`)));
  // A square's corners, each weighted by the triangle of the other three, land on any convex shape's.
  const lifted = corners.map(([x, y], i) => {
    const weight = turning(corners[(i + 1) % 4], corners[(i + 2) % 4], corners[(i + 3) % 4]);
    return [weight * x, weight * y, weight];
  });
  /** From the square between the corners. @param {Point} place */
  const pinned = ([x, y]) => {
    const [across, up, weight] = weighted(lifted, [1 - x - y, x, 0, y]);
    return [across / weight, up / weight];
  };
  /** From the picture. @param {Point} place */
  const projected = (place) => {
    for (let turn = 0; turn < turns; turn++) {
      place = [place[1], 1 - place[0]];
    }
    return pinned(bent(mesh, place));
  };
  return { corners, mesh, flipped, pinned, projected };
}

/**
 * @param {string} output
 * @param {Point} place On its display
 */
export function onCanvas(output, place) {
  const region = numbersAt(`${output}/region`);
  return undone(warpOf(output).projected, place, [0.5, 0.5]).map(
    (share, axis) => region[axis] + share * (region[axis + 2] - region[axis]),
  );
}
