// A live picture. The next is asked for only when the last has arrived, so a slow network shows
// fewer and never falls behind. Touching it moves the pointer.
import { methodsIn } from "./controls.js";
import { button, element, pause } from "./dom.js";
import { makePointerPad } from "./pointer_pad.js";
import { watch } from "./show.js";

const RETRY_MS = 400;
const ADJUSTING_MS = 5000;
const TEST_CARD = "/projector/test_card";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => string} subject
 */
async function follow(canvas, subject) {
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
      canvas.getContext("2d")?.drawImage(picture, 0, 0);
      picture.close();
    } else {
      await pause(RETRY_MS);
    }
  }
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
 * @param {string} subject "output", "deck" or "projector"
 * @param {HTMLElement | string} caption
 */
export function preview(subject, caption) {
  const canvas = element("canvas", { width: "480", height: "270" });
  const asProjected = subject === "output" ? projectorSwitch() : undefined;
  makePointerPad(canvas, `Preview of the ${subject}`);
  follow(canvas, () => (asProjected?.ariaPressed === "true" ? "projector" : subject));
  return element(
    "figure",
    { class: "preview" },
    canvas,
    element("figcaption", {}, caption, asProjected),
  );
}
