// MIDI learn: a tap on any control waits for a knob instead of playing. One binding ends it, as a
// page that is left learning would not even black out.
import { showReply } from "./commands.js";
import { ask } from "./connection.js";
import { button, toast } from "./dom.js";
import { selectedDeck } from "./show.js";

const learn = button("Learn", "Tap a control here, then move one on your controller", () => {
  const isOn = !document.body.classList.contains("learning");
  turn(isOn);
  if (isOn) {
    toast("Tap a control or a scene, then turn a knob or hit a pad");
  } else {
    ask("/learn/cancel");
  }
});
// A reply is shown only if nothing has been tapped since.
let taps = 0;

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
    arm(control);
  }
}

function disarm() {
  taps++;
  document.querySelector(".armed")?.classList.remove("armed");
}

/** @param {boolean} isOn */
function turn(isOn) {
  document.body.classList.toggle("learning", isOn);
  learn.setAttribute("aria-pressed", String(isOn));
  disarm();
}

/**
 * The reply comes once the binding is saved.
 * @param {HTMLElement} control
 */
async function arm(control) {
  disarm();
  control.classList.add("armed");
  toast("Move a control; turn an endless encoder right, then left");
  const [tap, place] = [taps, control.getBoundingClientRect()];
  ask("/learn/cancel"); // or a refusal would leave the last one armed
  const reply = await ask("/learn/arm", addressToLearn(control));
  if (tap === taps) {
    turn(false);
    showReply(reply, place);
  }
}

for (const type of ["pointerdown", "mousedown", "click", "dblclick", "keydown"]) {
  document.addEventListener(type, intercept, { capture: true });
}

export function learnButton() {
  return learn;
}
