// The set as a grid of pictures. A tap cues a scene on the selected deck, or on a hidden one.
import { showBindings } from "./bindings.js";
import { command } from "./commands.js";
import { control } from "./controls.js";
import { box, button, element, hint, part, rebuild } from "./dom.js";
import { sceneFilter } from "./scene_filter.js";
import { libraryScenes, matches, sceneTile, searchField } from "./scenes.js";
import { extrasAt, namesIn, nodeAt, selectedDeck, valueAt, watch } from "./show.js";

const cueing = box("cueing");
const transition = box("pair");
const grid = box("grid");
const search = searchField("Find any scene", drawSet);
const filter = sceneFilter(drawSet);
let cuesUnseen = false;
const unseen = button(
  "Unseen",
  "A press loads the scene on a hidden deck, until you take it",
  () => {
    cuesUnseen = !cuesUnseen;
    drawSet();
  },
);

/**
 * @param {import("./show.js").SetScene} scene
 * @param {number} place From 1; 0 if it is not in the set
 * @param {boolean} hasNamesake Otherwise its name is safer, as the set may just have changed
 */
function tile(scene, place, hasNamesake) {
  const { name } = scene;
  const badge = element("b");
  const address = cuesUnseen ? "/cue/scene" : "/deck/selected/scene";
  const made = sceneTile(scene, place ? String(place) : "", () =>
    command(address, hasNamesake ? place : name),
  );
  made.append(badge);
  Object.assign(made.dataset, { scene: name, address: `${address}=${name}` }); // for learning
  showBindings(made, name, place);
  const decks = namesIn("/deck");
  const mark = () => {
    badge.textContent = decks
      .filter((number) => valueAt(`/deck/${number}/scene`) === name)
      .join(" ");
    made.setAttribute("aria-current", String(valueAt(`${selectedDeck()}/scene`) === name));
  };
  for (const address of [...decks.map((number) => `/deck/${number}/scene`), "/status/selected"]) {
    watch(address, made, mark);
  }
  return made;
}

/** @param {import("./show.js").SetScene[]} scenes */
function tiles(scenes) {
  const count = (/** @type {string} */ wanted) =>
    scenes.filter(({ name }) => name === wanted).length;
  const others = search.value ? libraryScenes().filter(({ name }) => count(name) === 0) : [];
  const made = [...scenes, ...others].flatMap((scene, index) =>
    matches(scene, search.value) && filter.admits(scene)
      ? [tile(scene, index < scenes.length ? index + 1 : 0, count(scene.name) > 1)]
      : [],
  );
  const why =
    search.value || scenes.length > 0
      ? "No scene matches"
      : "No scenes here yet. Add some in the Night view.";
  return made.length > 0 ? made : [hint(why)];
}

/** @param {string} deck */
function cueingTools(deck) {
  const owner = cuesUnseen ? "/cue" : deck;
  const step = (/** @type {string} */ way, /** @type {string} */ arrow) =>
    Object.assign(control(`${owner}/${way}`, arrow), { ariaLabel: `The ${way} scene` });
  return [
    element("h2", {}, cuesUnseen ? "To a hidden deck" : `To deck ${deck.at(-1)}`),
    step("previous", "‹"),
    step("next", "›"),
    cuesUnseen && control("/cue/take", "Take"),
  ];
}

export function drawSet() {
  const deck = selectedDeck();
  const scenes = extrasAt("/").set ?? [];
  const hasSections = Boolean(nodeAt("/set/section").RANGE);
  unseen.setAttribute("aria-pressed", String(cuesUnseen));
  rebuild(part("set"), nodeAt("/set/section").RANGE ?? "none", () => [
    hasSections && control("/set/section"),
    cueing,
    transition,
    box("tools", search, unseen),
    filter.row,
    grid,
  ]);
  rebuild(cueing, [deck, cuesUnseen], () => cueingTools(deck));
  rebuild(transition, deck, () => [
    control(`${deck}/transition`, "by"),
    control(`${deck}/transition_beats`, "over"),
  ]);
  filter.draw(scenes);
  rebuild(
    grid,
    [scenes, cuesUnseen, filter.chosen, search.value && [search.value, libraryScenes()]],
    () => tiles(scenes),
  );
}
