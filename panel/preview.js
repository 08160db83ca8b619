// A live picture. The next is asked for only when the last has arrived, so a slow network shows
// fewer and never falls behind. Touching it moves the pointer.
import { send } from "./connection.js";
import { element, pause } from "./dom.js";

const RETRY_MS = 400;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} subject
 */
async function follow(canvas, subject) {
  for (;;) {
    // One that nobody can see must cost the show nothing.
    const isSeen =
      !document.hidden && canvas.offsetParent && !document.body.classList.contains("offline");
    const picture =
      isSeen &&
      (await fetch(`/panel/preview/${subject}`)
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

/** @param {HTMLCanvasElement} canvas */
function makePointerPad(canvas) {
  const point = (/** @type {PointerEvent} */ event) => {
    const frame = canvas.getBoundingClientRect();
    send(
      "/pointer/position",
      (event.clientX - frame.left) / frame.width,
      (frame.bottom - event.clientY) / frame.height,
    );
  };
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    canvas.onpointermove = point;
    point(event);
    send("/pointer/down", 1);
  });
  canvas.addEventListener("lostpointercapture", () => {
    canvas.onpointermove = null;
    send("/pointer/down", 0);
  });
}

/**
 * @param {string} subject
 * @param {HTMLElement | string} caption
 */
export function preview(subject, caption) {
  const canvas = element("canvas", {
    width: "480",
    height: "270",
    "aria-label": `Preview of the ${subject}`,
  });
  makePointerPad(canvas);
  follow(canvas, subject);
  return element("figure", { class: "preview" }, canvas, element("figcaption", {}, caption));
}
