// The master's effects, and the settings of the deck, the tempo, the autopilot and the projector.
import { control, methodsIn } from "./controls.js";
import { box, element, fold, part, rebuild, spoken } from "./dom.js";
import { limiterSwitch } from "./limiter.js";
import { problemsOf } from "./problems.js";
import { projectorFold } from "./projector.js";
import { extrasAt, nodeAt, selectedDeck } from "./show.js";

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
];

/**
 * @param {string} title
 * @param {string} address
 * @param {string[]} [except]
 */
function group(title, address, except) {
  return fold(address, [element("span", {}, title)], () =>
    methodsIn(address, except).map((each) => control(each)),
  );
}

/** @param {import("./show.js").ChainNode} effect */
function effectFold({ name, description }) {
  const address = `/master/effect/${name}`;
  const hasAmount = Boolean(nodeAt(`${address}/amount`).TYPE);
  const heading = hasAmount
    ? control(`${address}/amount`, spoken(name))
    : element("span", {}, name);
  heading.title = description;
  heading.addEventListener("click", (event) => hasAmount && event.preventDefault());
  return fold(address, [heading], () =>
    methodsIn(address, ["amount"]).map((each) => control(each)),
  );
}

export function drawMaster() {
  const deck = selectedDeck();
  const transitions = Object.keys(nodeAt(`${deck}/transitions`).CONTENTS ?? {});
  rebuild(part("master"), [deck, nodeAt("/master"), nodeAt(`${deck}/transitions`)], () => [
    box("card rows", control("/record/enabled", "Record"), problemsOf("/record")),
    box("card", ...(extrasAt("/master").chain ?? []).map(effectFold)),
    box(
      "card",
      fold("/master", [element("span", {}, "Master")], () => [
        ...methodsIn("/master", ["flash_limit"]).map((each) => control(each)),
        limiterSwitch(),
      ]),
      projectorFold(),
      group("Recording", "/record", ["enabled"]),
      group("Tempo", "/tempo"),
      group("Autopilot", "/autopilot"),
      group(`Deck ${deck.at(-1)}`, deck, SHOWN_ELSEWHERE),
      ...transitions.map((name) =>
        group(`Deck ${deck.at(-1)}: ${name} transition`, `${deck}/transitions/${name}`),
      ),
    ),
  ]);
}
