// Questions. The browser's own would stop the page, and with it the line to myxo.
import { box, button, element } from "./dom.js";
import { singlePress } from "./presses.js";

/**
 * Gives the value of the button that was pressed, or "" if it was cancelled.
 * @param {string} question
 * @param {(cancel: HTMLElement) => (HTMLElement | undefined)[]} contents
 * @returns {Promise<string>}
 */
function ask(question, contents) {
  const cancel = button("Cancel", "", () => dialog.close());
  const form = element(
    "form",
    { method: "dialog", class: "rows" },
    element("p", {}, question),
    ...contents(cancel),
  );
  const dialog = element("dialog", { "aria-label": question }, form);
  dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  form.querySelector("input")?.select();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    }),
  );
}

/**
 * @param {string} question
 * @param {string} verb On the button that says yes
 * @param {HTMLInputElement} [input]
 */
export async function confirmed(question, verb, input) {
  const yes = element("button", { value: "yes", class: "go" }, verb);
  return Boolean(await ask(question, (cancel) => [input, box("pair", cancel, yes)]));
}

/**
 * @param {string} title
 * @param {Record<string, () => unknown>} actions By their labels
 */
export async function offer(title, actions) {
  const buttons = Object.keys(actions).map((value) =>
    singlePress(element("button", { value }, value)),
  );
  actions[await ask(title, (cancel) => [...buttons, cancel])]?.();
}

/**
 * Gives "" if it was cancelled.
 * @param {string} question
 * @param {string} verb
 * @param {string} [name] To start from
 */
export async function askName(question, verb, name = "") {
  const input = element("input", { value: name, required: "", "aria-label": question });
  return (await confirmed(question, verb, input)) ? input.value.trim() : "";
}
