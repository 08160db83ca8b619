// A point on a picture, for a finger, the mouse or the keys to move. It moves from where it is, so a
// touch never jumps, and is drawn only where myxo says that it is, so a refusal leaves nothing astray.
import { caughtUp } from "./connection.js";
import { element } from "./dom.js";
import { keepFinger } from "./presses.js";

/** @typedef {import("./points.js").Point} Point */

/**
 * @typedef {object} Grip What a handle stands for at the moment
 * @property {string} name No other on its picture has it
 * @property {Point} place
 * @property {(goal: Point) => Promise<boolean>} moveTo
 * @property {Point} [extent] Of a rectangle, whose top left corner is the place
 * @property {(extent: Point) => void} [resize]
 * @property {string} [tag] Shown in place of a dot
 * @property {string} [look] Classes
 * @property {() => void} [choose]
 * @property {() => void} [remove]
 */

/**
 * @typedef {object} Surface What a handle lies on
 * @property {HTMLElement} picture
 * @property {() => Point} keyStep
 * @property {() => boolean} isFine
 * @property {(grip: Grip) => void} use
 * @property {() => void} askForNumbers
 */

const FINE = 0.1;
// A press that strays no further than this only chooses.
const STILL_PIXELS = 4;
/** @type {Record<string, Point>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

/**
 * Its owner keeps `grip` up to date.
 * @param {Grip} grip
 * @param {Surface} surface
 */
export function createHandle(grip, surface) {
  const made = element("button", { type: "button", "aria-label": grip.name }, element("span"));
  const handle = { made, grip };
  /** @type {Point | undefined} Where the hand is, until the page knows what came of that */
  let goal;
  /** @type {PointerEvent | undefined} */
  let held;
  let isDragging = false;
  let isSending = false;

  const settle = async () => {
    const last = goal;
    await caughtUp();
    goal = goal === last && !held && !isSending ? undefined : goal;
  };
  // One at a time, so that a slow network skips places and never falls behind.
  const moveBy = async (/** @type {Point} */ way) => {
    goal = (goal ?? handle.grip.place).map((part, axis) => part + way[axis]);
    if (!isSending) {
      isSending = true;
      for (let sent; sent !== goal;) {
        await handle.grip.moveTo((sent = goal));
      }
      isSending = false;
      settle();
    }
  };

  keepFinger(made, () => Boolean(held));
  made.addEventListener("pointerdown", (event) => {
    if (!held && event.button === 0) {
      [held, isDragging] = [event, false];
      made.setPointerCapture(event.pointerId);
      made.focus({ preventScroll: true }); // which Safari would not
      surface.use(handle.grip);
    }
  });
  made.addEventListener("pointermove", (event) => {
    if (event.pointerId === held?.pointerId) {
      const [across, up] = [event.x - held.x, held.y - event.y];
      const gain = event.shiftKey || surface.isFine() ? FINE : 1;
      const { width, height } = surface.picture.getBoundingClientRect();
      isDragging ||= Math.hypot(across, up) > STILL_PIXELS;
      if (isDragging) {
        held = event;
        moveBy([(gain * across) / width, (gain * up) / height]);
      }
    }
  });
  made.addEventListener("lostpointercapture", ({ pointerId }) => {
    if (pointerId === held?.pointerId) {
      held = undefined;
      settle();
    }
  });
  made.addEventListener("click", () => surface.use(handle.grip));
  made.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (arrow) {
      surface.use(handle.grip);
      moveBy(surface.keyStep().map((step, axis) => step * arrow[axis]));
    } else if (event.key === "Enter") {
      surface.use(handle.grip);
      surface.askForNumbers();
    } else if (event.key === "Backspace" || event.key === "Delete") {
      handle.grip.remove?.();
    } else {
      return;
    }
    event.preventDefault();
  });
  return handle;
}
