// The set as a grid of pictures. A tap cues a scene on the selected deck.
import { showBindings } from "./bindings.js";
import { command } from "./commands.js";
import { control } from "./controls.js";
import { box, element, part, pause, rebuild } from "./dom.js";
import { extrasAt, nodeAt, selectedDeck, valueAt, watch } from "./show.js";

const RETRY_MS = 1500;
// myxo renders one at a time, so only the first few that are missing are asked for again.
const MOST_AWAITED = 3;

const cueing = box("cueing");
const grid = box("grid");
/** @type {Map<string, string>} */
const pictures = new Map();
/** @type {Map<string, number>} */
const tries = new Map();

function showPictures() {
  for (const image of grid.querySelectorAll("img")) {
    const picture = pictures.get(image.dataset.key ?? "");
    if (picture && image.src !== picture) {
      image.src = picture;
    }
  }
}

/** @param {string} key */
async function fetchPicture(key) {
  const response = await fetch(`/panel/thumbnail/${key}`).catch(() => undefined);
  tries.set(key, (tries.get(key) ?? 0) + 1);
  if (response?.status === 200) {
    pictures.set(key, URL.createObjectURL(await response.blob()));
    showPictures();
  }
}

async function keepFetchingPictures() {
  for (;;) {
    const missing = (extrasAt("/").set ?? [])
      .filter(({ thumbnail, broken }) => !broken && !pictures.has(thumbnail))
      .map(({ thumbnail }) => thumbnail);
    // One that never comes slowly gives way to the rest.
    const rank = (/** @type {string} */ key) => Math.floor((tries.get(key) ?? 0) / 20);
    const again = missing
      .filter((key) => tries.has(key))
      .sort((first, second) => rank(first) - rank(second));
    for (const key of [
      ...missing.filter((each) => !tries.has(each)),
      ...again.slice(0, MOST_AWAITED),
    ]) {
      await fetchPicture(key).catch(() => undefined);
    }
    await pause(RETRY_MS);
  }
}

/**
 * @param {import("./show.js").SetScene} scene
 * @param {number} index
 */
function tile({ name, title, thumbnail, broken }, index) {
  const badge = element("b");
  const made = element(
    "button",
    {
      type: "button",
      class: broken ? "tile broken" : "tile",
      title: title || name,
      "data-scene": name,
      "data-address": `/deck/selected/scene=${name}`, // for learning
    },
    element("img", { alt: "", "data-key": thumbnail }),
    element("span", {}, element("small", {}, String(index + 1)), name),
    badge,
  );
  made.addEventListener("click", () => command("/deck/selected/scene", index + 1));
  showBindings(made, name, index + 1);
  const decks = Object.keys(nodeAt("/deck").CONTENTS ?? {});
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

export function drawSet() {
  const deck = selectedDeck();
  const scenes = extrasAt("/").set ?? [];
  rebuild(part("set"), "fixed", () => {
    keepFetchingPictures();
    return [cueing, grid];
  });
  rebuild(cueing, deck, () => [
    element("h2", {}, `To deck ${deck.at(-1)}`),
    control(`${deck}/previous`, "‹"),
    control(`${deck}/next`, "›"),
    control(`${deck}/transition`, "by"),
    control(`${deck}/transition_beats`, "over"),
  ]);
  rebuild(grid, scenes, () => scenes.map(tile));
  showPictures();
}
