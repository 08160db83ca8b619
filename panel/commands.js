// Commands whose reply is shown beside the control that gave them.
import { ask } from "./connection.js";
import { part } from "./dom.js";
import { inPageWords } from "./names.js";

const SHOWN_MS = { done: 3500, refused: 8000, unknown: 8000 };
const MARGIN = 6;
const MOST_TEXT_BYTES = 4095;

// Its place, as a rebuild may take it away. A question that it opens does not count.
let lastUsed = new DOMRect();
let timer = 0;

// On the window, so that it comes before any listener that gives a command.
for (const type of ["pointerdown", "click", "keydown", "change"]) {
  window.addEventListener(
    type,
    ({ target }) => {
      const control =
        target instanceof Element &&
        target.closest("[data-address], button, select, .item, .scene");
      if (control && !control.closest("dialog")) {
        lastUsed = control.getBoundingClientRect();
      }
    },
    { capture: true },
  );
}

/**
 * @param {import("./connection.js").Reply} reply
 * @param {DOMRect} control
 */
export function showReply({ outcome, note }, control) {
  const bubble = part("reply");
  bubble.textContent = inPageWords(note.replace(/^\/\S+: /, "")); // the control is beside it
  bubble.className = outcome;
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const fitsBelow = control.bottom + height + 2 * MARGIN < innerHeight;
  bubble.style.left = `${Math.max(MARGIN, Math.min(control.left, innerWidth - width - MARGIN))}px`;
  bubble.style.top = `${fitsBelow ? control.bottom + MARGIN : control.top - height - MARGIN}px`;
  clearTimeout(timer);
  timer = setTimeout(() => (bubble.textContent = ""), SHOWN_MS[outcome]);
}

/**
 * Gives "" if myxo can take it. It would hang up on a much longer one, with no reason given.
 * @param {unknown} value
 */
export function whyTooLong(value) {
  const bytes = typeof value === "string" ? new Blob([value]).size : 0;
  return bytes > MOST_TEXT_BYTES
    ? `Too long, so nothing was changed: ${bytes} bytes, and the limit is ${MOST_TEXT_BYTES}`
    : "";
}

/**
 * Gives true if it was done.
 * @param {string} address
 * @param {string | number | number[]} [value]
 */
export async function command(address, value) {
  const control = lastUsed;
  const note = whyTooLong(value);
  /** @type {import("./connection.js").Reply} */
  const reply = note ? { outcome: "refused", note } : await ask(address, value);
  if (reply.note) {
    showReply(reply, control);
  }
  return reply.outcome === "done";
}
