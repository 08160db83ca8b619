// The selected deck's layers, top first, with every parameter of every node.
import { command } from "./commands.js";
import { control, withRouteButton } from "./controls.js";
import { box, button, element, fold, hint, menu, part, rebuild } from "./dom.js";
import { nodeFile } from "./files.js";
import { spoken } from "./names.js";
import { problemsOf } from "./problems.js";
import { addRoute } from "./routes.js";
import { searchField } from "./scenes.js";
import { extrasAt, methodsIn, nodeAt, selectedDeck } from "./show.js";

const filter = searchField("Find a parameter", drawLayers);
const tools = box("tools");
const stack = box("stack");

/** @param {(kind: string) => boolean} fits */
function nodeNames(fits) {
  return (extrasAt("/").nodes ?? []).filter(({ kind }) => fits(kind)).map(({ name }) => name);
}

/**
 * @param {string} deck
 * @param {string} address
 */
function parameter(deck, address) {
  if (extrasAt(address).takes) {
    return nodeFile(deck, address);
  }
  const layers = extrasAt(deck).layers?.map(({ name }) => name);
  const made = control(address, undefined, layers);
  return extrasAt(address).takes_routes
    ? withRouteButton(made, (target) => addRoute(deck, target))
    : made;
}

/**
 * Layers are listed downwards and chains onwards, so "up" is later for one and earlier for the other.
 * @param {string} deck
 * @param {string} path
 * @param {string[]} edits For up and down
 */
function arrangers(deck, path, edits) {
  return box(
    "arrange",
    ...edits.map((edit, index) =>
      button("↑↓"[index], `Move ${path} ${["up", "down"][index]}`, () =>
        command(`${deck}/edit/${edit}`, path),
      ),
    ),
    button("✕", `Remove ${path}`, () => command(`${deck}/edit/remove`, path)),
  );
}

/**
 * @param {string} deck
 * @param {string} layer
 * @param {import("./show.js").ChainNode} node
 */
function nodeFold(deck, layer, { name, node, kind, description, credit }) {
  const address = `${deck}/layer/${layer}/${name}`;
  const wanted = spoken(filter.value.trim().toLowerCase());
  const shown = methodsIn(address).filter((each) =>
    spoken(each.slice(address.length)).toLowerCase().includes(wanted),
  );
  const label = element(
    "span",
    { title: description },
    name,
    (credit || name !== node) && element("small", {}, credit ?? node),
  );
  const rows = () => shown.map((each) => parameter(deck, each));
  if (wanted) {
    return shown.length > 0 && box("rows", label, ...rows());
  }
  const arrows = kind === "effect" && arrangers(deck, `${layer}/${name}`, ["lower", "raise"]);
  return fold(address, label, rows, arrows);
}

/**
 * @param {string} deck
 * @param {{name: string, chain: import("./show.js").ChainNode[]}} layer
 */
function layerCard(deck, { name, chain }) {
  const effects = nodeNames((kind) => kind === "effect");
  return element(
    "article",
    { class: "card", "data-layer": name },
    box(
      "heading",
      element("h3", {}, name),
      menu("+ effect", effects, (effect) =>
        command(`${deck}/edit/add_effect`, `${name}/${effect}`),
      ),
      arrangers(deck, name, ["raise", "lower"]),
    ),
    box(
      "pair",
      parameter(deck, `${deck}/layer/${name}/opacity`),
      control(`${deck}/layer/${name}/blend`),
    ),
    ...chain.flatMap((node) => [problemsOf(`node/${node.id}`), nodeFold(deck, name, node)]),
  );
}

export function drawLayers() {
  const deck = selectedDeck();
  const layers = extrasAt(deck).layers ?? [];
  const names = nodeNames(() => true);
  rebuild(part("layers"), "fixed", () => [box("tools", filter, tools), stack]);
  rebuild(tools, [deck, names], () => [
    menu("+ layer", names, (node) => command(`${deck}/edit/add_layer`, node)),
    control(`${deck}/undo`, "Undo"),
  ]);
  rebuild(stack, [nodeAt(`${deck}/layer`), layers, names, filter.value], () =>
    layers.length > 0
      ? [...layers].reverse().map((layer) => layerCard(deck, layer))
      : [hint("This deck is empty. Pick a scene from the set, or add a layer.")],
  );
}
