// The Stage view: the canvas with its outputs and lights, and all about the one that is chosen.
import { askingFirst, control } from "./controls.js";
import { box, button, element, fold, hint, part, rebuild } from "./dom.js";
import { workOutOverlaps } from "./overlaps.js";
import { Sheet } from "./sheet.js";
import { extrasAt, forgetRemovedWatchers, methodsIn, news, show } from "./show.js";
import { canvasDrawing } from "./stage_canvas.js";
import { displayCard, drawDisplay } from "./stage_display.js";
import { CORNERS } from "./warp.js";

/**
 * @typedef {object} Item An output or a light
 * @property {string} kind
 * @property {string} name
 * @property {string} address
 * @property {string} [display]
 * @property {number[]} [size] Of the display, if it is known
 * @property {number[]} [pixels] A light's columns and rows
 * @property {number} [first_cell] Where its first pixel is, counting in rows from the bottom left
 */

const RESET =
  "Forget the corners, flip, turn, mesh, masks and tones? The region and its overlaps stay.";
// Handles move these. Their rows are folded away, for learning and for pasting.
const PLACES = [...CORNERS, "region", "line", "point", "mesh", "polygon"];
const SHOWN_ELSEWHERE = ["test_card", "polygon_hides", "reset"];

let chosenAddress = "";
let isOutdated = false;
const sheet = new Sheet("The canvas", () => "canvas");
const heading = box("heading");
const chips = box("chips");
const rows = box("card rows");
const below = box("chosen-item");

/** @returns {Item[]} */
function listItems() {
  const { outputs = [], lights = [] } = extrasAt("/projector").stage ?? {};
  return [
    ...outputs.map((each) => ({
      ...each,
      kind: "output",
      name: each.name || "projector",
      address: each.name ? `/output/${each.name}` : "/projector",
    })),
    ...lights.map((each) => ({ ...each, kind: "light", address: `/light/${each.name}` })),
  ];
}

/** @param {Item} item */
function choose({ address }) {
  if (address !== chosenAddress) {
    chosenAddress = address;
    drawStage();
    forgetRemovedWatchers();
  }
}

/** @type {(items: Item[], chosen: Item) => (HTMLElement | false)[]} */
function chipsOf(items, chosen) {
  const outputs = items.filter(({ kind }) => kind === "output");
  const missing = [
    ...(outputs[0].address === "/projector" ? ["more outputs"] : []),
    ...(outputs.length === items.length ? ["lights"] : []),
  ];
  return [
    ...items.map((item) => {
      const made = button("", `Choose the ${item.kind} ${item.name}`, () => {
        sheet.use({ name: "", choose: () => choose(item) });
      });
      const ariaPressed = String(item === chosen);
      return Object.assign(made, { textContent: item.name, className: item.kind, ariaPressed });
    }),
    outputs.length > 1 &&
      button("Work out overlaps…", "From where the regions lie", () => workOutOverlaps(outputs)),
    missing.length > 0 &&
      hint(`Add ${missing.join(" and ")} in settings.yaml. They appear here as it is saved.`),
  ];
}

/** @param {Item} item */
function rowsOf({ kind, name, address, pixels }) {
  const others = methodsIn(address, [...PLACES, ...SHOWN_ELSEWHERE]);
  const places = methodsIn(address).filter((row) => PLACES.includes(row.split("/").at(-1) ?? ""));
  return [
    pixels && element("h3", { class: "name" }, `${name} · ${pixels.join(" × ")} pixels`),
    box("settings", ...others.map((row) => control(row))),
    fold("places", "Its place, as saved", () => places.map((row) => control(row))),
    kind === "output" && askingFirst(`${address}/reset`, "Reset", RESET),
  ];
}

export function drawStage() {
  const size = extrasAt("/projector").stage?.canvas;
  const items = listItems();
  const isKnown = (/** @type {Item} */ { address }) =>
    methodsIn(address).every((row) => show.readings.has(row));
  if (!size || !items.every(isKnown)) {
    return;
  }
  const chosen = items.find(({ address }) => address === chosenAddress) ?? items[0];
  const isOutput = chosen.kind === "output";
  rebuild(part("stage"), "fixed", () => [box("card rows", heading, sheet.made, chips), below]);
  rebuild(heading, size, () => [
    element("h3", {}, `Canvas · ${size.join(" × ")}`),
    control("/projector/test_card", "Test card"),
  ]);
  rebuild(chips, [items, chosen], () => chipsOf(items, chosen));
  rebuild(below, isOutput, () => [isOutput && displayCard, rows]);
  rebuild(rows, [chosen.pixels, methodsIn(chosen.address)], () => rowsOf(chosen));
  sheet.draw(canvasDrawing(items, chosen, size, choose));
  if (isOutput) {
    drawDisplay(chosen, items.indexOf(chosen));
  }
}

news.addEventListener("values", (event) => {
  const addresses = /** @type {CustomEvent<string[]>} */ (event).detail;
  isOutdated ||= addresses.some((address) => /^\/(projector|output|light)\//.test(address));
  if (isOutdated && document.body.dataset.view === "stage") {
    isOutdated = false;
    drawStage();
  }
});
