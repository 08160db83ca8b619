// MIDI learn: a tap on any control waits for a knob instead of playing. One binding ends it, as a
// page that is left learning would not even black out. While myxo waits for a knob, whoever asked
// it to, every tab is learning.
import { targetName } from "./bindings.js";
import { command, showReply } from "./commands.js";
import { ask } from "./connection.js";
import { button, element, toast } from "./dom.js";
import { news, selectedDeck, valueAt, watch } from "./show.js";

// These work as usual.
const SPARED = "#tabs, #bindings, #learning, #learn, dialog, [type=search]";
// The browser acts on these by itself, with no script.
const FIELDS = "select, input, textarea";

let isChoosing = false; // Learn was pressed here, and myxo is not armed yet
// A reply is shown only if nothing has been tapped since.
let taps = 0;
let awaitsReply = false;

const armed = () => String(valueAt("/learn/arm") ?? "");
const isLearning = () => isChoosing || armed() !== "";

const learn = button("Learn", "Tap a control here, then move one on your controller", () =>
  turn(!isLearning()),
);
learn.id = "learn";
const prompt = element("p", { role: "status" });
document.body.append(
  element(
    "aside",
    { id: "learning", "aria-label": "Learning" },
    prompt,
    button("Cancel", "Stop learning", () => turn(false)),
  ),
);

/**
 * A control of the selected deck is learned for whichever deck is selected, except in the mixer.
 * @param {Element} control
 */
function addressToLearn(control) {
  const address = control.getAttribute("data-address") ?? "";
  const deck = `${selectedDeck()}/`;
  return address.startsWith(deck) && !control.closest(".deck")
    ? address.replace(deck, "/deck/selected/")
    : address;
}

function draw() {
  document.body.classList.toggle("learning", isLearning());
  learn.setAttribute("aria-pressed", String(isLearning()));
  const [address, ...value] = armed().split("=");
  const words = address
    ? `Learning ${targetName(address, value.join("="))}. Move a knob or hit a pad; turn an endless encoder right, then left.`
    : isChoosing
      ? "Learning. Tap a control or a scene; nothing on this page plays."
      : "";
  if (prompt.textContent !== words) {
    prompt.textContent = words;
  }
  for (const control of document.querySelectorAll(address ? "[data-address]" : ".armed")) {
    const names = [addressToLearn(control), control.getAttribute("data-address")];
    control.classList.toggle("armed", names.includes(armed()));
  }
}

/** @param {boolean} isOn */
function turn(isOn) {
  taps++;
  awaitsReply = false;
  isChoosing = isOn;
  if (!isOn) {
    command("/learn/cancel");
  }
  draw();
}

/**
 * The reply comes once the binding is saved.
 * @param {Element} control
 */
async function arm(control) {
  const [tap, place] = [++taps, control.getBoundingClientRect()];
  awaitsReply = true;
  const reply = await ask("/learn/arm", addressToLearn(control));
  if (tap === taps) {
    awaitsReply = isChoosing = false;
    showReply(reply, place);
    draw();
  }
}

// No script hears the event, but the browser may still scroll, fold or move the focus.
/** @param {Event} event */
function intercept(event) {
  const { target, type } = event;
  const key = event instanceof KeyboardEvent ? event.key : "";
  if (!isLearning() || !(target instanceof Element) || target.closest("dialog")) {
    return;
  }
  if (key === "Escape") {
    turn(false);
  }
  if (target.closest(SPARED)) {
    return;
  }
  event.stopPropagation();
  const control = target.closest(`[data-address], button, label, ${FIELDS}`);
  const learnable = target.closest("[data-address]");
  const isPress = type === "click" || key === "Enter" || key === " ";
  if (control && (!key || isPress || (key !== "Tab" && target.matches(FIELDS)))) {
    event.preventDefault();
  }
  if (isPress && learnable) {
    arm(learnable);
  } else if (isPress && control) {
    toast("That cannot be learned, and does nothing until learning ends");
  }
}

// Releases pass, so that what was down when learning began comes up.
for (const type of "pointerdown mousedown click dblclick keydown input change dragstart".split(
  " ",
)) {
  document.addEventListener(type, intercept, { capture: true });
}

let wasArmed = false;
watch("/learn/arm", learn, () => {
  isChoosing &&= !armed();
  if (wasArmed && !armed() && !awaitsReply) {
    // What came of it is later in the same news.
    queueMicrotask(() => toast(`Learn: ${valueAt("/learn/status")}`));
  }
  wasArmed = armed() !== "";
  draw();
});

// Both make new controls, one of which may be the armed one.
news.addEventListener("shape", () => setTimeout(draw));
document.addEventListener("toggle", () => setTimeout(draw), { capture: true });

export function learnButton() {
  return learn;
}
