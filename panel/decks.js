// A strip for each deck: its scene, its fader, its side of the crossfader and its solo.
import { command } from "./commands.js";
import { control, pad, tied } from "./controls.js";
import { box, button, element } from "./dom.js";
import { singlePress } from "./presses.js";
import { extrasAt, namesIn, news, nodeAt, valueAt, watch } from "./show.js";

/**
 * A look that was built on an empty deck has no scene, and goes by its layers.
 * @param {string} deck
 */
export function lookOn(deck) {
  const scene = String(valueAt(`${deck}/scene`) ?? "none");
  return scene === "none"
    ? (extrasAt(deck).layers ?? []).map(({ name }) => name).join(" + ")
    : scene;
}

/** @param {string} deck */
export function editedMark(deck) {
  const mark = element("small", { class: "edited" });
  watch(`${deck}/edited`, mark, ({ value }) => (mark.textContent = value[0] ? "Edited" : ""));
  return mark;
}

/**
 * A second press takes the deck off the crossfader.
 * @param {string} number
 * @param {string} side
 */
function sideButton(number, side) {
  const address = `/deck/${number}/side`;
  const made = pad(nodeAt(address), side.toUpperCase(), () =>
    command(address, valueAt(address) === side ? "none" : side),
  );
  made.dataset.address = `${address}=${side}`;
  made.ariaLabel = `Deck ${number} on side ${side.toUpperCase()}`;
  watch(address, made, ({ value }) => made.setAttribute("aria-pressed", String(value[0] === side)));
  return made;
}

/** @param {string} number */
function switches(number) {
  const deck = `/deck/${number}`;
  const solo = control(`${deck}/solo`, "S");
  solo.ariaLabel = `Deck ${number} solo`;
  const empty = button("✕", `Empty deck ${number}`, () => command(`${deck}/scene`, "none"));
  empty.dataset.address = `${deck}/scene=none`;
  return box("switches", sideButton(number, "a"), sideButton(number, "b"), solo, empty);
}

// They stand in for the switches of the deck that has the unseen cue, so that nothing moves.
function cueButtons() {
  const take = singlePress(button("", "", () => command("/cue/take")));
  const callOff = button("✕", "Call off the cue", () => command("/cue/scene", "none"));
  callOff.dataset.address = "/cue/scene=none";
  watch("/cue/to", take, ({ value }) => (take.textContent = `Take to ${value[0]}`));
  return box("cued", tied(take, nodeAt("/cue/take")), callOff);
}

/** @param {string} number */
function deckStrip(number) {
  const deck = `/deck/${number}`;
  const name = element("span");
  const select = control(`${deck}/select`, "");
  select.append(element("b", {}, number), box("look", name, editedMark(deck)));
  const strip = box(
    "deck",
    select,
    control(`${deck}/opacity`, `Deck ${number} opacity`),
    control(`${deck}/blend`, `Deck ${number} blend`),
    switches(number),
    cueButtons(),
  );
  const drawName = () => {
    name.textContent = lookOn(deck) || "empty";
    strip.classList.toggle("empty", !lookOn(deck));
  };
  const drawCue = () =>
    strip.classList.toggle(
      "unseen",
      String(valueAt("/cue/deck")) === number && valueAt("/cue/scene") !== "none",
    );
  news.addEventListener("shape", drawName); // a strip lasts as long as the page
  watch(`${deck}/scene`, strip, drawName);
  watch("/cue/deck", strip, drawCue);
  watch("/cue/scene", strip, drawCue);
  watch("/status/selected", strip, ({ value }) =>
    select.setAttribute("aria-pressed", String(String(value[0]) === number)),
  );
  return strip;
}

export function deckStrips() {
  return box("decks", ...namesIn("/deck").map(deckStrip));
}
