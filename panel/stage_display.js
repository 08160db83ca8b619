// An output's display, with handles for its corners, its mesh or its polygon.
import { command } from "./commands.js";
import { control } from "./controls.js";
import { confirmed } from "./dialog.js";
import { box, button, element, picker, rebuild } from "./dom.js";
import { spoken } from "./names.js";
import { between, spread } from "./points.js";
import { Sheet } from "./sheet.js";
import { valueAt } from "./show.js";
import * as warp from "./warp.js";

/** @typedef {import("./points.js").Point} Point */
/** @typedef {import("./sheet.js").Drawing} Drawing */
/** @typedef {Drawing & {facts?: unknown, controls?: () => HTMLElement[]}} Tool */

const MESH_SIDES = [..."23456789"];
const FIRST_MESH_SIDE = 3;
// Beyond the corners, as far as myxo lets it.
const MESH_REACH = 0.5;
const FIRST_POLYGON = "0.1 0.1, 0.9 0.1, 0.9 0.9, 0.1 0.9";
const CURVE = spread(25);

let subject = "";
let toolName = "Corners";
const sheet = new Sheet("The display", () => subject);
const switches = box("tools choice");
const controls = box("shaping");

/** @type {(address: string, what: string) => HTMLElement} */
function clearButton(address, what) {
  const clear = async () =>
    (await confirmed(`Clear the ${what}?`, "Clear")) && command(address, "");
  const made = button("Clear…", `Clear the ${what}`, clear);
  return Object.assign(made, { disabled: !valueAt(address) });
}

/** @type {(output: string) => Tool} */
function cornerTool(output) {
  const { corners, flipped } = warp.warpOf(output);
  return {
    outlines: [{ look: "output chosen edge", lines: [[...corners, corners[0]]] }],
    grips: warp.CORNERS.map((name, i) => ({
      name: `${spoken(name)} corner`,
      place: corners[i],
      moveTo: (goal) => command(`${output}/${name}`, flipped(goal)),
    })),
  };
}

/** @type {(output: string) => Tool} */
function meshTool(output) {
  const address = `${output}/mesh`;
  const { mesh, pinned } = warp.warpOf(output);
  const size = [mesh[0]?.length ?? 0, mesh.length];
  const on = (/** @type {Point} */ even) => pinned(warp.bent(mesh, even));
  const lines = [
    ...spread(size[0]).map((x) => CURVE.map((y) => on([x, y]))),
    ...spread(size[1]).map((y) => CURVE.map((x) => on([x, y]))),
  ];
  /** @type {(point: Point, goal: Point) => Promise<boolean>} */
  const move = (point, goal) => {
    const moved = warp.undone(pinned, goal, point, MESH_REACH);
    const after = mesh.map((row) => row.map((each) => (each === point ? moved : each)));
    return command(address, warp.printMesh(after));
  };
  /** @type {(axis: number, count: string) => void} */
  const resize = (axis, count) => {
    const [columns, rows] = size.map((now, i) => (i === axis ? +count : now || FIRST_MESH_SIDE));
    command(address, warp.printMesh(warp.resized(warp.warpOf(output).mesh, columns, rows)));
  };
  return {
    outlines: [{ look: "output chosen edge", lines }],
    grips: [...mesh].reverse().flatMap((points, row) =>
      points.map((point, column) => ({
        name: `point ${column + 1} of row ${row + 1}`,
        place: pinned(point),
        moveTo: (/** @type {Point} */ goal) => move(point, goal),
      })),
    ),
    facts: size,
    controls: () => [
      ...["columns", "rows"].map((label, axis) =>
        picker(label, MESH_SIDES, String(size[axis] || "–"), (count) => resize(axis, count)),
      ),
      clearButton(address, "mesh"),
    ],
  };
}

/** @type {(output: string) => Tool} */
function polygonTool(output) {
  const address = `${output}/polygon`;
  const { projected } = warp.warpOf(output);
  const pointsNow = () => warp.parsePoints(String(valueAt(address)));
  const points = pointsNow();
  const nameOf = (/** @type {number} */ index) => `point ${index + 1}`;
  const usedIndex = () => points.findIndex((_, i) => nameOf(i) === sheet.used?.name);
  /** @type {(index: number, removed: number, ...added: Point[]) => Promise<boolean>} */
  const splice = (index, removed, ...added) => {
    const after = pointsNow();
    after.splice(index, removed, ...added);
    return command(address, warp.printPoints(after));
  };
  const addAfter = async (/** @type {number} */ index) => {
    const now = pointsNow();
    if (now.length === 0) {
      command(address, FIRST_POLYGON);
    } else if (await splice(index + 1, 0, between(now[index], now[(index + 1) % now.length]))) {
      sheet.use({ name: nameOf(index + 1) });
    }
  };
  const edges = points.map((from, i) =>
    CURVE.map((share) => projected(between(from, points[(i + 1) % points.length], share))),
  );
  return {
    outlines: [{ look: "output chosen edge", lines: edges }],
    grips: points.map((point, i) => ({
      name: nameOf(i),
      place: projected(point),
      moveTo: (goal) => splice(i, 1, warp.undone(projected, goal, point)),
      remove: () => splice(i, 1),
    })),
    facts: points.length,
    controls: () => [
      button("Add point", "Halfway from the point in use to the next", () => addAfter(usedIndex())),
      Object.assign(
        button("Remove", "Remove the point in use", () => sheet.used?.remove?.()),
        { disabled: points.length <= 3 },
      ),
      clearButton(address, "polygon"),
      control(`${output}/polygon_hides`, "hides"),
    ],
  };
}

/** @type {Record<string, (output: string) => Tool>} */
const TOOLS = { Corners: cornerTool, Mesh: meshTool, Polygon: polygonTool };
const heading = element("h3", { class: "name" });

export const displayCard = box("card rows", heading, switches, sheet.made, controls);

/**
 * @param {import("./stage.js").Item} output
 * @param {number} index Among the outputs
 */
export function drawDisplay(output, index) {
  const { name, address, display, size } = output;
  const tool = TOOLS[toolName](address);
  subject = `display/${index + 1}`;
  heading.textContent = [name, display, size?.join(" × ")].filter(Boolean).join(" · ");
  sheet.draw({ ...tool, size, first: tool.grips[0] });
  rebuild(controls, [address, toolName, tool.facts], tool.controls ?? (() => []));
  rebuild(switches, [output, index, toolName], () =>
    Object.keys(TOOLS).map((each) => {
      const made = button(each, `Shape it by its ${each.toLowerCase()}`, () => {
        toolName = each;
        drawDisplay(output, index);
      });
      return Object.assign(made, { ariaPressed: String(each === toolName) });
    }),
  );
}
