// A number as a bar: filled to its base value, with a mark where the routes have pushed it and
// another where its MIDI control stands. A drag moves it from where it is, so a touch never jumps.
import { command } from "./commands.js";
import { send } from "./connection.js";
import { box, element } from "./dom.js";
import { clamp } from "./points.js";
import { keepFinger, wasMouse } from "./presses.js";
import { watch } from "./show.js";

const FINE = 0.1;
// A finger shows within this many pixels whether it has come to drag or to scroll.
const UNDECIDED = 10;
/** @type {Record<string, number>} */
const KEY_STEPS = {
  ArrowRight: 0.01,
  ArrowUp: 0.01,
  ArrowLeft: -0.01,
  ArrowDown: -0.01,
  PageUp: 0.1,
  PageDown: -0.1,
  End: 1,
  Home: -1,
};

/** @type {Record<string, string>} */
const SHORT_UNITS = { degrees: "°", "degrees/s": "°/s", times: "×", x: "×", "1/s": "/s" };

/**
 * @param {number} number
 * @param {string} [unit]
 */
export function withUnit(number, unit = "") {
  const digits = Math.abs(number) >= 1000 ? Math.round(number) : Number(number.toPrecision(3));
  return `${digits.toLocaleString("en", { maximumFractionDigits: 5 })}${SHORT_UNITS[unit] ?? ` ${unit}`}`;
}

/**
 * @param {HTMLElement} bar
 * @param {() => number} travelNow
 * @param {(travel: number) => void} moveTo
 */
function makeDraggable(bar, travelNow, moveTo) {
  keepFinger(bar, () => bar.classList.contains("held"));
  bar.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || down.target instanceof HTMLInputElement) {
      return;
    }
    const start = travelNow();
    let travel = start;
    let lastX = down.clientX;
    let isDragging = false;
    bar.setPointerCapture(down.pointerId);
    bar.onpointermove = (move) => {
      if (move.pointerId !== down.pointerId) {
        return;
      }
      const [across, along] = [Math.abs(move.x - down.x), Math.abs(move.y - down.y)];
      isDragging ||= across > (move.pointerType === "mouse" ? 0 : Math.max(UNDECIDED, along));
      if (isDragging) {
        bar.classList.add("held");
        travel += ((move.clientX - lastX) / bar.clientWidth) * (move.shiftKey ? FINE : 1);
        travel = clamp(travel);
        lastX = move.clientX;
        moveTo(travel);
      }
    };
    // The browser has taken it for a scroll after all.
    bar.onpointercancel = () => isDragging && moveTo(start);
    bar.onlostpointercapture = () => {
      bar.onpointermove = null;
      bar.classList.remove("held");
    };
  });
}

/**
 * @param {HTMLElement} bar
 * @param {string} address
 */
function askForNumber(bar, address) {
  const field = element("input", { inputmode: "decimal", "aria-label": "New value" });
  field.value = bar.getAttribute("aria-valuenow") ?? "";
  field.addEventListener("blur", () => field.remove());
  field.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.key === "Enter") {
      command(address, field.value);
    }
    if (event.key === "Enter" || event.key === "Escape") {
      bar.focus();
    }
  });
  bar.append(field);
  field.select();
}

/**
 * @param {import("./show.js").TreeNode} node
 * @param {string} label
 * @param {number} [index] Of a vector's part
 * @param {string} [partName]
 */
export function fader(node, label, index = 0, partName = "") {
  const address = partName ? `${node.FULL_PATH}/${partName}` : node.FULL_PATH;
  const { MIN: least = 0, MAX: most = 1 } = node.RANGE?.[index] ?? {};
  const number = element("output");
  const bar = element(
    "div",
    {
      class: "fader",
      role: "slider",
      tabindex: "0",
      title: node.DESCRIPTION ?? "",
      "aria-label": label,
      "aria-valuemin": String(least),
      "aria-valuemax": String(most),
      "data-address": address,
    },
    box("fill"),
    box("pushed"),
    box("ghost"),
    element("span", { class: "name" }, label),
    number,
  );
  bar.style.setProperty("--zero", String(least < 0 && most > 0 ? least / (least - most) : 0));

  let travel = 0;
  let value = 0;
  const moveTo = (/** @type {number} */ wanted) => {
    travel = clamp(wanted);
    bar.style.setProperty("--base", String(travel));
    send(`${address}/norm`, travel);
  };
  watch(node.FULL_PATH, bar, (reading) => {
    value = Number(reading.value[index]);
    travel = bar.classList.contains("held") ? travel : reading.travel[index];
    const control = reading.control ?? reading.travel[index];
    bar.style.setProperty("--base", String(travel));
    bar.style.setProperty("--pushed-to", String(reading.effective[index]));
    bar.style.setProperty("--control-at", String(control));
    bar.classList.toggle(
      "moved",
      Math.abs(reading.effective[index] - reading.travel[index]) > 0.002,
    );
    bar.classList.toggle("apart", Math.abs(control - reading.travel[index]) > 0.012);
    bar.dataset.binding = reading.binding ?? "";
    bar.setAttribute("aria-valuenow", String(Number(value.toPrecision(6))));
    number.textContent = withUnit(value, node.MYXO?.unit);
  });

  const restore = () => command(address, node.MYXO?.saved?.split(" ")[index] ?? "0");
  makeDraggable(bar, () => travel, moveTo);
  bar.addEventListener("dblclick", ({ target }) => {
    // Two taps come too easily by accident.
    if (wasMouse() && !(target instanceof HTMLInputElement)) {
      restore();
    }
  });
  bar.addEventListener("keydown", (event) => {
    const step = KEY_STEPS[event.key];
    if (event.key === "Enter") {
      askForNumber(bar, address);
    } else if (event.key === "Backspace" || event.key === "Delete") {
      restore();
    } else if (step && node.TYPE === "i" && Math.abs(step) * (most - least) < 1) {
      send(address, value + Math.sign(step));
    } else if (step) {
      moveTo(travel + step * (event.shiftKey ? FINE : 1));
    } else {
      return;
    }
    event.preventDefault();
  });
  return bar;
}
