// Builds elements. Text only ever becomes text nodes, so a name from a file cannot become markup.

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
    event.preventDefault(); // within a <summary>, it must not fold
    action();
  });
  return made;
}

/**
 * A menu that acts on a choice, and then shows its prompt again.
 * @param {string} prompt
 * @param {string[]} choices
 * @param {(choice: string) => void} action
 */
export function menu(prompt, choices, action) {
  const made = element(
    "select",
    { "aria-label": prompt, class: "menu" },
    element("option", { value: "" }, prompt),
    ...choices.map((choice) => element("option", { value: choice }, choice)),
  );
  made.addEventListener("change", () => {
    action(made.value);
    made.value = "";
  });
  return made;
}

/** @type {Set<string>} */
const unfolded = new Set();

/**
 * Its contents are built when it is first opened, and it stays open when it is built again.
 * @param {string} key
 * @param {Child[]} heading
 * @param {() => Child[]} contents
 */
export function fold(key, heading, contents) {
  const made = element("details", { "data-fold": key }, element("summary", {}, ...heading));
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
  return made;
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
    container.replaceChildren(...box("", ...contents()).childNodes);
    container.scrollTop = scrolled;
  }
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const note = part("toast");
  note.textContent = text;
  note.classList.add("shown");
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => note.classList.remove("shown"), 3500);
}

/** @param {string} name */
export function spoken(name) {
  return name.replaceAll("_", " ");
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
