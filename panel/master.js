// The master's effects, and the settings of everything that is not a scene.
import { askingFirst, chooser, control, macrosOf } from "./controls.js";
import { box, fold, part, rebuild } from "./dom.js";
import { effectsOf } from "./effects.js";
import { hitsFold } from "./hits.js";
import { limiterSwitch } from "./limiter.js";
import { problemsOf } from "./problems.js";
import { coverNames } from "./scenes.js";
import { methodsIn, namesIn, nodeAt, selectedDeck } from "./show.js";

const RESET = "Take every scene, effect and speed back to how it started, with only deck 1 up?";
// These have a place of their own.
const SHOWN_ELSEWHERE = [
  "scene",
  "next",
  "previous",
  "select",
  "snapshot",
  "mutate",
  "mutation",
  "cross",
  "mate",
  "undo",
  "redo",
  "note",
  "edited",
  "speed",
  "freeze",
  "side",
  "solo",
];

/**
 * @param {string} title
 * @param {string} address
 * @param {string[]} [except]
 */
function group(title, address, except) {
  return fold(address, title, () => methodsIn(address, except).map((each) => control(each)));
}

/**
 * The overlay or the hold.
 * @param {string} title
 * @param {string} address
 * @param {string[]} more Addresses
 */
function coverFold(title, address, ...more) {
  return fold(address, title, () => [
    chooser(nodeAt(`${address}/scene`), "scene", ["none", ...coverNames()]),
    ...macrosOf(address),
    ...[...more, ...methodsIn(address, ["scene"])].map((each) => control(each)),
  ]);
}

export function drawMaster() {
  const deck = selectedDeck();
  const shown = ["/master", "/overlay", "/hold", `${deck}/transitions`].map(nodeAt);
  rebuild(part("master"), [shown, coverNames()], () => [
    box(
      "card rows",
      box(
        "pair",
        control("/record/enabled", "Record"),
        askingFirst("/master/reset", "Reset", RESET),
      ),
      problemsOf("/record"),
    ),
    box("card", ...effectsOf("/master")),
    box(
      "card",
      hitsFold(),
      group("Brand", "/brand"),
      coverFold("Overlay", "/overlay"),
      coverFold("Hold", "/hold", "/master/hold_fade"),
      fold("/master", "Flash limiter", () => [limiterSwitch()]),
      group("Recording", "/record", ["enabled"]),
      group("Tempo", "/tempo"),
      group("Autopilot", "/autopilot", ["resting"]),
      group(`Deck ${deck.at(-1)}`, deck, SHOWN_ELSEWHERE),
      ...namesIn(`${deck}/transitions`).map((name) =>
        group(`Deck ${deck.at(-1)}: ${name} transition`, `${deck}/transitions/${name}`),
      ),
    ),
  ]);
}
