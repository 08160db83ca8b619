// The canvas, with each output's region and each light on it.
import { command } from "./commands.js";
import { SIDES } from "./overlaps.js";
import { between, clamp, spread, weighted } from "./points.js";
import { nodeAt, numbersAt, valueAt } from "./show.js";

/** @typedef {import("./points.js").Point} Point */
/** @typedef {import("./handle.js").Grip} Grip */
/** @typedef {import("./stage.js").Item} Item */
/** @typedef {{outlines: import("./sheet.js").Outline[], grips: Grip[]}} Figure Its first grip moves it all */

// More pixels than this would blur into one line.
const MOST_CELLS_DRAWN = 64;

/** @param {number[]} sides */
const ring = ([left, bottom, right, top]) =>
  [left, right, right, left, left].map((x, i) => [x, i === 2 || i === 3 ? top : bottom]);

/**
 * It lands on whole pixels, and stays on the canvas.
 * @param {Item} item
 * @param {Point} size Of the canvas
 * @returns {Grip[]}
 */
function rectangleGrips({ name, address }, size) {
  const region = numbersAt(`${address}/region`);
  const [left, bottom, right, top] = region;
  const extent = [right - left, top - bottom];
  const snapped = (/** @type {Point} */ place) =>
    place.map((share, axis) => Math.round(share * size[axis]) / size[axis]);
  const set = (/** @type {number[]} */ sides) => command(`${address}/region`, sides);
  /** @type {(side: number[], goal: Point) => Promise<boolean>} */
  const moveCorner = (sides, goal) => {
    const after = [...region];
    snapped(goal).forEach((share, axis) => {
      const pixel = 1 / size[axis];
      after[sides[axis]] =
        sides[axis] === axis
          ? clamp(share, 0, region[axis + 2] - pixel)
          : clamp(share, region[axis] + pixel, 1);
    });
    return set(after);
  };
  return [
    {
      name,
      place: [left, top],
      extent,
      moveTo: (goal) => {
        const [x, y] = snapped(goal);
        const low = [x, y - extent[1]].map((share, axis) => clamp(share, 0, 1 - extent[axis]));
        return set([...low, ...weighted([low, extent], [1, 1])]);
      },
      resize: ([width, height]) => moveCorner([2, 1], [left + width, top - height]),
    },
    ...[3, 1].flatMap((up) =>
      [0, 2].map((across) => ({
        name: `${name}: ${SIDES[up]} ${SIDES[across]}`,
        place: [region[across], region[up]],
        moveTo: (/** @type {Point} */ goal) => moveCorner([across, up], goal),
      })),
    ),
  ];
}

/** @type {(item: Item, size: Point) => Figure} */
function outputFigure(item, size) {
  const region = numbersAt(`${item.address}/region`);
  const bands = SIDES.map((side, i) => {
    const share = Number(valueAt(`${item.address}/overlap_${side}`));
    const [band, facing] = [[...region], (i + 2) % 4];
    band[facing] = region[i] + share * (region[facing] - region[i]);
    return share > 0 ? ring(band) : [];
  });
  return {
    outlines: [
      { look: "overlap", lines: bands.filter((band) => band.length > 0) },
      { look: "edge", lines: [ring(region)] },
    ],
    grips: rectangleGrips(item, size),
  };
}

/**
 * The parallelogram that a light's pixels divide among them, with a mark on the first.
 * @param {Item} item
 * @param {Point[]} footprint A corner, and the ways across and up from it
 */
function cellsOf({ pixels: [columns, rows] = [1, 1], first_cell: cell = 0 }, footprint) {
  const at = (/** @type {Point} */ [x, y]) => weighted(footprint, [1, x, y]);
  const cuts = (/** @type {number} */ count) =>
    count > MOST_CELLS_DRAWN ? [] : spread(count + 1).slice(1, -1);
  const cells = [
    ...cuts(columns).map((x) => [0, 1].map((y) => at([x, y]))),
    ...cuts(rows).map((y) => [0, 1].map((x) => at([x, y]))),
  ];
  const first = at([((cell % columns) + 0.5) / columns, (Math.floor(cell / columns) + 0.5) / rows]);
  return [
    { look: "cells", lines: cells },
    { look: "edge", lines: [ring([0, 0, 1, 1]).map(at)] },
    { look: "first", lines: [[first, first]] },
  ];
}

/** @type {(item: Item, size: Point) => Figure} */
function gridFigure(item, size) {
  const [left, bottom, right, top] = numbersAt(`${item.address}/region`);
  const [across, up] = [
    [right - left, 0],
    [0, top - bottom],
  ];
  return {
    outlines: cellsOf(item, [[left, bottom], across, up]),
    grips: rectangleGrips(item, size),
  };
}

/** @type {(item: Item, size: Point) => Figure} */
function lineFigure(item, [width, height]) {
  const { name, address } = item;
  const line = numbersAt(`${address}/line`);
  const [first, last] = [line.slice(0, 2), line.slice(2)];
  const across = weighted([last, first], [1, -1]);
  const angle = Math.atan2(across[1] * height, across[0] * width);
  const thickness = Number(valueAt(`${address}/size`));
  const up = [(-Math.sin(angle) * thickness * height) / width, Math.cos(angle) * thickness];
  const set = (/** @type {Point[]} */ ...ends) => command(`${address}/line`, ends.flat());
  const moveAll = (/** @type {Point} */ goal) => {
    const reach = across.map((part) => Math.abs(part) / 2);
    const middle = goal.map((share, axis) => clamp(share, reach[axis], 1 - reach[axis]));
    return set(...[-0.5, 0.5].map((way) => weighted([middle, across], [1, way])));
  };
  return {
    outlines: cellsOf(item, [weighted([first, up], [1, -0.5]), across, up]),
    grips: [
      { name, place: between(first, last), moveTo: moveAll },
      { name: `${name}: start`, place: first, moveTo: (goal) => set(goal, last) },
      { name: `${name}: end`, place: last, moveTo: (goal) => set(first, goal) },
    ],
  };
}

/** @type {(item: Item, size: Point) => Figure} */
function lampFigure(item, [width, height]) {
  const { name, address } = item;
  const place = numbersAt(`${address}/point`);
  const up = [0, Number(valueAt(`${address}/size`))];
  const across = [(up[1] * height) / width, 0];
  return {
    outlines: cellsOf(item, [weighted([place, across, up], [1, -0.5, -0.5]), across, up]),
    grips: [{ name, place, moveTo: (goal) => command(`${address}/point`, goal) }],
  };
}

/** @param {Item} item */
function figureFor({ kind, address }) {
  const rows = nodeAt(address).CONTENTS ?? {};
  if (kind === "output") {
    return outputFigure;
  }
  return rows.line ? lineFigure : rows.point ? lampFigure : gridFigure;
}

/**
 * Only the chosen one has handles at its corners or ends.
 * @param {Item[]} items
 * @param {Item} chosen
 * @param {Point} size
 * @param {(item: Item) => void} choose
 * @returns {import("./sheet.js").Drawing}
 */
export function canvasDrawing(items, chosen, size, choose) {
  const figures = items.map((item) => {
    const look = `${item.kind} ${item === chosen ? "chosen" : ""}`;
    const { outlines, grips } = figureFor(item)(item, size);
    Object.assign(grips[0], { tag: item.name });
    return {
      outlines: outlines.map((each) => ({ ...each, look: `${look} ${each.look}` })),
      grips: grips.slice(0, item === chosen ? undefined : 1).map((each) => ({
        ...each,
        name: `${item.kind} ${each.name}`,
        look,
        choose: () => choose(item),
      })),
    };
  });
  return {
    size,
    outlines: figures.flatMap(({ outlines }) => outlines),
    grips: figures.flatMap(({ grips }) => grips),
    first: figures[items.indexOf(chosen)].grips[0],
  };
}
