// Builds elements. Text only ever becomes text nodes, so a name from a file cannot become markup.
import { inPageWords } from "./names.js";
import { onChoice, singlePress } from "./presses.js";

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  made.append(...children.flatMap((child) => (child ? [child] : [])));
  return made;
}

/**
 * @param {string} classes
 * @param {Child[]} children
 */
export function box(classes, ...children) {
  return element("div", { class: classes }, ...children);
}

/**
 * @param {string} title
 * @param {Child[]} contents
 */
export function card(title, ...contents) {
  return box("card rows", element("h3", {}, title), ...contents);
}

/** @param {string} text */
export function hint(text) {
  return element("p", { class: "hint" }, text);
}

/**
 * @param {string} text
 * @param {string} title
 * @param {() => void} action
 */
export function button(text, title, action) {
  const made = element("button", { type: "button", title }, text);
  if (text.length === 1) {
    made.setAttribute("aria-label", title);
    made.classList.add("icon");
  }
  made.addEventListener("click", (event) => {
    event.preventDefault(); // within a <label>, it must not press that
    action();
  });
  return text === "✕" ? singlePress(made) : made;
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 */
export function field(label, input) {
  return element("label", { class: "field" }, element("span", { class: "name" }, label), input);
}

/** @typedef {string | [string, string]} Choice A value, which may come with its wording */

/**
 * @param {Choice[]} choices
 * @param {Record<string, string>} [attributes]
 */
export function dropdown(choices, attributes) {
  const pairs = choices.map((choice) => (Array.isArray(choice) ? choice : [choice, choice]));
  const options = pairs.map(([value, words]) => element("option", { value }, words));
  return element("select", attributes, ...options);
}

/**
 * A menu that acts on a choice, and then shows its prompt again.
 * @param {string} prompt
 * @param {string[]} choices
 * @param {(choice: string) => void} action
 */
export function menu(prompt, choices, action) {
  const made = dropdown([["", prompt], ...choices], { "aria-label": prompt, class: "menu" });
  const showPrompt = () => (made.value = "");
  const act = (/** @type {string} */ choice) => {
    showPrompt();
    if (choice) {
      action(choice);
    }
  };
  onChoice(made, act, showPrompt);
  return made;
}

/**
 * A list that shows `value`, which joins the choices if it is none of them.
 * @param {string} label
 * @param {Choice[]} choices
 * @param {string} value
 * @param {(choice: string) => void} action It is for this to have the list built again
 */
export function picker(label, choices, value, action) {
  const isListed = choices.some((choice) => [choice].flat()[0] === value);
  const list = dropdown(isListed ? choices : [value, ...choices], { "aria-label": label });
  const showValue = () => (list.value = value);
  const act = (/** @type {string} */ choice) => {
    showValue();
    action(choice);
  };
  onChoice(list, act, showValue);
  showValue();
  return field(label, list);
}

/** @type {Set<string>} */
const unfolded = new Set();

/**
 * Its contents are built when it is first opened, and it stays open when it is built again.
 * @param {string} key
 * @param {string | HTMLElement} title
 * @param {() => Child[]} contents
 * @param {Child} [tools] To stand beside the title
 */
export function fold(key, title, contents, tools) {
  const heading = typeof title === "string" ? element("span", {}, title) : title;
  const made = element("details", { "data-fold": key }, element("summary", {}, heading));
  const fill = () => {
    if (made.open && made.children.length === 1) {
      made.append(box("rows", ...contents()));
    }
  };
  made.open = unfolded.has(key);
  fill();
  made.addEventListener("toggle", () => {
    unfolded[made.open ? "add" : "delete"](key);
    fill();
  });
  // Within the <summary>, a screen reader would not find them.
  return tools ? box("fold", box("fold-tools", tools), made) : made;
}

/** @param {string} key */
export function unfold(key) {
  unfolded.add(key);
}

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {WeakMap<HTMLElement, string>} */
const builtFrom = new WeakMap();

/**
 * What a control has in common with the one that a rebuild puts in its place.
 * @param {Element} control
 */
function identity(control) {
  const around = ["data-address", "data-fold", "data-layer"].map((name) =>
    control.closest(`[${name}]`)?.getAttribute(name),
  );
  const name = control.getAttribute("aria-label") ?? control.getAttribute("title");
  return [control.tagName, name, ...around].join();
}

/**
 * Gives a function that puts the keyboard's focus back where it is now.
 * @param {HTMLElement} container
 */
export function noteFocus(container) {
  const focused = document.activeElement;
  if (!focused || !container.contains(focused)) {
    return () => {};
  }
  const wanted = identity(focused);
  const alike = () =>
    [...container.querySelectorAll(focused.tagName)].filter((each) => identity(each) === wanted);
  const place = alike().indexOf(focused);
  // If it has gone, the control that now has its place in the view takes over.
  const view = container.closest("section") ?? container;
  const all = () => [...view.querySelectorAll("button:enabled, select, summary, [tabindex='0']")];
  const order = Math.max(all().indexOf(focused), 0);
  return () => {
    const heir = alike()[place] ?? all()[order] ?? all().at(-1);
    /** @type {HTMLElement | undefined} */ (heir)?.focus({ preventScroll: true });
  };
}

/**
 * Fills the container, unless it was last filled from the same facts: a rebuild would end a drag.
 * @param {HTMLElement} container
 * @param {unknown} facts
 * @param {() => Child[]} contents
 */
export function rebuild(container, facts, contents) {
  const signature = JSON.stringify(facts, (key, value) => (key === "VALUE" ? undefined : value));
  if (builtFrom.get(container) !== signature) {
    builtFrom.set(container, signature);
    const scrolled = container.scrollTop;
    const refocus = noteFocus(container);
    container.replaceChildren(...box("", ...contents()).childNodes);
    refocus();
    container.scrollTop = scrolled;
  }
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const note = part("toast");
  note.textContent = inPageWords(text);
  note.classList.add("shown");
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => note.classList.remove("shown"), 3500);
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
