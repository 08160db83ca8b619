// A control for any node of the tree, chosen by its type alone.
import { command, whyTooLong } from "./commands.js";
import { send } from "./connection.js";
import { confirmed } from "./dialog.js";
import { box, button, dropdown, element, field } from "./dom.js";
import { fader, withUnit } from "./fader.js";
import { spoken } from "./names.js";
import { paletteEditor } from "./palette.js";
import { onChoice } from "./presses.js";
import { extrasAt, nodeAt, valueAt, watch } from "./show.js";

/** @typedef {import("./show.js").TreeNode} TreeNode */

const READ_ONLY = 1;

/**
 * @template {HTMLElement} Control
 * @param {Control} control
 * @param {TreeNode} node
 */
export function tied(control, node) {
  control.dataset.address = node.FULL_PATH;
  control.title = node.DESCRIPTION ?? "";
  watch(node.FULL_PATH, control, ({ binding }) => (control.dataset.binding = binding ?? ""));
  return control;
}

/**
 * It acts as the finger comes down, since a click comes too late for a beat. A key gives only a click.
 * @param {TreeNode} node
 * @param {string} label
 * @param {() => void} action
 */
export function pad(node, label, action) {
  const made = tied(element("button", { type: "button" }, label), node);
  // Where the page can scroll, a finger may be setting out to do that.
  const isEager = (/** @type {PointerEvent} */ event) =>
    event.pointerType === "mouse" || made.closest("header");
  let hasActed = false;
  made.addEventListener("pointerdown", (event) => {
    hasActed = event.button === 0 && Boolean(isEager(event));
    if (hasActed) {
      action();
    }
  });
  made.addEventListener("click", (event) => {
    if (!hasActed || event.detail === 0) {
      action();
    }
    hasActed = false;
  });
  return made;
}

/**
 * @param {TreeNode} node
 * @param {string} label
 */
function toggle(node, label) {
  let isOn = false;
  const made = pad(node, label, () => command(node.FULL_PATH, isOn ? 0 : 1));
  watch(node.FULL_PATH, made, ({ value }) => {
    isOn = Boolean(value[0]);
    made.setAttribute("aria-pressed", String(isOn));
  });
  return made;
}

/**
 * A value that is none of the choices joins them.
 * @param {TreeNode} node
 * @param {string} label
 * @param {string[]} choices
 * @param {(choice: string) => string} [wording]
 */
export function chooser(node, label, choices, wording = (choice) => choice || "as at the start") {
  const list = dropdown(choices.map((choice) => [choice, wording(choice)]));
  const other = element("option");
  const showValue = () => {
    const chosen = String(valueAt(node.FULL_PATH));
    if (!choices.includes(chosen)) {
      other.value = chosen;
      other.textContent = wording(chosen);
      list.prepend(other);
    }
    if (list.value !== chosen && !list.matches(".waiting")) {
      list.value = chosen;
    }
  };
  onChoice(
    list,
    async (choice) => (await command(node.FULL_PATH, choice)) || showValue(),
    showValue,
  );
  watch(node.FULL_PATH, list, showValue);
  return tied(field(label, list), node);
}

/**
 * @param {TreeNode} node
 * @param {string} label
 * @param {Record<string, string>} presets
 */
function palette(node, label, presets) {
  const address = node.FULL_PATH;
  const showLive = () => showValue(String(valueAt(address)));
  const { made, showValue } = paletteEditor(
    label,
    presets,
    async (text) => (await command(address, text)) || showLive(),
    (text) => send(address, text),
  );
  watch(address, made, showLive);
  return tied(made, node);
}

/**
 * @param {TreeNode} node
 * @param {string} label
 */
function colorWell(node, label) {
  const well = element("input", { type: "color" });
  const hex = (/** @type {unknown} */ share) =>
    Math.round(Number(share) * 255)
      .toString(16)
      .padStart(2, "0");
  /** @type {number[]} */
  let alpha = []; // which the well cannot show, and must keep
  well.addEventListener("input", () => {
    const shares = [1, 3, 5].map((at) => parseInt(well.value.slice(at, at + 2), 16) / 255);
    send(node.FULL_PATH, ...shares, ...alpha);
  });
  watch(node.FULL_PATH, well, ({ value }) => {
    well.value = `#${value.slice(0, 3).map(hex).join("")}`;
    alpha = value.slice(3).map(Number);
  });
  return tied(field(label, well), node);
}

/**
 * Enter sends it, and Shift+Enter breaks the line.
 * @param {TreeNode} node
 * @param {string} label
 */
function textField(node, label) {
  const words = element("textarea", { rows: "1", spellcheck: "false", enterkeyhint: "done" });
  const problem = element("p", { class: "problem", role: "status" });
  words.addEventListener("input", () => (problem.textContent = whyTooLong(words.value)));
  words.addEventListener(
    "change",
    () => problem.textContent || command(node.FULL_PATH, words.value),
  );
  words.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      words.blur();
    }
  });
  watch(node.FULL_PATH, words, ({ value }) => {
    if (document.activeElement !== words) {
      words.value = String(value[0]);
      problem.textContent = "";
    }
  });
  return box("rows", tied(field(label, words), node), problem);
}

/**
 * @param {TreeNode} node
 * @param {string} label
 */
function readout(node, label) {
  const shown = element("output");
  watch(node.FULL_PATH, shown, ({ value: [value] }) => {
    shown.textContent =
      typeof value === "number" ? withUnit(value, node.MYXO?.unit) : String(value);
  });
  const made = box("field", element("span", { class: "name" }, label), shown);
  made.title = node.DESCRIPTION ?? "";
  return made;
}

/**
 * @param {string} address
 * @param {string} [label]
 * @param {string[]} [inputs] What an input may name
 * @returns {HTMLElement}
 */
export function control(address, label = spoken(address.split("/").at(-1) ?? ""), inputs = []) {
  const node = nodeAt(address);
  const choices =
    node.MYXO?.type === "input" ? ["none", "decks_below", ...inputs] : node.RANGE?.[0].VALS;
  if (node.ACCESS === READ_ONLY) {
    return readout(node, label);
  }
  if (node.MYXO?.colors) {
    return palette(node, label, node.MYXO.colors);
  }
  if (choices) {
    return chooser(node, label, choices);
  }
  switch (node.MYXO?.type) {
    case "trigger":
      return pad(node, label, () => command(address));
    case "switch":
      return toggle(node, label);
    case "color":
      return colorWell(node, label);
    case "rgba":
      return box("parts", colorWell(node, label), fader(node, `${label} alpha`, 3, "a"));
    case "text":
      return textField(node, label);
    case "vec2":
    case "vec3":
    case "vec4":
      return box(
        "parts",
        ...[..."xyzw"]
          .slice(0, node.TYPE?.length)
          .map((name, index) => fader(node, `${label} ${name}`, index, name)),
      );
    default:
      return fader(node, label);
  }
}

/**
 * A trigger that cannot be undone, and so asks first.
 * @param {string} address
 * @param {string} label
 * @param {string} question
 */
export function askingFirst(address, label, question) {
  const act = async () => (await confirmed(question, label)) && command(address);
  return tied(button(`${label}…`, "", act), nodeAt(address));
}

/** @param {string} owner Of a scene, or the set */
export function macrosOf(owner) {
  return (extrasAt(owner).macros ?? []).map((name, index) =>
    control(`${owner}/macro/${index + 1}`, spoken(name)),
  );
}

/**
 * @param {HTMLElement} made
 * @param {(address: string) => void} addRoute
 */
export function withRouteButton(made, addRoute) {
  /** @type {(one: Element) => HTMLElement} */
  const row = (one) =>
    box(
      "routable",
      one,
      button("∿", "Add a route to this", () => addRoute(one.getAttribute("data-address") ?? "")),
    );
  return made.classList.contains("parts")
    ? box("parts", ...[...made.children].map(row))
    : row(made);
}
