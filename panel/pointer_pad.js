// Lets a finger, a mouse or the keys play the pointer on a picture. A finger that sets out up or
// down is scrolling, so it plays only once it has tapped, rested or gone sideways.
import { send } from "./connection.js";
import { ARROWS } from "./handle.js";
import { clamp } from "./points.js";
import { keepFinger } from "./presses.js";
import { watch } from "./show.js";

const RESTING_MS = 300;
const SIDEWAYS_PIXELS = 10;
// Long enough for the show to see it.
const TAP_MS = 100;
const KEY_STEP = 0.05;

/** @typedef {(place: number[]) => number[]} Mapping From the picture to the canvas */

/** @param {HTMLElement} pad */
function isDown(pad) {
  return pad.classList.contains("down");
}

/**
 * @param {HTMLElement} pad
 * @param {boolean} down
 */
function press(pad, down) {
  if (down !== isDown(pad)) {
    pad.classList.toggle("down", down);
    send("/pointer/down", Number(down));
  }
}

/**
 * @param {HTMLElement} pad
 * @param {Mapping} toCanvas
 */
function followHand(pad, toCanvas) {
  /** @type {PointerEvent | undefined} */
  let landing;
  let timer = 0;
  const play = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const { left, bottom, width, height } = pad.getBoundingClientRect();
    clearTimeout(timer);
    send("/pointer/position", ...toCanvas([(clientX - left) / width, (bottom - clientY) / height]));
    press(pad, true);
  };
  pad.addEventListener("pointerdown", (event) => {
    if (!landing && event.button === 0) {
      landing = event;
      clearTimeout(timer);
      press(pad, false);
      pad.setPointerCapture(event.pointerId);
      if (event.pointerType === "mouse") {
        play(event);
      } else {
        timer = setTimeout(play, RESTING_MS, event);
      }
    }
  });
  pad.addEventListener("pointermove", (event) => {
    if (event.pointerId === landing?.pointerId) {
      const across = Math.abs(event.clientX - landing.clientX);
      const along = Math.abs(event.clientY - landing.clientY);
      if (isDown(pad) || (across > SIDEWAYS_PIXELS && across > along)) {
        play(event);
      }
    }
  });
  const lift = (/** @type {PointerEvent} */ event) => {
    if (event.pointerId === landing?.pointerId) {
      landing = undefined;
      clearTimeout(timer);
      if (event.type === "pointerup" && !isDown(pad)) {
        play(event);
        timer = setTimeout(press, TAP_MS, pad, false);
      } else {
        press(pad, false);
      }
    }
  };
  pad.addEventListener("pointerup", lift);
  pad.addEventListener("lostpointercapture", lift);
  keepFinger(pad, () => isDown(pad));
}

/** @param {HTMLElement} pad */
function followKeys(pad) {
  let place = [0.5, 0.5];
  watch("/pointer/position", pad, ({ value }) => (place = value.map(Number)));
  pad.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (arrow) {
      event.preventDefault();
      place = place.map((part, axis) => clamp(part + KEY_STEP * arrow[axis]));
      send("/pointer/position", ...place);
    } else if (event.key === " ") {
      event.preventDefault();
      press(pad, true);
    }
  });
  pad.addEventListener("keyup", ({ key }) => key === " " && press(pad, false));
  pad.addEventListener("blur", () => press(pad, false));
}

/**
 * @param {HTMLElement} pad
 * @param {string} name
 * @param {Mapping} toCanvas
 */
export function makePointerPad(pad, name, toCanvas) {
  pad.tabIndex = 0;
  pad.role = "application";
  pad.ariaLabel = `${name}. The arrow keys move the pointer, and Space presses it`;
  followHand(pad, toCanvas);
  followKeys(pad);
}
