// A palette: a named gradient, or colours of your own.
import { box, button, dropdown, element, field, rebuild } from "./dom.js";
import { onChoice } from "./presses.js";

const FEWEST = 2;
const MOST = 16;

/**
 * As a colour well takes them, with six digits.
 * @param {string} text
 */
function colorsIn(text) {
  return (text.match(/[\da-f]{3,6}/gi) ?? []).map(
    (digits) => `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`,
  );
}

/**
 * Its values are texts as myxo takes them: a preset's name, or colours such as "#100 #ff2a00 #fff".
 * @param {string} label
 * @param {Record<string, string>} presets
 * @param {(text: string) => void} onChange
 * @param {(text: string) => void} [onDrag] While a colour is still being picked
 * @returns {{made: HTMLElement, showValue: (text: string) => void}}
 */
export function paletteEditor(label, presets, onChange, onDrag) {
  let value = "";
  /** @type {string[]} */
  let colors = [];
  // It stays in the list, so that trying a preset loses nothing.
  const own = element("option", {}, "own colours");
  const list = dropdown(Object.keys(presets));
  const row = field(label, list);
  const stops = box("stops");
  const opener = button("✎", `Edit the colours of ${label}`, () => open(stops.hidden));

  /** @param {boolean} isOpen */
  function open(isOpen) {
    stops.hidden = !isOpen;
    opener.setAttribute("aria-expanded", String(isOpen));
  }

  /** @param {string} text */
  function commit(text) {
    showValue(text);
    onChange(text);
  }

  /**
   * @param {number} index
   * @param {number} count
   * @param {string[]} others
   */
  function replaced(index, count, ...others) {
    return [...colors.slice(0, index), ...others, ...colors.slice(index + count)].join(" ");
  }

  /** @param {number} index */
  function stop(index) {
    const name = `colour ${index + 1}`;
    const well = element("input", { type: "color", "aria-label": `${label} ${name}` });
    well.addEventListener("input", () => onDrag?.(replaced(index, 1, well.value)));
    well.addEventListener("change", () => commit(replaced(index, 1, well.value)));
    const earlier = button("‹", `Move ${name} earlier`, () =>
      commit(replaced(index - 1, 2, colors[index], colors[index - 1])),
    );
    const remove = button("✕", `Remove ${name}`, () => commit(replaced(index, 1)));
    earlier.disabled = index === 0;
    remove.disabled = colors.length <= FEWEST;
    return box("stop", well, earlier, remove);
  }

  function tools() {
    const add = button("+ colour", `At most ${MOST}`, () =>
      commit(replaced(colors.length, 0, "#ffffff")),
    );
    add.disabled = colors.length >= MOST;
    const reverse = () => commit([...colors].reverse().join(" "));
    return box("pair", add, button("Reverse", "Last colour first", reverse));
  }

  /** @param {string} text */
  function showValue(text) {
    const isPreset = Object.hasOwn(presets, text);
    value = text;
    colors = colorsIn(isPreset ? presets[text] : text);
    if (!isPreset && colors.length > 0) {
      own.value = text;
      if (!own.parentElement) {
        list.prepend(own);
        open(true);
      }
    }
    if (!list.matches(".waiting")) {
      list.value = text;
    }
    row.style.setProperty("--swatch", `linear-gradient(90deg, ${colors.join()})`);
    opener.disabled = colors.length === 0;
    // The wells stay while they can, as one may have its picker open.
    rebuild(stops, colors.length, () => [...colors.map((_, index) => stop(index)), tools()]);
    stops.querySelectorAll("input").forEach((well, index) => (well.value = colors[index]));
  }

  onChoice(list, commit, () => showValue(value));
  open(false);
  return { made: box("palette", row, opener, stops), showValue };
}
