// Drags a thing to a place in a list. A mouse can take hold of it anywhere, and a finger only by its
// grip, so that the page still scrolls.
import { box } from "./dom.js";
import { keepFinger } from "./presses.js";

const START_PIXELS = 6;
const EDGE_PIXELS = 48;
const SCROLL_PIXELS = 10;

/** @typedef {{list: HTMLElement, index: number}} Slot Before that child of the list */

/**
 * The list is the one within the nearest `zone` around the point.
 * @param {PointerEvent} point
 * @param {string} zone A selector
 * @returns {Slot | undefined}
 */
function slotAt({ x, y }, zone) {
  const list = document.elementFromPoint(x, y)?.closest(zone)?.querySelector("ol");
  const isAbove = (/** @type {Element} */ row) => {
    const { top, bottom } = row.getBoundingClientRect();
    return (top + bottom) / 2 < y;
  };
  return list ? { list, index: [...list.children].filter(isAbove).length } : undefined;
}

/** @param {Slot} [slot] */
function mark(slot) {
  document.querySelector("[data-drop]")?.removeAttribute("data-drop");
  const row = slot?.list.children[slot.index];
  (row ?? slot?.list)?.setAttribute("data-drop", row ? "before" : "end");
}

/** @param {PointerEvent} point */
function scrollNear({ x, y }) {
  for (const pane of document.querySelectorAll("#night, #night > *")) {
    const { left, right, top, bottom } = pane.getBoundingClientRect();
    if (x > left && x < right) {
      pane.scrollTop +=
        y < top + EDGE_PIXELS ? -SCROLL_PIXELS : y > bottom - EDGE_PIXELS ? SCROLL_PIXELS : 0;
    }
  }
}

/**
 * It follows the document, as another tab's edit may rebuild the thing meanwhile.
 * @param {PointerEvent} down
 * @param {string} name
 * @param {string} zone
 * @param {(slot: Slot) => void} onDrop
 */
function drag(down, name, zone, onDrop) {
  const ghost = box("dragged", name);
  const ending = new AbortController();
  const options = { signal: ending.signal };
  let point = down;
  const follow = () => {
    if (!ending.signal.aborted) {
      scrollNear(point);
      mark(slotAt(point, zone));
      ghost.style.translate = `${point.x}px ${point.y}px`;
      requestAnimationFrame(follow);
    }
  };
  const move = (/** @type {PointerEvent} */ event) => {
    point = event.pointerId === down.pointerId ? event : point;
    if (!ghost.isConnected && Math.hypot(point.x - down.x, point.y - down.y) > START_PIXELS) {
      document.body.append(ghost);
      follow();
    }
  };
  const end = (/** @type {Event} */ { type }) => {
    const slot = type === "pointerup" && ghost.isConnected && slotAt(point, zone);
    if (ghost.isConnected) {
      // A drag that comes back to where it began is no click.
      addEventListener("click", (click) => click.stopPropagation(), {
        capture: true,
        signal: AbortSignal.timeout(0),
      });
    }
    ending.abort();
    ghost.remove();
    mark();
    if (slot) {
      onDrop(slot);
    }
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", end, options);
  addEventListener("pointercancel", end, options);
  addEventListener("keydown", (event) => event.key === "Escape" && end(event), options);
}

/**
 * @param {HTMLElement} thing
 * @param {string} name
 * @param {string} zone A selector for what it can be dropped on, each with an <ol>
 * @param {(slot: Slot) => void} onDrop
 */
export function draggable(thing, name, zone, onDrop) {
  keepFinger(thing, () => Boolean(document.querySelector(".dragged")));
  thing.addEventListener("pointerdown", (down) => {
    const isByGrip = down.target instanceof Element && down.target.matches(".grip");
    if (down.button === 0 && (isByGrip || down.pointerType === "mouse")) {
      drag(down, name, zone, onDrop);
    }
  });
  return thing;
}
