// Arithmetic on places in a picture.

/** @typedef {number[]} Point */

/** @type {(number: number, low?: number, high?: number) => number} */
export const clamp = (number, low = 0, high = 1) => Math.min(Math.max(number, low), high);

/** @type {(points: Point[], weights: number[]) => Point} */
export const weighted = (points, weights) =>
  points[0].map((_, axis) => points.reduce((sum, each, i) => sum + weights[i] * each[axis], 0));

/** @type {(from: Point, to: Point, share?: number) => Point} */
export const between = (from, to, share = 0.5) => weighted([from, to], [1 - share, share]);

/** From 0 to 1, both included. @param {number} count */
export const spread = (count) => Array.from({ length: count }, (_, i) => i / (count - 1));
