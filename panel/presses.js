// Tells a press that was meant from one that was not.

const DOUBLE_TAP_MS = 450;
const SAME_PLACE = 24;

/** @type {MouseEvent | undefined} */
let guarded;
let lastPointer = "mouse";

// A click does not say so in every browser.
export function wasMouse() {
  return lastPointer === "mouse";
}

/** @param {MouseEvent} event */
function dropIfRepeated(event) {
  if (!guarded || Math.hypot(event.x - guarded.x, event.y - guarded.y) > SAME_PLACE) {
    return;
  }
  // A mouse's clicks come counted, by the user's own setting. Taps may not.
  const isSoon = event.timeStamp - guarded.timeStamp < DOUBLE_TAP_MS;
  if (event.type === "click" ? event.detail > 1 || (isSoon && !wasMouse()) : isSoon) {
    event.stopPropagation();
    event.preventDefault();
  } else if (event.type === "click") {
    guarded = undefined;
  }
}

window.addEventListener("pointerdown", (event) => (lastPointer = event.pointerType), true);
window.addEventListener("pointerdown", dropIfRepeated, true);
window.addEventListener("click", dropIfRepeated, true);

/**
 * For a button that goes when it is pressed: the rest of a double press, or of a held key, must not
 * reach whatever takes its place.
 * @template {HTMLElement} Button
 * @param {Button} button
 */
export function singlePress(button) {
  button.addEventListener("click", (event) => (guarded = event.detail > 0 ? event : undefined));
  button.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") {
      event.preventDefault();
    }
  });
  return button;
}

/**
 * While `isHeld`, the browser makes nothing of a finger on it: no scroll, no menu, and no flick, after
 * which it would swallow the next tap.
 * @param {HTMLElement} control
 * @param {() => boolean} isHeld
 */
export function keepFinger(control, isHeld) {
  for (const type of ["touchmove", "contextmenu"]) {
    control.addEventListener(
      type,
      (event) => isHeld() && event.cancelable && event.preventDefault(),
      { passive: false },
    );
  }
}

/**
 * Keys change a closed list at each step, so what they reach waits for Enter.
 * @param {HTMLSelectElement} list
 * @param {(choice: string) => void} action
 * @param {() => void} restore Shows again what the list showed before
 */
export function onChoice(list, action, restore) {
  let isKeyed = false;
  const stopWaiting = () => {
    const wasWaiting = list.classList.contains("waiting");
    list.classList.remove("waiting");
    return wasWaiting;
  };
  const giveUp = () => stopWaiting() && restore();
  const noteKey = () => {
    isKeyed = true;
    setTimeout(() => (isKeyed = false));
  };
  list.addEventListener("keypress", ({ key }) => key !== "Enter" && noteKey());
  list.addEventListener("keydown", (event) => {
    if (event.key === "Enter") {
      isKeyed = false;
      if (stopWaiting()) {
        event.preventDefault();
        action(list.value);
      }
    } else if (event.key === "Escape" || event.key === " " || event.altKey) {
      giveUp(); // the last two open it, and it tells of no choice that it already shows
    } else {
      noteKey();
    }
  });
  list.addEventListener("change", () => {
    list.classList.toggle("waiting", isKeyed);
    if (!isKeyed) {
      action(list.value);
    }
  });
  list.addEventListener("pointerdown", giveUp);
  list.addEventListener("blur", giveUp);
}
