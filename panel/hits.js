// The hits: pads that push an address while they are down, and their set-up.
import { command } from "./commands.js";
import { ask } from "./connection.js";
import { chooser, control, tied } from "./controls.js";
import { box, element, fold } from "./dom.js";
import { nameOf } from "./names.js";
import { keepFinger } from "./presses.js";
import { extrasAt, methodsIn, namesIn, news, nodeAt, watch } from "./show.js";

// A finger that has moved no further than this in this time has not come to scroll.
const STILL_PIXELS = 5;
const STILL_MS = 90;
const PLAYED = /\/(amount|brightness|opacity|speed|freeze|solo|crossfader|next|mutate)$/;

/** @type {Map<string, () => void>} The pads that are down, and how to lift each */
const down = new Map();
// myxo lifts a page's hits when its line closes, but may take a while to notice a dead one. So
// these are lifted again once there is a new line.
/** @type {Set<string>} */
const unreleased = new Set();

/** @param {string} address */
async function release(address) {
  if ((await ask(address, 0)).outcome === "done" && !down.has(address)) {
    unreleased.delete(address);
  }
}

const liftAll = () => down.forEach((lift) => lift());
window.addEventListener("blur", liftAll);
window.addEventListener("pagehide", liftAll);
document.addEventListener("visibilitychange", liftAll);
news.addEventListener("shape", () => unreleased.forEach((each) => down.has(each) || release(each)));

/**
 * @param {HTMLElement} pad
 * @param {() => void} press
 * @param {() => void} lift
 */
function playByPointer(pad, press, lift) {
  let timer = 0;
  const stopWaiting = () => {
    clearTimeout(timer);
    timer = 0;
  };
  const pressNow = () => {
    stopWaiting();
    press();
  };
  pad.addEventListener("pointerdown", (start) => {
    if (start.button !== 0) {
      return;
    }
    const view = pad.closest("section") ?? pad;
    const mayScroll = view.scrollHeight > view.clientHeight && down.size === 0;
    stopWaiting();
    pad.setPointerCapture(start.pointerId);
    pad.onpointermove = (move) => Math.abs(move.y - start.y) > STILL_PIXELS && stopWaiting();
    if (start.pointerType !== "mouse" && mayScroll) {
      timer = setTimeout(pressNow, STILL_MS);
    } else {
      press();
    }
  });
  pad.addEventListener("pointerup", () => timer && pressNow());
  pad.addEventListener("lostpointercapture", () => {
    stopWaiting();
    lift();
  });
  keepFinger(pad, () => down.size > 0);
  pad.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @param {string} number */
function hitPad(number) {
  const address = `/hit/${number}/press`;
  const name = element("span");
  const pad = tied(element("button", { type: "button" }, name), nodeAt(address));
  const lift = () => {
    if (down.delete(address)) {
      release(address);
    }
  };
  const press = () => {
    if (!down.has(address)) {
      down.set(address, lift);
      unreleased.add(address);
      command(address, 1);
    }
  };
  playByPointer(pad, press, lift);
  pad.addEventListener("keydown", (event) => {
    if (event.key === " " || event.key === "Enter") {
      event.preventDefault();
      press();
    }
  });
  pad.addEventListener("keyup", ({ key }) => (key === " " || key === "Enter") && lift());
  pad.addEventListener("focusout", () => pad.matches(":active") || lift());
  watch(`/hit/${number}/to`, pad, ({ value }) => {
    name.textContent = nameOf(String(value[0])).replace("Master › ", "").replaceAll(" ›", "");
  });
  watch(address, pad, ({ value }) =>
    pad.setAttribute("aria-pressed", String(Number(value[0]) > 0)),
  );
  return pad;
}

export function hitPads() {
  const pads = namesIn("/hit").map(hitPad);
  return element("div", { class: "hits", role: "group", "aria-label": "Hits" }, ...pads);
}

function targets() {
  const owners = ["/master", ...namesIn("/deck").map((number) => `/deck/${number}`)];
  const effectsOf = (/** @type {string} */ owner) =>
    namesIn(`${owner}/effect`).map((name) => `${owner}/effect/${name}`);
  return owners
    .flatMap((owner) => [...effectsOf(owner), owner])
    .flatMap((container) => methodsIn(container))
    .filter((address) => PLAYED.test(address) && extrasAt(address).takes_routes);
}

export function hitsFold() {
  return fold("/hit", "Hits", () =>
    namesIn("/hit").map((number) =>
      box(
        "parts",
        chooser(nodeAt(`/hit/${number}/to`), `Hit ${number}`, targets(), nameOf),
        box("pair", control(`/hit/${number}/amount`), control(`/hit/${number}/release`)),
      ),
    ),
  );
}
