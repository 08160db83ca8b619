// What each knob, pad, key and OSC address is bound to.
import { command } from "./commands.js";
import { box, button, card, dropdown, element, field, fold, hint, part, rebuild } from "./dom.js";
import { nameOf } from "./names.js";
import { onChoice } from "./presses.js";
import { sameName } from "./scenes.js";
import { extrasAt, news, nodeAt, onSelectedDeck, selectedDeck, show, watch } from "./show.js";

/**
 * @typedef {object} Binding
 * @property {string} file
 * @property {string} control
 * @property {number} [channel]
 * @property {string} [to] A shift button has none
 * @property {string} [value]
 * @property {string} device
 * @property {boolean} shipped
 * @property {"in force" | "absent" | "overridden"} standing
 * @property {string} mode
 * @property {number[]} [range]
 * @property {number} [step]
 * @property {string} [encoder]
 * @property {boolean} [invert]
 */

const MODES = ["auto", "absolute", "toggle", "hold", "trigger"];
const STANDINGS = { "in force": "", absent: "not plugged in", overridden: "replaced by another" };
const SCENE_ROW = /^\/(deck\/[^/]+|cue|overlay|hold)\/scene$/;

/** @type {Binding[]} */
let bindings = [];
const own = box("stack");
const shipped = box("card");
const undo = button("Undo", "Take back the last binding learned, changed or removed", () =>
  command("/learn/undo"),
);

// The status has the list only when it is new.
news.addEventListener("status", () => {
  if (show.status.bindings) {
    bindings = show.status.bindings;
    drawBindings();
    news.dispatchEvent(new Event("bindings"));
  }
});

/** @param {Binding} binding What myxo knows it by */
const identity = ({ file, control, channel, to, value }) => ({ file, control, channel, to, value });

/** @param {Binding} binding The shipped keys play only in myxo's own window */
const isMarked = ({ standing, shipped, device }) =>
  standing === "in force" && !(shipped && device === "Keyboard");

/**
 * @param {string} address
 * @param {string} [value]
 */
export function targetName(address, value) {
  return value ? `${nameOf(address)} (${value})` : nameOf(address);
}

/** @param {string} [value] Of a binding that cues a scene; a picture may go without its ending */
function namesScene(value = "none") {
  const { set = [], library = [] } = extrasAt("/");
  const names = [...set, ...library].flatMap(({ name }) => [name, name.replace(/\.\w+$/, "")]);
  return /^(\d+|none)$/i.test(value) || names.some((name) => sameName(name, value));
}

/**
 * @param {Binding} binding
 * @param {(string | false | undefined)[]} more Details
 */
function title({ control, channel, to, value, device, standing, step, encoder, invert }, ...more) {
  const details = [
    device,
    channel && `channel ${channel}`,
    encoder && "endless",
    step && `steps by ${step}`,
    invert && "inverted",
    ...more,
    STANDINGS[standing],
    SCENE_ROW.test(to ?? "") && !namesScene(value) && "no scene has that name",
  ];
  return element(
    "p",
    { "data-standing": standing },
    element("b", {}, control),
    ` → ${to ? targetName(to, value) : "Shift"}`,
    element("small", {}, details.filter(Boolean).join(" · ")),
  );
}

/**
 * Its fields follow the binding without being made again, which would cut the typing short.
 * @param {Binding} binding
 */
function ownRow(binding) {
  const name = JSON.stringify(identity(binding));
  const present = () => bindings.find((each) => JSON.stringify(identity(each)) === name) ?? binding;
  const target = nodeAt(onSelectedDeck(binding.to));
  const whole = [target.RANGE?.[0].MIN, target.RANGE?.[0].MAX].map((end) => String(end ?? ""));
  const mode = dropdown(MODES);
  const ends = whole.map((placeholder) => element("input", { placeholder, autocomplete: "off" }));

  /** @param {Element | null} [typing] A field to leave alone */
  const fill = (typing) => {
    mode.value = mode.matches(".waiting") ? mode.value : present().mode;
    ends.forEach((end, index) => {
      end.value = end === typing ? end.value : String(present().range?.[index] ?? "");
    });
  };
  /** @param {object} options */
  const change = async (options) => {
    if (!(await command("/binding/change", JSON.stringify({ ...identity(binding), ...options })))) {
      fill();
    }
  };
  onChoice(
    mode,
    (choice) => change({ mode: choice }),
    () => fill(),
  );
  for (const end of ends) {
    end.addEventListener("change", () => {
      const typed = ends.map(({ value }) => value.trim());
      // With no whole range to take the other end from, it is still to be typed.
      const range = typed.some(Boolean) ? typed.map((text, index) => text || whole[index]) : [];
      if (range.every(Boolean) || ends.indexOf(end) === 1) {
        change({ range: range.filter(Boolean) });
      }
    });
  }
  const remove = button("✕", `Remove ${binding.control}`, () => {
    command("/binding/remove", JSON.stringify(identity(binding)));
    undo.focus({ preventScroll: true });
  });

  const isFired = !binding.to || target.MYXO?.type === "trigger";
  const hasRange = binding.range || (!isFired && !binding.value && (!target.TYPE || whole[0]));
  const made = element(
    "div",
    { class: "card binding", role: "group", "aria-label": binding.control },
    box("heading", title(binding), remove),
    box(
      "options",
      !isFired && !binding.encoder && field("mode", mode),
      ...(hasRange ? [field("from", ends[0]), field("to", ends[1])] : []),
    ),
  );
  fill();
  watch("bindings", made, () => fill(document.activeElement));
  return made;
}

/** @param {Binding} binding Whose fold names its device */
function shippedRow(binding) {
  const { mode, range } = binding;
  return box(
    "binding",
    title({ ...binding, device: "" }, mode !== "auto" && mode, range?.join(" to ")),
  );
}

/** @param {Binding[]} list */
function shippedFolds(list) {
  return [...new Set(list.map(({ device }) => device))].map((device) =>
    fold(`bindings/${device}`, device, () =>
      list.filter((each) => each.device === device).map(shippedRow),
    ),
  );
}

// A button that sends one value, as a deck's ✕ does, has no reading to say what is bound to it.
function markValueButtons() {
  for (const made of document.querySelectorAll("[data-address*='=']:not(.tile)")) {
    const address = onSelectedDeck(made.getAttribute("data-address") ?? "");
    const bound = bindings.filter(
      (each) => isMarked(each) && `${onSelectedDeck(each.to)}=${each.value}` === address,
    );
    made.setAttribute("data-binding", bound.map(({ control }) => control).join(", "));
  }
}

export function drawBindings() {
  const [yours, others] = [false, true].map((is) => bindings.filter((each) => each.shipped === is));
  /** @type {(binding: Binding) => unknown} */
  const words = (binding) => title(binding).textContent;
  /** @type {(binding: Binding) => unknown} */
  const shape = (binding) => nodeAt(onSelectedDeck(binding.to)).RANGE?.[0].MAX;
  rebuild(part("bindings"), "fixed", () => [
    box("heading", element("h3", {}, "Your bindings"), undo),
    own,
    card(
      "Shipped with myxo",
      hint("These stay as they are. Learn a control, and yours plays until you remove it."),
      shipped,
    ),
  ]);
  rebuild(own, [yours.map(identity), yours.map(words), yours.map(shape)], () =>
    yours.length > 0
      ? yours.map(ownRow)
      : [hint("None yet. Press Learn, tap a control or a scene, then move a knob or hit a pad.")],
  );
  rebuild(shipped, [others, others.map(words)], () => shippedFolds(others));
  markValueButtons();
}

/**
 * Keeps a scene's tile marked with the pads that cue it, by its name or by its place from 1.
 * @param {HTMLElement} tile
 * @param {string} name
 * @param {number} place
 */
export function showBindings(tile, name, place) {
  const names = [name, name.replace(/\.\w+$/, "")].map((each) => each.toLowerCase());
  // A scene that is named by a number comes before the place.
  if (place && !extrasAt("/").set?.some((scene) => scene.name === String(place))) {
    names.push(String(place));
  }
  const mark = () => {
    tile.dataset.binding = bindings
      .filter(
        ({ to = "", value = "" }) => SCENE_ROW.test(to) && names.includes(value.toLowerCase()),
      )
      .filter(isMarked)
      .flatMap(({ control, to = "", shipped }) => {
        // A shipped mapping may have a pad for each deck, which together would hide the picture.
        if (onSelectedDeck(to) === `${selectedDeck()}/scene`) {
          return control;
        }
        return shipped ? [] : `${control} (${nameOf(to.replace(/\/scene$/, ""))})`;
      })
      .join(", ");
  };
  watch("bindings", tile, mark);
  watch("/status/selected", tile, mark);
}
