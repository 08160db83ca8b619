// MIDI learn: while it is on, a tap on any control waits for a knob instead of playing.
import { send } from "./connection.js";
import { button, toast } from "./dom.js";
import { selectedDeck, watch } from "./show.js";

/**
 * A control of the selected deck is learned for whichever deck is selected, except in the mixer.
 * @param {HTMLElement} control
 */
function addressToLearn(control) {
  const address = control.dataset.address ?? "";
  const deck = `${selectedDeck()}/`;
  return address.startsWith(deck) && !control.closest(".deck")
    ? address.replace(deck, "/deck/selected/")
    : address;
}

/** @param {Event} event */
function intercept(event) {
  const control = event.target instanceof Element && event.target.closest("[data-address]");
  const isOtherKey = event instanceof KeyboardEvent && event.key !== "Enter" && event.key !== " ";
  if (
    !document.body.classList.contains("learning") ||
    !(control instanceof HTMLElement) ||
    isOtherKey
  ) {
    return;
  }
  event.stopPropagation();
  event.preventDefault();
  if (event.type === "click" || event.type === "keydown") {
    disarm();
    control.classList.add("armed");
    send("/learn/arm", addressToLearn(control));
  }
}

function disarm() {
  document.querySelector(".armed")?.classList.remove("armed");
}

for (const type of ["pointerdown", "mousedown", "click", "dblclick", "keydown"]) {
  document.addEventListener(type, intercept, { capture: true });
}

export function learnButton() {
  const made = button("Learn", "Tap a control here, then move one on your controller", () => {
    const isOn = document.body.classList.toggle("learning");
    made.setAttribute("aria-pressed", String(isOn));
    if (isOn) {
      toast("Tap a control, then turn a knob");
    } else {
      send("/learn/cancel");
      disarm();
    }
  });
  let wasArmed = false;
  watch("/learn/arm", made, ({ value }) => {
    if (wasArmed && !value[0]) {
      disarm();
    }
    wasArmed = Boolean(value[0]);
  });
  watch("/learn/status", made, ({ value }) => {
    if (value[0] && document.body.classList.contains("learning")) {
      toast(String(value[0]));
    }
  });
  return made;
}
