// Whatever changes the wall until it is ended, each as a button that ends it.
import { command } from "./commands.js";
import { button, element } from "./dom.js";
import { withUnit } from "./fader.js";
import { singlePress } from "./presses.js";
import { namesIn, watch } from "./show.js";

// An ended one keeps its place for this long, so that the next does not slide under the finger.
const GAP_MS = 1200;

/**
 * @typedef {object} Mode
 * @property {string} address
 * @property {(value: number | string | boolean) => string | false} text False while it is not on
 * @property {string} wayBack
 * @property {() => void} end
 * @property {boolean} [isGrave]
 */

/**
 * @param {string} address Of a switch
 * @param {string} text
 * @param {string} wayBack
 * @returns {Mode}
 */
function whileOn(address, text, wayBack) {
  return {
    address,
    text: (isOn) => Boolean(isOn) && text,
    wayBack,
    end: () => command(address, 0),
  };
}

/**
 * @param {string} owner
 * @param {string} name
 * @returns {Mode[]}
 */
function paceOf(owner, name) {
  return [
    whileOn(`${owner}/freeze`, `${name} frozen`, "Let it move again"),
    {
      address: `${owner}/speed`,
      text: (speed) => speed !== 1 && `${name} ${withUnit(Number(Number(speed).toFixed(2)), "x")}`,
      wayBack: "Back to normal speed",
      end: () => command(`${owner}/speed`, 1),
    },
  ];
}

/** @returns {Mode} */
function manualTempo() {
  let leader = "auto";
  return {
    address: "/tempo/source",
    text: (source) => {
      leader = source === "manual" ? leader : String(source);
      return source === "manual" && "Manual tempo";
    },
    wayBack: "Follow the music again",
    end: () => command("/tempo/source", leader),
  };
}

/** @returns {Mode[]} */
function modes() {
  return [
    {
      address: "/master/flash_limit",
      text: (isOn) => !isOn && "Flash\u00a0limiter off",
      wayBack: "Turn it on",
      end: () => command("/master/flash_limit", 1),
      isGrave: true,
    },
    { ...whileOn("/record/enabled", "Recording", "Stop recording"), isGrave: true },
    whileOn("/projector/test_card", "Test card", "Back to the decks"),
    whileOn("/master/hold", "On hold", "Back to the decks"),
    ...paceOf("/master", "All"),
    ...namesIn("/deck").flatMap((number) => [
      whileOn(`/deck/${number}/solo`, `Solo ${number}`, "Show the other decks"),
      ...paceOf(`/deck/${number}`, `Deck\u00a0${number}`),
    ]),
    whileOn("/audio/freeze", "Levelling frozen", "Follow the loudness again"),
    manualTempo(),
    whileOn("/autopilot/resting", "Autopilot resting", "Let it play now"),
  ];
}

/**
 * A new one joins at the end, and moves none.
 * @param {Mode} mode
 * @param {HTMLElement} row
 */
function follow({ address, text, wayBack, end, isGrave }, row) {
  const made = singlePress(button("", wayBack, end));
  made.className = isGrave ? "mode grave" : "mode";
  let timer = 0;
  const leave = () => {
    timer = setTimeout(() => (row.matches(":active") ? leave() : made.remove()), GAP_MS);
  };
  watch(address, row, ({ value }) => {
    const shown = text(value[0]);
    clearTimeout(timer);
    made.classList.toggle("ended", !shown);
    made.textContent = shown || made.textContent;
    if (shown && !made.parentElement) {
      row.append(made);
    } else if (!shown && made.parentElement) {
      leave();
    }
  });
}

/** @param {HTMLElement[]} warnings They come and go by themselves, and so stand at the far end */
export function modeButtons(...warnings) {
  const row = element("div", { class: "modes", role: "group", "aria-label": "Modes" }, ...warnings);
  modes().forEach((mode) => follow(mode, row));
  return row;
}
