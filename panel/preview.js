// A live picture. The next is asked for only when the last has arrived, so a slow network shows
// fewer and never falls behind.
import { box, button, element, pause } from "./dom.js";
import { makePointerPad } from "./pointer_pad.js";
import { methodsIn, watch } from "./show.js";
import { onCanvas } from "./warp.js";

const RETRY_MS = 400;
const ADJUSTING_MS = 5000;
const TEST_CARD = "/projector/test_card";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => string} subject
 * @param {HTMLElement} frame
 */
async function follow(canvas, subject, frame) {
  for (;;) {
    // One that nobody can see must cost the show nothing.
    const isSeen =
      !document.hidden && canvas.offsetParent && !document.body.classList.contains("offline");
    const picture =
      isSeen &&
      (await fetch(`/panel/preview/${subject()}`)
        .then((response) => response.blob())
        .then(createImageBitmap)
        .catch(() => undefined));
    if (picture) {
      Object.assign(canvas, { width: picture.width, height: picture.height });
      frame.style.setProperty("--aspect", String(picture.width / picture.height));
      canvas.getContext("2d")?.drawImage(picture, 0, 0);
      picture.close();
    } else {
      await pause(RETRY_MS);
    }
  }
}

/**
 * @param {() => string} subject
 * @param {HTMLElement} frame Its `--aspect` is kept at the picture's
 */
export function livePicture(subject, frame) {
  const canvas = element("canvas", { width: "480", height: "270" });
  follow(canvas, subject, frame);
  return canvas;
}

/**
 * It comes on by itself with the test card, and for a moment whenever the projector is adjusted.
 * A press overrules both.
 */
function projectorSwitch() {
  const causes = new Set();
  let timer = 0;
  const made = button("Projector", "Show it with the test card, corners, flip and masks", () => {
    const wasOn = causes.size > 0;
    causes.clear();
    turn("hand", !wasOn);
  });
  const turn = (/** @type {string} */ cause, /** @type {boolean} */ isOn) => {
    causes[isOn ? "add" : "delete"](cause);
    made.ariaPressed = String(causes.size > 0);
  };
  turn("hand", false);
  for (const address of methodsIn("/projector")) {
    let last = "";
    watch(address, made, ({ value }) => {
      if (address === TEST_CARD && String(value) !== last) {
        turn("card", Boolean(value[0]));
      } else if (last && String(value) !== last) {
        turn("adjustment", true);
        clearTimeout(timer);
        timer = setTimeout(turn, ADJUSTING_MS, "adjustment", false);
      }
      last = String(value);
    });
  }
  return made;
}

/**
 * Touching it moves the pointer.
 * @param {string} subject "output" or "deck"
 * @param {HTMLElement | string} caption
 */
export function preview(subject, caption) {
  const asProjected = subject === "output" ? projectorSwitch() : undefined;
  const isProjected = () => asProjected?.ariaPressed === "true";
  const frame = box("frame");
  const canvas = livePicture(() => (isProjected() ? "projector" : subject), frame);
  frame.append(canvas);
  makePointerPad(canvas, `Preview of the ${subject}`, (place) =>
    isProjected() ? onCanvas("/projector", place) : place,
  );
  return element(
    "figure",
    { class: "preview" },
    frame,
    element("figcaption", {}, caption, asProjected),
  );
}
