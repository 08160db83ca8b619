// Scenes' pictures. Only those in a view that is open are asked for, as myxo may have to render them.
import { element, pause } from "./dom.js";

const LOOK_MS = 150;
const LOOKS_A_RETRY = 10;
// myxo renders one at a time, so only the first few that are missing are asked for again.
const MOST_AWAITED = 3;

/** @type {Map<string, string>} */
const pictures = new Map();
/** @type {Map<string, number>} */
const tries = new Map();

/** @param {import("./show.js").SetScene | undefined} scene */
export function thumbnail(scene) {
  const image = element("img", { alt: "", draggable: "false" });
  if (scene && pictures.has(scene.thumbnail)) {
    image.src = pictures.get(scene.thumbnail) ?? "";
  } else if (scene && !scene.broken) {
    image.dataset.key = scene.thumbnail;
  }
  return image;
}

/** @param {string} key */
async function fetchPicture(key) {
  tries.set(key, (tries.get(key) ?? 0) + 1);
  const response = await fetch(`/panel/thumbnail/${key}`);
  if (response.status === 200) {
    const picture = URL.createObjectURL(await response.blob());
    pictures.set(key, picture);
    document
      .querySelectorAll(`img[data-key="${key}"]`)
      .forEach((image) => image.setAttribute("src", picture));
  }
}

async function keepFetching() {
  for (let looks = 0; ; looks++) {
    const keys = [...document.querySelectorAll("img[data-key]:not([src])")]
      .filter((image) => image.parentElement?.offsetParent)
      .map((image) => image.getAttribute("data-key") ?? "");
    const missing = [...new Set(keys)];
    // One that never comes slowly gives way to the rest.
    const rank = (/** @type {string} */ key) => Math.floor((tries.get(key) ?? 0) / 20);
    const again = missing
      .filter((key) => tries.has(key))
      .sort((first, second) => rank(first) - rank(second))
      .slice(0, looks % LOOKS_A_RETRY ? 0 : MOST_AWAITED);
    for (const key of [...missing.filter((each) => !tries.has(each)), ...again]) {
      await fetchPicture(key).catch(() => undefined);
    }
    await pause(LOOK_MS);
  }
}

keepFetching();
