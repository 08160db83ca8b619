// MIDI learn: a tap on any control waits for a knob instead of playing. One binding ends it, as a
// page that is left learning would not even black out.
import { send } from "./connection.js";
import { button, toast } from "./dom.js";
import { selectedDeck, valueAt, watch } from "./show.js";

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
  /** @param {boolean} isOn */
  const turn = (isOn) => {
    document.body.classList.toggle("learning", isOn);
    made.setAttribute("aria-pressed", String(isOn));
    disarm();
  };
  const made = button("Learn", "Tap a control here, then move one on your controller", () => {
    const isOn = !document.body.classList.contains("learning");
    turn(isOn);
    if (isOn) {
      toast("Tap a control or a scene, then turn a knob or hit a pad");
    } else {
      send("/learn/cancel");
    }
  });
  let lastStatus = "";
  const follow = () => {
    const status = String(valueAt("/learn/status") ?? "");
    if (status !== lastStatus && document.querySelector(".learning .armed")) {
      toast(status);
      if (!valueAt("/learn/arm")) {
        turn(false);
      }
    }
    lastStatus = status;
  };
  // It waits for the rest of the same news, which says whether anything is still armed.
  watch("/learn/status", made, () => queueMicrotask(follow));
  return made;
}
