// The selected deck's routes, newest first.
import { command } from "./commands.js";
import { chooser, control } from "./controls.js";
import { box, button, element, fold, menu, part, rebuild, unfold } from "./dom.js";
import { macrosFold } from "./macros.js";
import { extrasAt, methodsIn, nodeAt, selectedDeck, watch } from "./show.js";
import { openView } from "./views.js";

/**
 * @param {string} deck
 * @param {string} address Of a parameter in its scene
 */
function asTarget(deck, address) {
  return address.slice(deck.length + 1).replace(/^layer\//, "");
}

/**
 * @param {string} deck
 * @param {string} address
 */
export function addRoute(deck, address) {
  addRouteTo(deck, asTarget(deck, address));
}

/**
 * @param {string} deck
 * @param {string} target
 */
async function addRouteTo(deck, target) {
  unfold(`${deck}/route/${(extrasAt(deck).routes?.length ?? 0) + 1}`);
  if (await command(`${deck}/edit/add_route`, target)) {
    openView("routes");
    part("routes").scrollTop = 0;
  }
}

/** @param {string} deck */
function targetsIn(deck) {
  const { layers = [], macros = [] } = extrasAt(deck);
  const containers = layers.flatMap(({ name, chain }) => [
    name,
    ...chain.map((node) => `${name}/${node.name}`),
  ]);
  const addresses = containers.flatMap((path) => methodsIn(`${deck}/layer/${path}`));
  return [
    ...addresses
      .filter((address) => extrasAt(address).takes_routes)
      .map((address) => asTarget(deck, address)),
    ...macros.map((name) => `macro/${name}`),
  ];
}

/**
 * @param {string} deck
 * @param {string} name
 */
function routeFold(deck, name) {
  const address = `${deck}/route/${name}`;
  const [from, to] = [element("span", { class: "from" }), element("span", { class: "to" })];
  watch(`${address}/from`, from, ({ value }) => (from.textContent = String(value[0])));
  watch(`${address}/to`, to, ({ value }) => (to.textContent = String(value[0])));
  const remove = button("✕", `Remove route ${name}`, () =>
    command(`${deck}/edit/remove`, `route/${name}`),
  );
  const sources = extrasAt(deck).sources ?? [];
  const rows = () => [
    chooser(nodeAt(`${address}/from`), "from", sources),
    chooser(nodeAt(`${address}/to`), "to", targetsIn(deck)),
    chooser(nodeAt(`${address}/via`), "via", ["none", ...sources]),
    ...methodsIn(address, ["from", "to", "via"]).map((each) => control(each)),
  ];
  return fold(address, box("ends", from, to), rows, remove);
}

export function drawRoutes() {
  const deck = selectedDeck();
  const routes = extrasAt(deck).routes ?? [];
  rebuild(part("routes"), [deck, nodeAt(`${deck}/route`), extrasAt(deck)], () => [
    box(
      "tools",
      menu("+ route to…", targetsIn(deck), (target) => addRouteTo(deck, target)),
      control(`${deck}/undo`, "Undo"),
    ),
    Boolean(extrasAt(deck).layers?.length) && box("card", macrosFold(deck, targetsIn(deck))),
    routes.length > 0 && box("card", ...[...routes].reverse().map((name) => routeFold(deck, name))),
  ]);
}
